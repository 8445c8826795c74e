package_link_outside = эта ссылка ведёт за пределы пакета; положите вместо неё копию
package_not_a_file = это не обычный файл
package_too_deep = вложенность папок больше предела в { $limit }; не ведёт ли ссылка по кругу?
package_too_many_files = в пакете больше { $limit } файлов и папок, а это предел
package_file_too_large = файл превышает предел в { $limit } МиБ
package_too_large = с этим файлом пакет превышает предел в { $limit } МиБ

zip_not_one = это не папка и не исправный zip-архив; другие архивы сначала распакуйте
zip_damaged = не удалось распаковать: { $error }
zip_understated = файл больше, чем указано в архиве
zip_encrypted = архив защищён паролем; сначала распакуйте его
zip_passed_over = этот архив не открывался; распакуйте его или добавьте отдельно
zip_bad_name = имя `{ $name }` ведёт за пределы архива или не годится для файла

tests_none = здесь нет ни problem.yaml, ни problem.xml, и нет тестов: ИМЯ.in с ИМЯ.out или ИМЯ.ans, NN с NN.a либо inputN.txt с outputN.txt
tests_no_answer = у этого теста нет ответа: не хватает файла { $missing }
tests_no_input = у этого ответа нет теста: не хватает файла { $missing }
tests_passed_over = эти тесты не входят ни в один пакет, поэтому пропущены; с --each из них получится задача
tests_example_unshown = примера { $number } нет среди тестов, поэтому он не показан; добавьте его как тест
tests_no_statement = У этой задачи есть тесты, но нет условия.
tests_checker_unused = этот чекер не используется: doska берёт чекер на C++, если в папке есть testlib.h. Ответы сравниваются по словам

polygon_not_one = это не problem.xml из пакета Polygon: в нём нет `testset` внутри `judging`
polygon_bad_xml = ошибка в XML: { $error }
polygon_bad_number = в `{ $key }` нужно число, а не `{ $found }`
polygon_bad_file_name = в `{ $key }` нужно простое имя файла, а не `{ $found }`
polygon_too_many_tests = тестов больше { $limit }, а это предел
polygon_multi_pass = задачи с несколькими запусками не поддерживаются
polygon_grader = грейдеры, которые собираются вместе с решением, не поддерживаются
polygon_circle = зависимости группы `{ $group }` ведут по кругу
polygon_no_statement = нет условия в LaTeX или PDF
polygon_no_language = doska не запускает программы на этом языке; скачайте полный пакет, в котором есть все тесты
polygon_python_2 = это программа на Python 2, а его doska не запускает
polygon_python_2_tried = это программа на Python 2, а запускает её Python 3, где `/` и `random` работают иначе
polygon_not_compiled = не компилируется:
    { $complaint }
polygon_no_input = этого теста нет, и его не создаёт ни один генератор
polygon_no_generator = нет ни этого теста, ни его генератора `{ $name }`
polygon_no_main = этого ответа нет, и ни у одного решения нет метки `main`
polygon_stand_in = главное решение здесь не компилируется, поэтому вместо него взято { $other }
polygon_not_written = команда `{ $command }` не записала файл `{ $file }`
polygon_not_made = программа { $how }, создавая { $making }
    { $said }
