# Why a search for a knight's tour stopped without an answer.

undecided-after = Warnsdorff's rule found no tour in { $attempts } { $attempts ->
        [one] attempt
       *[other] attempts
    }
undecided_rule_out_of_time = { undecided-after }, and the time limit passed after { $seconds } s; one may still exist
undecided_out_of_time = the time limit passed after { $seconds } s; a tour may still exist
undecided_cancelled = the search was stopped after { $seconds } s; a tour may still exist
undecided_gave_up = { undecided-after }; one may still exist
undecided_too_large = Warnsdorff's rule keeps the board in memory, and takes at most { $most } squares
undecided_out_of_memory = a search on this board needs about { $mebibytes } MiB of memory, and the system will not give that much
