### Judging a solution, and its report.

waiting_compiling = Compiling
waiting_testing = Tests: { $done } of { $total }
waiting_extra = Extra round: { $done }
waiting_shrinking = Looking for a smaller input

label_input = Input
label_expected = Expected
label_got = Your answer
label_printed = Printed
report_nothing = (nothing)
report_ended = (ends before this)
report_difference = First difference: line { $line }, word { $word }
report_passed = { $verdict }: passed { $passed } of { $total } { $total ->
        [one] test
       *[other] tests
    }
report_and_extra = { $line } and { $extra } more { $extra ->
        [one] input
       *[other] inputs
    }
report_unchecked = Ran. There is no answer to compare with.
report_test = Test { $number }: { $verdict }
label_mistake = Likely mistake:
report_fails_hidden = It fails test { $number }, which is hidden.
report_fails_test = It fails test { $number }.
report_fails_extra = It fails in the extra round that follows the tests.
report_smallest = This is the smallest failing input that was found:
report_as_found = The test as it was found:

no_board_to_draw = there is no board to draw, or it is too large for a picture
file_over_limit = { $name } is larger than the limit of { $limit } KiB

starter_written = Wrote { $file }. Try it with `doska run { $id } { $file }`.
starter_exists = { $path } already exists and was left as it is; give another name

no_such_problem = there is no problem `{ $id }`; the problems are { $known }
unknown_language = cannot tell the language of { $file }; end its name in one of { $endings }, or give --language
