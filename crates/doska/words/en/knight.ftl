## Why a knight's board is refused

knight_empty = a board needs at least one row and one column
knight_side_too_long = the board is { $rows }×{ $cols }, but a side may be at most { $limit }
knight_too_large_for_walls = the board is { $rows }×{ $cols }, but one with walls may have at most { $limit } squares
knight_start_off_board = the start { $start } is off the { $rows }×{ $cols } board; rows and columns count from 0
knight_start_on_wall = the start { $start } is a wall
knight_wall_off_board = the wall { $wall } is off the { $rows }×{ $cols } board; rows and columns count from 0

## What is wrong with a tour

check_row_count = the number of rows is { $found } in the answer and { $expected } on the board
check_row_length = the length of row { $row } is { $found } in the answer and { $expected } on the board
check_wrong_start = the first move is on { $square }, but the knight starts on { $start }
check_off_board = move { $number } lands on { $square }, which is off the board
check_on_wall = move { $number } lands on { $square }, which is a wall
check_not_a_move = move { $number }, from { $from } to { $to }, is not a knight's move
check_revisited = move { $number } lands on { $square }, which move { $earlier } already visited
check_missing = move { $number } is missing: the tour breaks off on { $after }
check_missing_first = move { $number } is missing: it belongs on the knight's start
check_repeated = move { $number } is written twice, on { $square } and on { $again }
check_numbered_wall = { $square } is a wall, so it should hold 0, not { $value }
check_unvisited = the path visits only { $visited } of { $free } squares, and never lands on { $square }
check_not_closed = the tour is not closed: it ends on { $last }, which is not a knight's move from the start { $start }
