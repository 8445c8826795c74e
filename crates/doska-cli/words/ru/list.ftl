list_tally = Решено { $solved } из { $total }. Задачи идут от простых к сложным.
list_problem = Задача
list_title = Название
list_difficulty = Сложность
list_status = Статус
list_solved = решена
list_tried = пробовали
next_problem = Дальше: «{ $title }». Условие: `doska show { $id }`.
