language_name = Язык
language_file = Файл
language_version = Версия
language_missing = не найден; для установки выполните `{ $command }`
