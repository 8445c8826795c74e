# A problem's page.

people_solved = Solved
people_tried = Tried
submission_count = Submissions
yes = Yes
no = No
interview_question = Met this in a real interview?
topics = Topics
similar_problems = Similar problems
to_playground = Try it in the playground

limits_title = Limits for one test
limits = { $seconds } s · { $megabytes } MB
to_code = To the code
example_board = The board of example { $number }
example = Example { $number }
answer = Answer

resize_panes = Resize the panes
reset_code = Back to the starter code
editor = Editor
language = Language
run = Run
submit = Submit
plain_editor = This doska was built without npm, so the editor is a plain text box and Python runs on the server.
your_solution = Your solution
no_result = A result will appear here.
console = Tests and results
tests = Tests
result = Result
own_input_label = While this tab is chosen, Run takes this input alone
test_number = Test { $number }
own_input = Your input
expected = Expected

run_and_submit = Run takes the first { $samples ->
        [one] test
       *[other] { $samples } tests
    }. Submit takes all { $all }, and is kept in your history.

description = Description
editorial = Editorial
submissions = Submissions
editorials_hidden_by_teacher = Your teacher has hidden the editorials.

rival_draft = Another tab saved a different draft. Both are kept.
rival_swap = Show the other
rival_drop = Keep only this one
stale_verdict = The code has changed since this result.
