## Why a knight's board is refused

knight_empty = на доске должны быть хотя бы одна строка и один столбец
knight_side_too_long = доска { $rows }×{ $cols }, а сторона не может быть больше { $limit }
knight_too_large_for_walls = доска { $rows }×{ $cols }, а на доске со стенками может быть не больше { $limit } клеток
knight_start_off_board = начальная клетка { $start } вне доски { $rows }×{ $cols }; строки и столбцы считаются с 0
knight_start_on_wall = начальная клетка { $start } занята стенкой
knight_wall_off_board = стенка { $wall } вне доски { $rows }×{ $cols }; строки и столбцы считаются с 0

## What is wrong with a tour

check_row_count = строк в ответе: { $found }, а на доске: { $expected }
check_row_length = длина строки { $row } в ответе: { $found }, а на доске: { $expected }
check_wrong_start = первый ход стоит на { $square }, а конь начинает с { $start }
check_off_board = ход { $number } ведёт на { $square }, за край доски
check_on_wall = ход { $number } ведёт на { $square }, а там стенка
check_not_a_move = ход { $number }, с { $from } на { $to }, — не ход коня
check_revisited = ход { $number } ведёт на { $square }, где конь уже был на ходу { $earlier }
check_missing = нет хода { $number }: обход обрывается на { $after }
check_missing_first = нет хода { $number }: он должен стоять на начальной клетке
check_repeated = ход { $number } записан дважды: на { $square } и на { $again }
check_numbered_wall = на { $square } стенка, там должен стоять 0, а не { $value }
check_unvisited = пройдено клеток: { $visited } из { $free }; на { $square } конь не побывал
check_not_closed = обход не замкнут: с последней клетки { $last } нет хода на начальную { $start }
