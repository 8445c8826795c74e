package_unreadable = не удалось прочитать: { $error }
package_unwritable = не удалось записать: { $error }
package_name_not_utf8 = имя записано не в UTF-8
package_left_out = файл пропущен: { $why }
package_several = здесь { $count } { $count ->
        [one] задача
        [few] задачи
       *[many] задач
    }; укажите папку одной из них или передайте именно этот путь команде doska add

settings_bad_yaml = ошибка в YAML: { $error }
settings_not_a_map = нужны строки вида `ключ: значение`, с пробелом после двоеточия
settings_key_not_a_map = в `{ $key }` нужны строки вида `ключ: значение` с отступом
settings_key_not_text = в `{ $key }` нужен простой текст или число; попробуйте взять значение в кавычки
settings_key_not_a_number = в `{ $key }` нужно число, а не `{ $found }`
settings_key_ignored = ключ `{ $key }` не учитывается

refused_version = версия формата `{ $version }` не поддерживается; подойдут legacy, 2023-07 и 2025-09
refused_kind = { $kind ->
        [interactive] интерактивные задачи
        [multi-pass] задачи с несколькими запусками
        [submit-answer] задачи с открытыми тестами
       *[other] задачи такого вида
    } не поддерживаются (`{ $key }: { $kind }`); подойдут задачи типа pass-fail и задачи с баллами
refused_interactive = интерактивные задачи не поддерживаются
refused_special_run = интерактивные и другие задачи со `special_run` не поддерживаются
refused_grader = свои программы подсчёта баллов (graders) не поддерживаются; подойдёт только стандартная
refused_include = файлы, добавляемые к решению, не поддерживаются
refused_static_validator = статические валидаторы не поддерживаются
refused_test_files = тесты с входными файлами не поддерживаются
refused_arguments = аргументы командной строки для решений (`args`) не поддерживаются

statement_missing = нет условия в Markdown, LaTeX или PDF, например statement/problem.ru.md или problem_statement/problem.ru.tex
statement_no_picture = рисунок `{ $name }` показан не будет: в пакете нет такого файла PNG, JPEG, GIF, SVG или PDF
statement_as_written = этот LaTeX будет показан как есть: { $list }

data_no_tests = в { $group } нет тестов; тест — это пара файлов, ИМЯ.in и ИМЯ.ans
data_stray = тест должен лежать в data/sample или data/secret

groups_bad_aggregation = в `{ $key }` нужно `pass-fail`, `sum` или `min`, а не `{ $found }`
groups_not_earlier = в `{ $key }` названа `{ $group }`, а такой группы перед этой нет
groups_not_the_tests = в `scoring` каждый тест из data/ должен быть назван один раз

validator_has_folders = папки внутри проверяющей программы не поддерживаются; сложите её файлы вместе
validator_missing = указано `validation: custom`, но в output_validators нет программы
validator_unasked = в пакете есть проверяющая программа, но в `validation` указано не `custom`
validator_elsewhere = в `special_compare` названа проверяющая программа, которой нет в пакете
validator_script = этот сценарий не запускается; исходные файлы рядом с ним компилируются напрямую
attachments_unused = вложения ученикам не показываются; раздайте их сами
validator_no_source = здесь нужен исходный код программы на одном из языков `doska languages`
validator_no_main = неясно, с какого файла запускать программу; назовите его `main`, например main.py
validator_not_run = этот валидатор не запускается: его языка в doska нет
input_validator_not_built = валидатор не компилируется:
    { $words }
input_refused = валидатор { $file } не принимает этот ввод: { $why }

trial_answer_refused = проверяющая программа не принимает { $file } как ответ: { $account }
trial_solution_fails = это верное решение не проходит тест { $test }: { $verdict }

limit_bad_time = предел времени должен быть числом секунд, больше 0 и не больше { $most }, а не `{ $found }`
limit_bad_size = в `{ $key }` нужно число МиБ от 1 до { $most }, а не `{ $found }`

limit_stated = из { $file }
limit_usual = по умолчанию
limit_time_derived = вычислено: { $file } работает { $seconds } с, множитель { $factor }, с округлением вверх
limit_time_least = меньше не бывает; { $file } работает { $seconds } с
limit_memory_needed = решению { $file } обычного предела мало

add_less_feedback = ученики больше не видят тесты, которые не прошли; чтобы вернуть это, добавьте задачу ещё раз с --feedback full
add_bad_name = `{ $wish }` не годится в имя задачи; укажите в --name от 1 до { $limit } букв или цифр
add_name_taken = задача `{ $id }` уже есть; обновите её с помощью --replace или укажите другое имя в --name
add_name_built_in = встроенная задача `{ $id }` уже есть; переименуйте папку или укажите другое имя в --name
remove_built_in = `{ $id }` — встроенная задача, а удалить можно только добавленную
remove_unknown = добавленной задачи `{ $id }` нет

note_hint = Подсказка: { $hint }
several_answers = Верных ответов может быть несколько, и принимается любой из них.
solution_files = Решение может читать { $input } и писать в { $output } или пользоваться стандартным вводом и выводом.
