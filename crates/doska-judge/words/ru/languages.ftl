starter_returns = Верните ответ. Всё напечатанное считается отладочным выводом.
starter_changes = Измените `{ $name }` на месте и ничего не возвращайте.
starter_prints = Аргументы прочитаны. Выведите ответ.
starter_program = Прочитайте входные данные и выведите ответ.
starter_alias = Подойдёт и `class Solution` с методом `{ $function }`, как на LeetCode.
