### Why a board of snakes and ladders is refused.

snakes-rows = { $rows } { $rows ->
        [one] строка
        [few] строки
       *[many] строк
    }
snakes-cells = { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
snakes_empty = на доске нет ни одной клетки
snakes_side_too_long = сторона доски равна { $side }, а предел — { $limit }
snakes_too_many_squares = клеток на доске: { $squares }, а предел — { $limit }
snakes_too_many_jumps = в списке больше { $limit } переходов, а это предел
snakes_not_square = доска должна быть квадратной, но в ней { snakes-rows }, а в board[{ $row }] { snakes-cells }
snakes_bad_cell = в board[{ $row }][{ $col }] стоит { $target }, а должно быть -1 или номер клетки от { $first } до { $last }
snakes_bad_target = переход ведёт на клетку { $target }, а номера клеток — от { $first } до { $last }
snakes_jump_off_board = переход начинается на клетке { $square }, а номера клеток — от 1 до { $last }
snakes_jump_on_first = клетка { $square } — первая, на ней не может быть перехода
snakes_jump_on_last = клетка { $square } — последняя, на ней не может быть перехода
snakes_two_jumps = на клетке { $square } два перехода: на { $one } и на { $other }
snakes_start_off_board = старт на клетке { $start }, а последняя клетка — { $last }
snakes_no_faces = у кубика должна быть хотя бы одна грань
snakes_route_too_long = бросков в маршруте: { $throws }, а выписать можно не больше { $limit }
