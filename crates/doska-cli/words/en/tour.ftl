# `doska knight tour`.

tour_attempts_need_rule = --attempts needs --method warnsdorff
tour_bad_time_limit = --time-limit: expected seconds, like 10 or 0.5, but found { $value }
tour_too_large = { $why }; leave out --method
tour_board_key = K is the start, X a wall, . a light square and o a dark one.
tour_try_explain = Add --explain to see the proof step by step.
tour_found_on = Warnsdorff's rule found this tour on attempt { $attempt }
tour_undecided = Undecided: { $why }. { $by_rule ->
        [true] Leave out --method for an exact answer
       *[false] Try a longer --time-limit
    }.
