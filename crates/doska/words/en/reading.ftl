### Why a file is refused. A cause follows "line 3, column 7: ", and its hint follows the cause.

count-rows = { $rows } { $rows ->
        [one] row
       *[other] rows
    }
count-cells = { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
at_line_and_column = line { $line }, column { $column }: { $cause }

## Any file

not_text = the input is not text
office_file = the input is a workbook, a document or an archive, not text
office_file_hint = save it as CSV or plain text
no_board = there is no board in the input
second_board = a second board starts here, but only one is expected
too_deep = brackets are nested deeper than the limit of { $limit }
too_many_digits = this number is longer than the limit of { $limit } digits
too_many_rows = there are more rows than the limit of { $limit }
too_many_cells = this row has more cells than the limit of { $limit }
too_many_puzzles = the input has more puzzles than the limit of { $limit }
unclosed = this { $found } is never closed
not_a_row = expected a row or the end of the list, but found { $found }
elided = part of the board is left out here
elided_hint = NumPy and pandas shorten large tables, so print `board.tolist()`
not_a_number = { $found } is not a number
not_whole = { $found } is not an exact whole number
number_too_large = the number { $found } is too large
empty_cell = this cell is empty
crowded_cell = this cell holds more than one character
ragged = this row has { count-cells }, but it should have { $expected }
size_rows = the size line says { $promised }, but the board has { count-rows }
size_cols = the size line says { $promised }, but this row has { count-cells }
spare_rows = it is unclear which rows of empty cells belong to the board: { $spare } too many
spare_rows_hint = delete the empty rows around the board
not_a_size = { $found } is not a size: write ROWSxCOLS, such as 8x8
not_a_square = { $found } is not a square: write ROW,COL from 0, such as 2,3, or a name such as d3

## Snakes and ladders

matrix_not_square = the board must be square, but it has { count-rows } of { count-cells }
short_sheet_hint = add the missing rows, or put the size n on a line above the board
size_or_row = this line may be the board's size or its first row
stray_number = this number follows the board and belongs to no other
stray_number_hint = if it is the expected answer, write `Output:` before it
row_outside_list = these numbers look like a row, but stand outside the board's brackets
other_format = this is not a square matrix; it looks like a list of jumps
boj_hint = use --format boj, or --format jumps if the first line is a jump too
hackerrank_hint = use --format hackerrank
jumps_hint = use --format jumps
matrix_hint = for a matrix, use --format matrix
format_hint = check --format: matrix, jumps, boj or hackerrank
squares_differ = --squares is { $option }, but the matrix has { $matrix }
not_a_pair = a jump is a line of two numbers, FROM and TO
negative_square = a list of jumps has no negative numbers
no_count = the input ends where a count is expected
fewer_jumps = the count of jumps is { $promised }, but only { $found } follow
fewer_boards = the count of boards is { $promised }, but only { $found } follow
past_the_counts = the input goes on past what its counts promise
start_0_hint = if the piece starts off the board, use --start 0
squares_hint = --squares sets the number of squares
unknown_header = the header { $found } does not name both ends of a jump, so each is read as FROM, then TO
unknown_header_backwards = the header { $found } names only one end of a jump, so each is read as TO, then FROM
header_hint = name the columns `from` and `to`

## The knight's tour

unknown_symbol = { $found } is not a free square, a wall or the knight
unknown_symbol_hint = name the board's characters with --free, --wall and --knight, as in --free 0 --wall .
free_or_wall = this cell is empty, and may be a free square or a wall
free_or_wall_hint = say which with --free ' ' or --wall ' '
out_of_column = the cells stand apart, but this one is not in a column with the others
out_of_column_hint = line up the columns, or mark the walls with a character
gap_or_walls = this blank line may be a gap or a row of walls
gap_or_walls_hint = delete it, or put the size ROWS COLS on a line above the board
no_start = the board has no K to mark the start
no_start_hint = give the square with --start, or its character with --knight; if x is free and . is a wall, add --free x --wall .
start_on_wall_hint = if that character is a free square, say so with --free and --wall
second_start = a second K: the knight already starts on { $first }
start_differs = the knight stands on { $marked }, but --start says { $option }
start_differs_hint = leave out --start, or take the K off the board
two_roles = { $found } is named by two of --free, --wall and --knight
reserved_symbol = { $found } stands between cells or around them, so it cannot be one
square_off_board = { $found } is off the { $rows }×{ $cols } board; rows and columns count from 0
name_needs_board = where { $found } is depends on the board, so write ROW,COL
size_too_large = { $found } is too large: the limit for a side is { $limit }
no_answer = there is no grid of numbers, path or JSON to check
second_answer = a second answer starts here, but only one is expected
reason_in_words = a reason in words cannot be checked
reason_in_words_hint = save the proof with `doska knight tour --json`
answer_undecided = the status is "undecided", so there is nothing to check
answer_json = this is not the JSON of an answer: { $detail }

## Othello

not_8_rows = the board must be 8×8, but it has { count-rows }
not_8_cells = the board must be 8×8, but this row has { count-cells }
not_8_by_8 = the board must be 8×8, but its side is given as { $side }
not_64_cells = a board on one line has 64 cells, but this one has { $cells }
not_a_disc = { $found } is not a cell: write `.`, B and W, or `-`, X and O
two_symbols = the board has both { $one } and { $other }, so one of them may be a mark and not a disc
labels_out_of_order = the rows must be numbered in order from the top, where a1 is
move_off_board = { $found } is off the board: rows and columns run from 0 to 7, names from a1 to h8
not_a_color = { $found } is not a colour: write B for black or W for white
not_a_field = { $found } is not a row, a column or a colour: a query looks like `2 3 B`
one_too_many = { $found } is one value too many: a line holds one query, such as `2 3 B`
queries_before_board = it is unclear which board this is about: write each query under its board
half_a_square = a move needs both a row and a column
no_move = no move is given
no_move_hint = add a line such as `2 3 B` under the board, or use --move and --color
no_color = the side to move is not given
no_color_hint = use --color B or --color W
flag_differs = the input says { $given }, but { $flag } says { $option }
flag_differs_hint = leave out { $flag }, or take this out of the input
