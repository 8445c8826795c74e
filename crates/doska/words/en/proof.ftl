# Why a knight has no tour, in one sentence each.

proof_no_room = a { $rows }×{ $cols } board is too narrow for the knight to move at all
proof_too_narrow = a { $rows }×{ $cols } board is too narrow: every move goes { $rows ->
        [2] two columns along it, so the knight never reaches the column
       *[other] two rows along it, so the knight never reaches the row
    } next to its own
proof_lone_centre = no knight's move leads to or from the centre of a 3×3 board
proof_odd_closed = every move changes colour, so a closed tour needs as many squares of one colour as of the other, but a { $rows }×{ $cols } board has { $more } and { $fewer }
proof_odd_open = every move changes colour, and a { $rows }×{ $cols } board has { $more } squares of the corners' colour and { $fewer } of the other, so a tour must start on the corners' colour, which { $start } does not have
proof_four_lines = from the two outer { $by_rows ->
        [true] rows
       *[false] columns
    } the knight can only jump to the two inner ones, so { $closed ->
        [true] a closed tour
       *[false] a tour from the inner square { $start }
    } would have to go inner, outer, inner, outer; but colours alternate too, so it would visit outer squares of one colour only
proof_small_board = a { $rows }×{ $cols } board is small enough to try every path from { $start }, and { $closed ->
        [true] none visits all squares and ends one move from the start
       *[false] each meets a dead end before it has visited all squares
    }

proof_colours = every move changes colour, so { $closed ->
        [true] a closed tour needs as many free squares of the start's colour as of the other
       *[false] a tour needs as many free squares of the start's colour as of the other, or one more
    }, but there are { $same } and { $other }
proof_cut_off = the knight cannot reach { $others ->
        [0] { $square }
        [one] { $square } and { $others } other square
       *[other] { $square } and { $others } other squares
    } from its start by any moves
proof_pocket = the only way to { $size ->
        [1] { $square }
       *[other] a group of { $size } squares that includes { $square }
    } is through { $gate }
proof_two_pockets = { $first }, and { $second }
proof_dead_ends = { $closed ->
        [true] { $ways }, so a closed tour would have to visit that square twice, going in and coming out
       *[false] { $ways }; the knight cannot come back from such a dead end, and a tour cannot end in both
    }
proof-need = { $need } { $need ->
        [one] move
       *[other] moves
    }
proof_lonely = the colours do not let a tour end on { $named }, so that square needs { proof-need }, but its neighbours can give it only { $have }
proof_crowded = to enter and leave some squares of one colour ({ $rest ->
        [0] { $named }
       *[other] { $named } and { $rest } more
    }) a tour needs at least { proof-need }, but their neighbours, each visited once, can give only { $have }
proof-tour = { $closed ->
        [true] a closed tour
       *[false] a tour
    }
proof_forced = the moves that { proof-tour } is forced to make strand some squares or close a loop too early
proof_cases = a search splits all possibilities for { proof-tour } into { $cases } cases, and in each the forced moves strand some squares or close a loop too early

## Why a proof was not accepted.

proof_unknown_kind = the reason has no "kind" that this release of doska knows
proof_malformed = the proof is damaged: { $detail }
proof_only_closed = the proof rules out closed tours only, and the question is about any tour
proof_does_not_hold = the proof does not hold for this board
proof_false_step = step { $index } of the proof (counting from 0) does not hold for this board
proof_unfinished = the proof stops before it has ruled out every tour
proof_too_costly = the proof takes more work to check than one of its length may
proof_altered = the proof was altered, or was written for another board
