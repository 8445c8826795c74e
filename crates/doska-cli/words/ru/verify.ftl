verify_sound = Ошибок нет. Проверено тестов: { $tests }, решений: { $solutions }.
verify_faults = В задаче { $faults } { $faults ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }.
waiting_preparing = Создание тестов задачи, только в первый раз: { $done } из { $total }
