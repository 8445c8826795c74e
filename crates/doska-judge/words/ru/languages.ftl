starter_returns = Верните ответ. Всё напечатанное считается отладочным выводом.
starter_changes = Измените `{ $name }` на месте и ничего не возвращайте.
starter_prints = Аргументы прочитаны. Выведите ответ.
starter_program = Прочитайте входные данные и выведите ответ.
starter_alias = Подойдёт и `class Solution` с методом `{ $function }`, как на LeetCode.

hint-python-2 = Это Python 2, а doska запускает Python 3: пишите `print(x)`, `range`, `input`, `//` и `items()`.
hint-python-recursion = Рекурсия бесконечна или глубже, чем позволяет этот Python: 200 000 вызовов, а через `any`, `min` или `@cache` меньше.
hint-void-main = Объявите `int main`. При `void main` кодом завершения становится случайное число.
hint-missing-return = Функция может дойти до конца без `return`. Тогда возможно что угодно, даже бесконечный цикл.
hint-division-by-zero = Деление на ноль.
hint-not-a-number = Программа пыталась прочитать число там, где во входных данных стоит что-то другое.
hint-pascal-abc = Похоже на PascalABC.NET, а doska запускает Free Pascal: используйте `read`, `writeln` и раздел `var`.

source_too_long = исходный код длиннее предела в { $limit } КиБ
toolchain_missing = для { $language } нужен { $program } в PATH; для установки выполните `{ $command }`
toolchain_broken = инструменты { $language } не работают (их устанавливает `{ $command }`): { $detail }
judging_broken_problem = задача неисправна: { $fault }
judging_refused = не удалось запустить решение: { $error }
judging_stopped = проверка прервана
