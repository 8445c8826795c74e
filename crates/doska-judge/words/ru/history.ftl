# Why the history cannot be used.

history_no_home = нет папки для истории; задайте DOSKA_HOME
history_newer = файл { $path } создан более новой версией doska (схема { $version }) и оставлен как есть; обновите doska или укажите в DOSKA_HOME другую папку
history_damaged = файл истории { $path } повреждён и оставлен как есть; восстановите его из копии или переименуйте, чтобы начать новую историю (уцелевшее достанет команда `.recover` в sqlite3)
history_failed = не удалось обратиться к истории в { $path }: { $cause }
