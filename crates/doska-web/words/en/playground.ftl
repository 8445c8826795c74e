# The playgrounds: their pages, their answers and their scripts.

tool_jump = Jump
tool_erase = Erase
tool_wall = Wall
tool_knight = Knight
tool_move = Move
tool_black = Black disc
tool_white = White disc
tool_label = Tool
setting_squares = Squares
setting_die = Faces of the die
setting_rows = Rows
setting_cols = Columns
setting_tour = Tour
setting_open = Open
setting_closed = Closed
setting_method = Method
setting_exact = Exact
setting_warnsdorff = Warnsdorff's rule
setting_side = Side to move
setting_black = Black
setting_white = White
stepper_label = Steps
stepper_first = To the start
stepper_back = Step back
stepper_play = Play
stepper_forward = Step forward
stepper_last = To the end
stepper_slider = Step
playground_title = Playground
playground_intro = Set up any board, and see the answer with its reason. The address holds the board, so you can share it.
playground_puzzles = Puzzles
playground_answer = Answer
playground_examples = Examples
playground_board = Board
playground_undo = Undo
playground_clear = Clear
playground_share = Copy link
playground_keys = Arrow keys choose a square. Enter or Space acts as a click.
playground_text = The board as text: copy it, or paste your own
playground_show = Show this board
stepper-pause = Pause
stepper-position = { $step } of { $last }
playground-first-of = The first of { $boards } boards in the text.
playground-copied = The link to this board is copied.
playground-copy-by-hand = Copy the link from the address bar.
playground_too_much_text = the playground takes up to { $most } KiB of text; the doska command reads more
setting_refused = the setting “{ $name }”: { $why }
setting_not_a_number = this is not a whole number from 0
setting_choices = choose from { $known }
puzzle_title = { $puzzle ->
        [snakes] Snakes and ladders
        [knight] Knight's tour
       *[othello] Othello
    }
puzzle_summary = { $puzzle ->
        [snakes] Place snakes and ladders. See the shortest route, or where the piece is trapped.
        [knight] Build walls. Step through a tour or the proof that there is none, or watch Warnsdorff's rule get stuck.
       *[othello] Place discs. See every legal move, what it flips, and why the others fail.
    }

## Snakes and ladders

snakes_forms = A matrix with -1 for a plain square, or a line FROM TO for each jump. Up to { $most } squares.
snakes_two_formats = This text was read as { $taken }, but it can also be read as { $other }. For that, choose it under --format.
snakes_too_large = this board has { $squares } squares, and the playground takes up to { $most }; doska snakes solve takes larger ones
snakes_throws = { $count } { $count ->
        [one] throw
       *[other] throws
    }
snakes_shortest = No route is shorter than this one.
snakes_throw = Roll { $roll }, land on { $lands }
snakes_throw_and_jump = { snakes_throw }, { $up ->
        [true] ladder
       *[false] snake
    } to { $ends }
snakes_no_route = No route to square { $last }
snakes_trapped = The piece can stand only on { $ranges }: every throw from these squares ends on one of them. The answer is -1.
snakes-jumps-removed = { $count ->
        [one] { $count } jump was removed, as it does
       *[other] { $count } jumps were removed, as they do
    } not fit on { $squares } squares. Back or Undo restores the board.
snakes-hint-start = Choose where a snake or a ladder starts, then where it ends.
snakes-hint-end = From { $from } to where? Choose { $from } again to cancel.
snakes-hint-erase = Choose either end of a jump to remove it.
snakes-hint-no-start = No jump may start on square { $square }.
example_hundred = A hundred squares
example_helpful_snake = A snake that helps
example_no_chains = Ladders do not chain
example_no_way = No way through

## The knight

knight_forms = Rows with a dot for a free square, X for a wall and K for the knight. Up to { $most }×{ $most }; a search stops after { $seconds } s.
knight_too_large = this board is { $rows }×{ $cols }, and the playground takes up to { $most }×{ $most }; doska knight tour takes larger ones
knight_tour = { $closed ->
        [true] A closed tour
       *[false] A tour
    } of { $count } { $count ->
        [one] square
       *[other] squares
    }
knight_ends = { $closed ->
        [true] It ends on { $last }, one move from its start on { $first }.
       *[false] It starts on { $first } and ends on { $last }.
    }
knight_no_tour = { $closed ->
        [true] No closed tour
       *[false] No tour
    }
knight_undecided = Undecided
knight_dead_end = Dead end after { $visited } of { $free }
knight_blame = { $exact ->
        [tour] The rule is only a good guess: the exact method finds a tour here.
        [none] The rule is not to blame: the exact method proves that there is no such tour.
       *[undecided] A tour may still exist.
    }
knight_another_walk = Break ties another way
knight-no-other-walk = There is no other walk: the rule meets no tie on this board.
knight-cut = Some walls or the knight were outside the new size, and were removed. Back or Undo restores the board.
knight-hint-wall = Choose a square to build a wall or take it down.
knight-hint-start = Choose the square that the knight starts on.
example_chessboard = Chessboard
example_pond = Round a pond
example_warnsdorff = Warnsdorff's dead end
example_wrong_colour = The wrong colour
example_dead_ends = Two dead ends
example_forced_moves = Forced moves
example_four_rows = Four rows

## Othello

othello_forms = Eight rows of dots, B and W, a list of lists, or OBF. The side may follow, as color=W, or a move: 2 3 B.
othello_score = Discs: { $black } black, { $white } white.
othello_is_legal = { $legal ->
        [true] A legal move
       *[false] Not a legal move
    }
othello_finished = Neither side can move
othello_moves = { $color ->
        [B] Black
       *[W] White
    } has { $count ->
        [0] no legal move
        [one] { $count } legal move
       *[other] { $count } legal moves
    }
othello_legal_moves = Legal moves
othello_play = Play { $square }
othello_pass = Pass
othello_unchoose = Deselect { $square }
othello-hint-move = Choose a square to see what a move there does.
othello-hint-chosen = { $legal ->
        [true] Choose { $square } again to play it. Esc deselects it.
       *[false] Choose { $square } again to deselect it.
    }
othello-hint-disc = Choose a square to place a disc or take it off.
example_opening = The opening
example_eight_ways = All eight ways
example_near_misses = Near misses
example_pass = A forced pass
