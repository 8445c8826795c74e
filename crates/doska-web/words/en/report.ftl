# Verdicts, progress and past submissions.

finished = Finished
on_own_input = on your input
extra_failed = all { $total } tests passed, but an extra one failed
samples_passed = { $passed } of { $total } samples passed
tests_passed_of = { $passed } of { $total } tests passed
compiler_says = The compiler says
known_mistake = This looks like a known mistake
ran_in_browser = Ran in your browser.
ran_on_server = Ran on the server.
tests_passed = Tests passed
extra_passed = Extra inputs passed
processor_time = Processor time
case_board = The board of this input
error = Error
your_answer = Your answer
answer_empty = (nothing)
answer_ended = (ends before this)
first_difference = First difference: line { $line }, word { $word }
whole_answers = Both answers in full
why = Why
printed = Printed
use_as_input = Use as your input
hidden_test = It fails test { $number }, which is hidden
hidden_advice = Look for the fault with inputs of your own, under Tests: the smallest, the largest and the unusual ones.
smallest_input = The smallest failing input that we found

milliseconds = { $count } ms

no_submissions = No submissions yet.
verdict = Verdict
when = When

submission_number = Submission { $id }
open_in_editor = Open in the editor

place_in_queue = In the queue: number { $place }…
preparing = Making this problem's tests, only this once…
compiling = Compiling…
testing = Test { $next } of { $total }…
trying_extra = Trying more inputs…
shrinking = Looking for the smallest failing input…

their_answer = The solution's answer
extra_explained = After the fixed tests, the judge tries more inputs of the same kind. A right solution passes them all.
all_but_extra = all { $total }, but not an extra one
points_of = Points: { $score }{ $most ->
        [unknown] {""}
       *[other] {" "}of { $most }
    }
points = Points
group = Group
state_waiting = In the queue
state_failed = Not judged
waiting_explained = The submission is kept, and will be judged in its turn.
failed_for_learner = The judge could not check this submission, through no fault of yours. It is kept, your teacher can see why, and it will be judged once that is mended.
failed_for_owner = The submission is kept, and will be judged once this is mended: { $fault }
failed_for_good = The problem was removed before this submission was judged. The code is kept, but it gets no verdict.
problem_removed = the problem has been removed
secret_test = Test { $name }
for_teacher_only = Learners do not see this test.
checker_says = The checker says

judge_crashed = doska itself failed; the terminal of doska serve has the details
