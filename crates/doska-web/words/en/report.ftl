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
why = Why
printed = Printed
use_as_input = Use as your input
hidden_test = Test { $number }, which is hidden
smallest_input = The smallest failing input that we found

milliseconds = { $count } ms

no_submissions = No submissions yet.
verdict = Verdict
when = When

submission_number = Submission { $id }
open_in_editor = Open in the editor

place_in_queue = In the queue: number { $place }…
compiling = Compiling…
testing = Test { $next } of { $total }…
trying_extra = Trying more boards…
shrinking = Looking for the smallest failing input…
