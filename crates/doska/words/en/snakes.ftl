### Why a board of snakes and ladders is refused.

snakes-rows = { $rows } { $rows ->
        [one] row
       *[other] rows
    }
snakes-cells = { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
snakes_empty = the board has no squares
snakes_side_too_long = the board's side is { $side }, and the limit is { $limit }
snakes_too_many_squares = the board has { $squares } squares, and the limit is { $limit }
snakes_too_many_jumps = the list is over the limit of { $limit } jumps
snakes_not_square = the board must be square, but it has { snakes-rows } and board[{ $row }] has { snakes-cells }
snakes_bad_cell = board[{ $row }][{ $col }] is { $target }, but a cell holds -1 or a square from { $first } to { $last }
snakes_bad_target = a jump leads to square { $target }, but the squares run from { $first } to { $last }
snakes_jump_off_board = a jump starts on square { $square }, but the squares run from 1 to { $last }
snakes_jump_on_first = square { $square } is the first, so it cannot hold a jump
snakes_jump_on_last = square { $square } is the last, so it cannot hold a jump
snakes_two_jumps = square { $square } holds two jumps, to { $one } and to { $other }
snakes_start_off_board = the start is square { $start }, but the last square is { $last }
snakes_no_faces = a die needs at least one face
snakes_route_too_long = the route takes { $throws } throws, and the limit for writing one out is { $limit }
