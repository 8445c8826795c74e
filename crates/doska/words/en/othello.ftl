### Othello: moves and game records. `$color` and `$disc` are B or W.

othello-side = { $color ->
        [B] Black
       *[W] White
    }
# The side as an owner.
othello-of-side = { othello-side }
othello-disc = { $disc ->
        [B] black disc
       *[W] white disc
    }

othello_overlap = { $square } has a disc of each colour
othello_occupied = { $square } is occupied
othello_no_flips = { $square } flips no disc
othello_must_move = a side that can move may not pass (legal: { $moves })
othello_out_of_turn = it is { othello-of-side }'s turn
othello_game_over = the game is already over
perft_too_deep = the depth is past the limit of { $limit }
perft_cancelled = the count was cancelled

## Why a move is legal or not

explain_occupied = { othello-of-side } may not play { $place }: a { othello-disc } is already there.
explain_legal = { othello-of-side } may play { $place }: it flips { $count } { $count ->
        [one] disc
       *[other] discs
    }.
explain_no_flips = { othello-of-side } may not play { $place }: it flips nothing in any direction.
explain_edge = the board ends here
explain_empty = { $next } is empty
explain_own = the { othello-disc } on { $next } is adjacent, with nothing between to flip
explain_run_closed = flips { $run }, closed by the { othello-disc } on { $end }
explain_run_to_empty = { othello-side } on { $run }, but then { $end } is empty
explain_run_to_edge = { othello-side } on { $run }, but then the board ends
explain_key_move = the move
explain_key_flips = flips

direction_up = up
direction_up_right = up-right
direction_right = right
direction_down_right = down-right
direction_down = down
direction_down_left = down-left
direction_left = left
direction_up_left = up-left

## Game records

record_game = game { $game }
record_game_on_line = game { $game } (line { $line })
record_mover = { othello-side }
record_illegal = { $place }, move { $number } is illegal: { $reason }
record-moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
record_finished = { $place }: { record-moves }, finished, Black { $black }, White { $white }
record_unfinished = { $place }: { record-moves }, unfinished, Black { $black }, White { $white }
record_off_board = square { $name } is off the board
record_not_a_move = `{ $text }` is neither a square nor a pass
record_unreadable = cannot read: { $error }
record_unknown_format = not a game record: expected transcripts (f5d6c3…), PGN, GGF or WTHOR
record_no_games = the file holds no games
record_too_long = the game is longer than the limit of { $megabytes } MiB
record_truncated = the record is truncated
record_miscounted = the header gives the number of games as { $promised }, but more data follows
record_other_size = the board size is { $side }x{ $side }, and only 8x8 games are replayed
record_other_game = the game is `{ $name }`, not Othello
record_malformed = the record is damaged at `{ $text }`
