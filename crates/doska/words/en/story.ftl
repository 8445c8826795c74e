# A proof that a knight has no tour, step by step. A $claim goes after "the tour". The $step of one
# that an outline leaves out is 0.

story-conjunction = { $conjunction ->
        [or] or
       *[and] and
    }
story_list = { $first } { story-conjunction } { $last }
story_long_list = { $first } { story-conjunction } { $rest } more
story_both = { $first }, and { $last }
story_ends_on = { $present ->
        [true] ends on
       *[false] { $count ->
            [1] does not end on
           *[other] ends on none of
        }
    } { $squares }
story_uses = { $present ->
        [true] { $count ->
            [1] makes the move
           *[other] makes the moves
        }
       *[false] { $count ->
            [1] does not make the move
           *[other] makes none of the moves
        }
    } { $moves }
story_no_tour = So there is no { $closed ->
        [true] closed tour
       *[false] tour
    }.

## Colours

story-colour = { $colour ->
        [light] light
       *[dark] dark
    }
story_census = Call a square light if its row plus its column is even, and dark if not. Of the free squares, { $light } { $light ->
        [one] is
       *[other] are
    } light and { $dark } dark. Every move changes colour.
story_colours_closed = A closed tour comes back to its first colour, so it visits equally many squares of each. But there are { $same } and { $other }.
story_colours_open = The knight starts on the { story-colour } square { $start }, so it visits as many { story-colour } squares as others, or one more. But there are { $same } and { $other }.
story_rules_closed = A closed tour makes exactly two moves at every square, one in and one out.
story_rules_open = The start { $start } is { $first ->
        [light] light
       *[dark] dark
    }, so the last square must be { $last ->
        [light] light
       *[dark] dark
    }. The tour uses one move at each of these two, and two at every other square: one in and one out.

## Squares that are hard to reach

story_island = { $count ->
        [1] No knight's move leads to or from { $squares }.
       *[other] Every move from these { $count } squares leads to another of them: { $squares }.
    }
story_starts_on_island = The knight starts there, and can never leave.
story_starts_elsewhere = The knight starts on { $start }, and can never get there.
story_pocket = { $size ->
        [1] { $squares } has only one move, to { $gate }.
       *[other] The only way in or out of { $squares } is through { $gate }.
    } A knight that goes in has already visited { $gate }, and cannot come out.
story_dead_ends = { $closed ->
        [true] But a closed tour has to go on, through every square and back to its start.
       *[false] The tour would have to end in both of these dead ends.
    }
story_cannot_move = The board is so narrow that the knight has no move from { $start }.
story-lines = { $by_rows ->
        [true] rows
       *[false] columns
    }
story_narrow_moves = The board is only two squares across, so every move goes two { story-lines } along it.
story_narrow_misses = From { $start } the knight reaches only every second { $by_rows ->
        [true] row
       *[false] column
    }, and never the ones between.
story_outer = Half of the squares, { $half }, are in the two outer { story-lines }. Every move from an outer square leads to an inner one.
story_outer_alternate = { $closed ->
        [true] On a closed tour an inner square follows each outer one.
       *[false] The start { $start } is inner, so an inner square comes before each outer one.
    } That uses up all inner squares, so the tour goes inner, outer, inner, outer.
story_outer_colour = Colours alternate too, so all outer squares on the tour have one colour. But half of the outer squares have the other.

## Counting moves

story-moves = { $need } { $need ->
        [one] move
       *[other] moves
    }
story_takers = { $count ->
        [1] The { story-colour } square { $squares } needs
       *[other] Together, the { story-colour } squares { $squares } need
    } at least { story-moves }.
story_start_needs_one = The start counts for one.
story_may_hold_end = { $may_end ->
        [true] That allows for the tour ending there.
       *[false] The tour cannot end on this colour.
    }
story_neighbours = These moves go to { $count ->
        [1] its
       *[other] their
    } neighbours.
