### The words that clap writes around our help and in its errors. It has no languages, so each
### English phrase here is replaced by its translation, from the top of the file down.

usage-usage = Вызов:
usage-commands = Команды:
usage-arguments = Аргументы:
usage-options = Флаги:
usage-board = Доска:
usage-default = { "[" }по умолчанию:
usage-alias = { "[" }то же, что
usage-possible = { "[" }допустимые
usage-values = значения:
usage-help-command = Вывести эту справку или справку по команде
usage-help-more = подробнее:
usage-help-summary = кратко:
usage-help = Вывести справку
usage-version = Вывести версию

usage-error = ошибка:
usage-unexpected = лишний или неизвестный аргумент
usage-found = '
usage-unknown-command = нет команды
usage-no-command = ждёт имя команды
usage-subcommands = команды:
usage-missing = не хватает аргументов
usage-no-value = нужно значение для
usage-no-value-end = '
usage-bad-value = недопустимое значение
usage-extra-value = лишнее значение
usage-extra-value-end = { "" }
usage-for = ' для '
usage-the-argument = аргумент
usage-twice = указан несколько раз
usage-conflict = нельзя указывать вместе с
usage-not-a-number = нужно целое число без знака
usage-empty-number = нужно число
usage-large-number = число слишком велико
usage-zero = число должно быть больше нуля
usage-range = не входит в диапазон
usage-tip = совет:
usage-similar-flag = есть похожий флаг
usage-similar-value = есть похожее значение
usage-similar-command = есть похожая команда
usage-similar-commands = есть похожие команды
usage-as-value = чтобы передать '
usage-as-value-end = как значение, напишите
usage-more = Подробности:

## What our own checks of a flag's value say through clap

usage_picture_name = имя должно кончаться на .svg или .png
usage_depth = нужно целое число, 0 или больше
