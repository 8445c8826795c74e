stress_unclear = формат { $names } неясен, и doska не может создать похожие тесты. Напишите генератор — программу, которая получает seed единственным аргументом и выводит тест, — и укажите его в --generator
stress_not_a_source = не удалось определить язык файла { $name }; укажите исходный код программы с обычным расширением
stress_no_testlib = { $name } подключает testlib.h; положите этот файл рядом
stress_searching = Проверено тестов: { $tried }
stress_shrinking = Уменьшение теста, осталось байт: { $bytes }. Ctrl-C покажет его

stress_shape = Тесты создаются в формате примеров:
stress-inputs = { $tried } { $tried ->
        [one] тесте
       *[other] тестах
    }
stress_no_failure = На { stress-inputs } ошибок не найдено.
stress_stopped = Остановлено; на { stress-inputs } ошибок не найдено.
stress_failed = { $verdict } на тесте { $tried }.
stress_failed_on_seed = { $verdict } на тесте { $tried }, seed { $seed }.
stress_shrunk = Тест уменьшен с { $bytes } до { $left } { $left ->
        [one] байта
       *[other] байт
    }:
stress_best_so_far = Остановлено; вот наименьший из найденных:
stress_not_validated = Этот ввод не проверен валидатором: убедитесь, что условие его допускает, или укажите --validator.
label_as_found = Исходный тест
stress_saved = Тест сохранён в { $path }, рядом — ответ. Запустить его снова:

receive_advice = Откройте задачу в браузере и нажмите зелёный плюс Competitive Companion. Ctrl-C останавливает приём.
receive_written = { $folder }: { $tests } { $tests ->
        [one] тест
        [few] теста
       *[many] тестов
    }
receive_interactive = { $folder } — интерактивная задача, doska не умеет её проверять
receive_port_taken = порт { $port } занят — возможно, плагином редактора. Укажите другой в --port и добавьте его в Custom ports расширения
receive_failed = не удалось открыть порт: { $why }
receive_from_a_page = отклонён запрос с веб-страницы
receive_too_large = отклонён запрос больше { $megabytes } МиБ
receive_too_many = отклонена задача, в которой больше { $most } тестов
receive_not_a_problem = отклонён запрос, который не похож на задачу от Competitive Companion: { $why }
receive_no_samples = у задачи `{ $name }` нет примеров, ничего не записано
