file_unreadable = не удалось прочитать: { $error }
stored_file_damaged = сохранённый файл не читается; добавьте задачу заново командой `doska add --replace`
stored_by_newer = она добавлена более новой версией doska
engine_needs_tests = задаче с ключом `engine` нужны собственные тесты
test_unanswered = у теста нет ответа: { $input }
test_misfit = тест не подходит к параметрам функции
answer_misfit = это не ответ типа { $kind }
no_valid_inputs = ни один из созданных тестов не допустим; напишите `generate` в rules.py или положите тесты в data/secret
validator_failed = проверяющая программа { $why }
validator_not_built = проверяющая программа не компилируется:
    { $words }

no_reference = здесь нужно верное решение: по нему вычисляются ответы
kept_too_long = файл слишком длинный, чтобы его запускать
kept_not_built = не компилируется:
    { $words }
reference_fails = эталонное решение не даёт ответа на { $input }
    { $why }
reference_misfit = на { $input } эталонное решение отвечает { $answer }, а это не значение типа { $kind }
reference_varies = эталонное решение по-разному отвечает на { $input }; не сохраняет ли оно что-то между вызовами?

hook_raises = { $words }, в `{ $hook }` на { $input }
hook_misfit = `{ $hook }` выдаёт недопустимые данные: { $cause }
hook_slow = `{ $hook }` работает дольше { $seconds } с
hook_dies = `{ $hook }` завершает процесс или исчерпывает память
check_refuses = `check` не принимает ответ эталонного решения на { $input }
mistake_unknown = `mistake` возвращает `{ $id }`, а такой ошибки нет в `mistakes` файла doska.yaml

yaml_unknown_key = неизвестный ключ `{ $key }`; здесь возможны { $keys }
yaml_missing_key = не хватает ключа `{ $key }`
yaml_not_a_map = в `{ $key }` нужны строки вида `ключ: значение` с отступом
yaml_not_text = в `{ $key }` нужен простой текст; попробуйте взять его в кавычки
yaml_not_truth = в `{ $key }` нужно true или false
yaml_bad_name = `{ $name }` не годится в имя в программе; нужны латинские буквы, цифры и _
yaml_bad_type = типа `{ $name }` нет; есть int, long, double, bool, char и string, к ним можно дописать до двух []
yaml_unquoted_type = внутри { "{ }" } тип с [] пишется в кавычках: "int[]"
yaml_no_params = у функции должен быть хотя бы один аргумент
yaml_returns_or_changes = нужен ровно один из ключей `returns` и `changes`
yaml_bad_changes = в `changes` нужен аргумент-список или таблица, а `{ $name }` таким не является
yaml_order_of_no_list = для `any_order` ответ должен быть списком, а не { $kind }
yaml_bad_square_of = в `square_of` нужна таблица, которая не бывает пустой, а `{ $name }` такой не является
yaml_bad_range = в `{ $key }` нужно [наименьшее, наибольшее] или одно число; длина — целая и неотрицательная
yaml_backwards = `{ $key }` ничего не допускает: наименьшее, { $least }, больше наибольшего, { $most }
yaml_past_int = `values` не помещаются в 32 бита типа int; возьмите long
yaml_bad_letters = в `values` нужны допустимые символы в кавычках, например "XO"
yaml_too_few_cells = `cells` допускает { $most }, а в наименьшей таблице клеток { $least }
yaml_too_large = в `{ $name }` может оказаться больше { $most } элементов, а это предел; уменьшите границы или задайте таблице `cells`
yaml_bad_engine = в движке нет правил `{ $name }` для такой функции
yaml_mistake_without_file = у ошибки `{ $id }` нет решения; напишите submissions/wrong_answer/{ $id }.py
yaml_bad_language = `{ $code }` — не код языка вроде en или ru
yaml_no_message = у ошибки должен быть текст для ученика

verify_no_language = { $file } не проверено: не установлен { $language }
verify_no_verdict = { $file } не проверено: `{ $folder }` — не название вердикта вроде accepted или wrong_answer
doubt_no_hooks = в файле нет ни одной из функций valid, check, generate, smaller, explain и mistake
doubt_no_large_inputs = `valid` отвергает все большие входные данные, и медленное решение пройдёт; создайте их в `generate`
doubt_wrong_answer = неверный ответ может оставить ученика без вердикта: { $cause }
verify_disputed = ответ расходится с { $file }: там получается { $got }
verify_wrong_verdict = решение лежит в { $folder }, а его вердикт: { $verdict }
verify_on_input = на { $input }
verify_unnamed = ошибка `{ $id }` не распознаётся в собственном файле: тесты не отличают её от другой
verify_misnamed = ошибка `{ $id }` принята за `{ $other }`

export_exists = это имя уже занято, ничего не изменено; укажите новую папку
export_current_folder = пакет нельзя записать на место текущей папки; укажите новую
export_odd_name = формат допускает в имени пакета только a-z и 0-9, поэтому другие программы могут не принять `{ $name }`
export_conventions = conventions.yaml читает только doska: другие системы не узнают о чекерах и валидаторах на testlib, баллах из Polygon и файлах ввода и вывода
export_no_program = другим системам нужно верное решение в виде программы или на Python, а в этой задаче такого нет
