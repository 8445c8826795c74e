waiting_compiling = Компиляция
waiting_testing = Тесты: { $done } из { $total }
waiting_extra = Дополнительные проверки: { $done }
waiting_shrinking = Поиск примера поменьше

label_input = Ввод
label_expected = Ожидалось
label_got = Ваш ответ
label_printed = Напечатано
report_nothing = (ничего)
report_ended = (кончается раньше)
report_difference = Первое отличие: строка { $line }, слово { $word }
report_passed = { $verdict }: пройдено { $passed } из { $total } { $total ->
        [one] теста
       *[other] тестов
    }
report_and_extra = { $line } и ещё { $extra } { $extra ->
        [one] проверка
        [few] проверки
       *[many] проверок
    }
report_unchecked = Выполнено. Сравнить ответ не с чем.
report_test = Тест { $number }: { $verdict }
label_mistake = Вероятная ошибка:
report_fails_hidden = Не пройден тест { $number }; он скрыт.
report_fails_test = Не пройден тест { $number }.
report_fails_extra = Ошибка нашлась в дополнительных проверках после тестов.
report_smallest = Вот наименьший найденный пример с ошибкой:
report_as_found = Исходный тест:

no_board_to_draw = рисовать нечего: доски нет или она слишком велика для рисунка
file_over_limit = файл { $name } больше предела в { $limit } КиБ

starter_written = Создан файл { $file }. Проверьте его командой `doska run { $id } { $file }`.
starter_exists = файл { $path } уже есть и оставлен без изменений; укажите другое имя

no_such_problem = задачи `{ $id }` нет; есть задачи { $known }
unknown_language = не удалось определить язык файла { $file }; дайте ему одно из расширений { $endings } или укажите --language
