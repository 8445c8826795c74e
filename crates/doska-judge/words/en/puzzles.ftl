# What the engine's hooks say.

puzzle_one_board = give one board at a time; this input has { $count }

snakes_side = n is { $side }, and this problem allows { $least } to { $most }
snakes_outline = The board is { $side }×{ $side }, with { $jumps } { $jumps ->
        [one] jump
       *[other] jumps
    }.
snakes_key_jump = → a jump
snakes_key_landing = { "[ ]" } a throw lands here
snakes_no_route = No route. Every move ends on one of these squares: { $squares }.
snakes_route = A shortest route:
snakes_throw = { $number }. from { $from }, a { $roll } lands on { $lands }
snakes_ladder = { $throw }, ladder to { $ends }
snakes_snake = { $throw }, snake to { $ends }

othello_taken = there is a disc on { $row },{ $col }, and in this problem the square is empty
othello_outline = The board has { $discs } { $discs ->
        [one] disc
       *[other] discs
    }.

knight_outline = The board is { $rows }×{ $cols }{ $walls ->
        [0] { "" }
        [one] , with { $walls } wall
       *[other] , with { $walls } walls
    }.
knight_too_large = the board is { $rows }×{ $cols }, and this problem allows sides of up to { $most }
knight_too_many_free = the board has { $free } free squares, and this problem allows { $most }
knight_has_walls = this problem has no walls; for a board with walls, take `knight-walls`
knight_unfair = this board has a tour, but Warnsdorff's rule finds one from this start rarely or never, so the problem leaves it out; try another start
knight_undecided = none was found in time
knight_no_tour = this problem takes only boards that have a tour: { $reason }
knight_not_a_grid = the answer is not a grid of whole numbers
knight_wrong_count = the answer needs a number for each square: { $area } in all, not { $found }
knight_wrong_start = the knight starts on { $start }, so that square should hold 1, not { $first }
knight_marked_wall = { $row },{ $col } is a wall, so it should hold 0, not { $number }
knight_any_tour = The expected answer is one tour of this board. Any other is accepted too.
