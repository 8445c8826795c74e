# `doska history`, and submissions that have no verdict.

no_such_submission = you have no submission { $id }; `doska history` lists the numbers
no_submissions = No submissions yet.
more_without_verdict = { $count } { $count ->
        [one] submission has
       *[other] submissions have
    } no verdict; `doska history --all` shows why.
column_number = No.
column_when = When
column_submitted_to = Problem
column_written_in = Language
column_tests = Tests
column_verdict = Verdict
state_waiting = waiting
state_failed = failed to be judged: { $fault }
verdict_with_points = { $verdict }, { $score }{ $most ->
        [unknown] {""}
       *[other] {" "}of { $most }
    } points
verdict_on_extra = { $verdict } on an extra input
still_waiting = submission { $id } has no verdict yet; `doska serve` judges those that were interrupted
was_not_judged = submission { $id } is kept, but could not be judged: { $fault }
judged_now = Submission { $id } is now judged: { $verdict }
