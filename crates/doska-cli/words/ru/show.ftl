show_no_editorial = у задачи `{ $id }` нет разбора
show_example = Пример { $number }
show_input = Ввод
show_answer = Ответ
show_limits = На каждый тест даётся { $seconds } с процессорного времени и { $megabytes } МБ.
show_picture = Рисунок: { $file }
show_document = PDF: { $file }
