puzzle_one_board = нужна одна доска, а во входных данных их { $count }

snakes_side = n равно { $side }, а в этой задаче оно от { $least } до { $most }
snakes_outline = Доска { $side }×{ $side }, на ней { $jumps } { $jumps ->
        [one] переход
        [few] перехода
       *[other] переходов
    }.
snakes_key_jump = → переход
snakes_key_landing = { "[ ]" } сюда попадает бросок
snakes_no_route = Маршрута нет. Любой ход кончается на одной из этих клеток: { $squares }.
snakes_route = Кратчайший маршрут:
snakes_throw = { $number }. с клетки { $from } бросок { $roll } ведёт на { $lands }
snakes_ladder = { $throw }, лифт на { $ends }
snakes_snake = { $throw }, горка на { $ends }

othello_taken = на { $row },{ $col } стоит фишка, а в этой задаче клетка хода пуста
othello_outline = На доске { $discs } { $discs ->
        [one] фишка
        [few] фишки
       *[other] фишек
    }.

knight_outline = Доска { $rows }×{ $cols }{ $walls ->
        [0] { "" }
        [one] , на ней { $walls } стенка
        [few] , на ней { $walls } стенки
       *[other] , на ней { $walls } стенок
    }.
knight_too_large = доска имеет размер { $rows }×{ $cols }, а в этой задаче сторона не больше { $most }
knight_too_many_free = свободных клеток на доске: { $free }, а в этой задаче их не больше { $most }
knight_has_walls = в этой задаче стенок нет; для доски со стенками есть задача `knight-walls`
knight_unfair = у этой доски есть обход, но с этой клетки правило Варнсдорфа находит его редко или никогда, поэтому в задачу она не входит; попробуйте другую начальную клетку
knight_undecided = найти его за отведённое время не удалось
knight_no_tour = в этой задаче нужна доска, у которой есть обход: { $reason }
knight_not_a_grid = ответ не является таблицей целых чисел
knight_wrong_count = в ответе нужно по числу на каждую клетку: всего { $area }, а не { $found }
knight_wrong_start = конь начинает с { $start }, там должна стоять 1, а не { $first }
knight_marked_wall = на { $row },{ $col } стенка, там должен стоять 0, а не { $number }
knight_any_tour = Ожидаемый ответ — один из обходов этой доски. Подойдёт и любой другой.
