### What the commands of the three puzzles say beside the engine's own words.

snakes_route_too_long = { $error }; without --route you get their number
snakes_roll = roll
snakes_ladder_to = ladder to
snakes_snake_to = snake to
snakes_reachable = reachable squares

knight_no_such_move = --move: expected a move from 1 to { $last }, but found { $found }
knight_both_on_stdin = the board and the answer cannot both come from standard input
knight_checked_tour = a tour of { $squares } { $squares ->
        [one] square
       *[other] squares
    }
knight_checked_closed_tour = a closed tour of { $squares } { $squares ->
        [one] square
       *[other] squares
    }
knight_checked_proof = the proof shows that there is no tour
knight_checked_closed_proof = the proof shows that there is no closed tour
knight_attempts = { $count } { $count ->
        [one] attempt
       *[other] attempts
    }
knight_branches = { $count } { $count ->
        [one] branch
       *[other] branches
    }
knight_searching = Searching: { $seconds } s, { $tried }. Ctrl-C stops.
knight_searching_until = Searching: { $seconds } of { $limit } s, { $tried }. Ctrl-C stops.

replay-games = { $games } { $games ->
        [one] game
       *[other] games
    }
replay-moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
replay-passes = { $passes } { $passes ->
        [one] pass
       *[other] passes
    }
replay_totals = { replay-games }: { $legal } legal, { $illegal } illegal; { replay-moves }, { replay-passes }.
replay_results = Results: { $counts }.
replay_black_won = { $count } won by Black
replay_white_won = { $count } won by White
replay_drawn = { $count } drawn
replay_unfinished = { $count } unfinished
replay_left_out = Not replayed: { $counts }.
replay_foreign = { $count } not 8x8 Othello
replay_truncated = { $count } truncated
replay_damaged = { $count } damaged