story_givers = { $squares } can { $count ->
        [1] give
       *[other] each give
    } at most { $moves }, { $moves ->
        [1] having only one move that leads there
       *[other] one in and one out
    }.
story_start_gives_one = The start { $start } can give 1.
story_short_of_moves = That makes { $have }, and { story-moves } { $need ->
        [one] is
       *[other] are
    } needed.
story_region_gives = { $squares } can give at most { $give }{ $count ->
        [0] .
        [1] , with the move { $moves } already made.
       *[other] , with the moves { $moves } already made.
    }
story_ways_in = { $count ->
        [0] No other move is left there.
        [1] Only one other move is left there: { $ways }.
       *[other] Only { $count } other moves are left there: { $ways }.
    }
story_only_just = That is only just enough.
story_none_to_spare = Nothing is left to spare at { $squares }, so the tour { $claim }.
story_just_enough = That is only just enough, so the tour { $claim }.
story_region_overdrawn = { $fails ->
        [true] Together, { $squares } have more moves than they can take.
       *[false] Together, { $squares } have all the moves that they can take, so the tour { $claim }.
    }

## Forced moves

story-one-move = has only one { $left ->
        [true] move left
       *[false] move
    }, to { $to }
story_two_moves = { $square } has only two { $left ->
        [true] moves left
       *[false] moves
    }, to { $to }, so both are used.
story_first_move = The start { $square } { story-one-move }, so the tour begins with it.
story_last_move = { $square } { story-one-move }, so the tour comes that way and ends on { $square }.
story_only_end = The tour can now end only on { $square }.
story_full = { $count ->
        [1] { $squares } already has all its moves
       *[other] { $squares } already have all their moves
    }{ $is_end ->
        [true] , and the tour goes on from there.
       *[false] , which rules out { $moves }.
    }
story_closes_early = The move { $way } would { $is_loop ->
        [true] close a loop
       *[false] join the start to the end
    } too early.
story_ends_early = Ending on { $square } would finish the tour too early.
story-by-step = { $step ->
        [0] an earlier step
       *[other] step { $step }
    }
story_recall = By { story-by-step }, the tour { $claim }.

## Contradictions

story_no_move = { $square } has no move left.
story_one_move = { $square } needs two moves, but { story-one-move }.
story_no_end = No square is left for the tour to end on.
story_loop = These moves { $is_loop ->
        [true] close a loop
       *[false] join the start to the end
    }, { $way }, and leave out { $missed } { $missed ->
        [one] square
       *[other] squares
    }.
story_overfull = { $is_end ->
        [true] Now { $square } has two moves, to { $to }, but an end of the tour has only one.
       *[false] Now { $square } has three moves, to { $to }, but the knight passes it only once.
    }
story_two_ends = The tour cannot end on both { $squares }.
story_shut = No move is left between the rest of the board and { $squares }.
story_denied = But by { story-by-step }, the tour { $claim }.

## Cases

story_suppose = Suppose the tour { $claim }.
story_so = So the supposition is false: the tour { $claim }.
story_so_not = So what step { $step } supposes cannot all be true.
story_case_again = Now all that { story-by-step } supposed holds, and that was refuted.
story_case_nearly = What { story-by-step } supposed cannot all be true. The rest of it holds here, so the tour { $claim }.

## Outlines

story-cases = { $cases } { $cases ->
        [one] case
       *[other] cases
    }
story_long = The whole proof takes { $steps } steps{ $cases ->
        [0] {""}
        [1] {""}
       *[other] , in { story-cases }
    }, so this is only its outline. doska knight check verifies all of it.
story_very_long = The whole proof has { story-cases } and is too large to tell, so this is only its outline. doska knight check verifies all of it.
story_case_fails = Suppose the tour { $claim }. That leads to a contradiction, so the tour { $moral }.
story_skipped = In { $steps } { $steps ->
        [one] step
       *[other] steps
    }, more moves are forced, one after another.
story_no_case_left = In every case that is left, the forced moves strand some squares or close a loop too early.
