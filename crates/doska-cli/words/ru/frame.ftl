### What all commands share: errors, files and pictures.

label_error = ошибка
label_warning = внимание
label_help = совет
at_line_and_column = строка { $line }, столбец { $column }: { $cause }

paste_the_puzzle = Вставьте условие, затем нажмите Enter и Ctrl-D.
unreadable_file = не удалось прочитать { $name }: { $why }
unwritable_file = не удалось записать { $path }: { $why }
unwritable_answer = не удалось вывести ответ: { $error }
io_no_file = такого файла нет
io_no_folder = такой папки нет
io_is_folder = это папка
io_denied = нет доступа
io_no_memory = не хватает памяти
io_too_large = размер больше предела в { $megabytes } МиБ

png_failed = не удалось создать PNG: { $error }
picture_of_first = досок во входных данных: { $count }; на рисунке — первая
