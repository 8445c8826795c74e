# The words in pictures. They go into SVG as they are, so they hold no <, & or ".

picture_too_large = the board is too large to draw: it has { $squares } squares, and the limit is { $limit }

## The knight

key_wall = wall
key_start = start
key_end = end
key_later_is_darker = later is darker
key_unvisited = never visited
key_first_fault = the first fault
key_onward = onward moves
key_out_of_reach = out of reach
key_start_colour = the start's colour: { $count }
key_other_colour = the other: { $count }
key_light = light squares: { $count }
key_dark = dark squares: { $count }
key_outer = outer square
key_every_second = every second move
key_left_empty = never visited
key_dead_end = dead end
key_gate = its only way in
key_moves_needed = moves needed: { $need }
key_moves_given = neighbours give: { $have }
key_turning_points = the proof turns on these
key_two_moves = two moves at most
key_forced = has no choice
key_fault = contradiction
key_not_end = not the end
key_used = used
key_stressed = this step
key_barred = ruled out
key_faulty = impossible together
note_knight = knight
note_move = move { $number }
note_onward = onward moves: { $count }
subject_knight = The knight's board, { $rows }×{ $cols }
caption_tour = { $closed ->
        [true] A closed tour
       *[false] A tour
    } of { $count } { $count ->
        [one] square
       *[other] squares
    }
caption_undecided = Undecided
caption_false_proof = The proof does not hold
caption_unfinished = { $stuck ->
        [true] A dead end
       *[false] The walk stops
    } after { $count } of { $free } squares
caption_not_closed = The tour does not close
caption_not_a_move = Not a knight's move
caption_on_wall = A move lands on a wall
caption_revisited = A square is visited twice
caption_off_board = A move leaves the board
caption_wrong_start = The wrong start
caption_repeated_number = A number is used twice
caption_not_a_tour = Not a tour of this board
caption_no_tour = { $closed ->
        [true] No closed tour
       *[false] No tour
    }: { $why }
caption_story = Step forward to follow the proof. It takes { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
why_every_path = every path along these moves fails
why_cannot_move = the knight cannot move
why_cut_off = some squares are cut off
why_colours = the colours cannot alternate
why_outer_lines = half of the outer squares are missed
why_dead_ends = { $count ->
        [2] two dead ends
       *[other] a dead end
    }
why_crowded = too few neighbours
why_forced = the forced moves always fail
rule_only_move = From { $here } the only move is to { $next }.
rule_chooses = From { $here } the choices have { $counts } onward moves. { $tie ->
        [true] The fewest tie, and the order of the moves picks
       *[false] The rule takes the fewest:
    } { $next }.
rule_finished = Every square is visited.
rule_stuck = { $left ->
        [0] Every square is visited, but no move leads from { $here } back to the start.
       *[other] No move is left from { $here }. Squares not visited: { $left }.
    }

## Snakes and ladders

subject_snakes = Snakes and ladders, { $squares } { $squares ->
        [one] square
       *[other] squares
    }
caption_throws = { $count } { $count ->
        [one] throw
       *[other] throws
    }
caption_rolls = { caption_throws }, rolling { $rolls }
caption_unreachable = Square { $last } cannot be reached
key_reachable = the piece can stand here
key_throw = throw
key_jump = jump
key_ladder = ladder
key_snake = snake
key_jump_in_place = jump to itself
note_jump = { $up ->
        [true] ladder
       *[false] snake
    } to { $to }
note_reachable = reachable
note_off_board = off the board

## Othello

picture-side = { $color ->
        [B] Black
       *[W] White
    }
subject_othello = Othello, { $black } black and { $white } white
caption_legal_moves = { picture-side } has { $count ->
        [0] no legal move
        [one] { $count } legal move
       *[other] { $count } legal moves
    }
caption_flips = { picture-side } { $square } flips { $count } { $count ->
        [one] disc
       *[other] discs
    }
caption_illegal = { picture-side } { $square } is illegal: { $taken ->
        [true] the square is taken
       *[false] it flips nothing
    }
key_legal_move = legal move
key_other_move = other move
key_the_move = the move
key_flips = flips
key_open_line = line left open
note_disc = { $color ->
        [B] black
       *[W] white
    }
note_legal = legal, flips { $flips }
