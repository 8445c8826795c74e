# Reading a package. Each message follows the name of a file.

package_unreadable = cannot be read: { $error }
package_unwritable = cannot be written: { $error }
package_name_not_utf8 = the name is not in UTF-8
package_left_out = left out: { $why }
package_several = there are { $count } problems here; give the folder of one of them, or give this very path to doska add

settings_bad_yaml = this is not valid YAML: { $error }
settings_not_a_map = expected lines of `key: value`, with a space after the colon
settings_key_not_a_map = `{ $key }` should hold indented lines of `key: value`
settings_key_not_text = `{ $key }` should hold plain text or a number; try putting it in quotes
settings_key_not_a_number = `{ $key }` should be a number, not `{ $found }`
settings_key_ignored = `{ $key }` is ignored

refused_version = format version `{ $version }` is not supported; use legacy, 2023-07 or 2025-09
refused_kind = { $kind ->
        [interactive] interactive problems
        [multi-pass] multi-pass problems
        [submit-answer] submit-answer problems
       *[other] problems of this kind
    } are not supported (`{ $key }: { $kind }`); only pass-fail and scored problems are
refused_interactive = interactive problems are not supported
refused_special_run = interactive problems and others with `special_run` are not supported
refused_grader = custom graders are not supported; only the default grader is
refused_include = files included in submissions are not supported
refused_static_validator = static validators are not supported
refused_test_files = tests with input files are not supported
refused_arguments = command-line arguments for solutions (`args`) are not supported

statement_missing = there is no statement in Markdown, LaTeX or PDF, such as statement/problem.en.md or problem_statement/problem.tex
statement_no_picture = the picture `{ $name }` is not shown: the package has no such PNG, JPEG, GIF, SVG or PDF file
statement_as_written = this LaTeX is shown as it is written: { $list }

data_no_tests = there are no tests in { $group }; a test is a pair of files, NAME.in and NAME.ans
data_stray = a test belongs in data/sample or data/secret

groups_bad_aggregation = `{ $key }` should be `pass-fail`, `sum` or `min`, not `{ $found }`
groups_not_earlier = `{ $key }` names `{ $group }`, which is not a group that comes before this one
groups_not_the_tests = `scoring` should name each test in data/ once

validator_has_folders = folders within an output validator are not supported; keep its files together
validator_missing = `validation` is `custom`, but there is no program in output_validators
validator_unasked = the package has an output validator, but `validation` is not `custom`
validator_elsewhere = `special_compare` names an output validator that is not in the package
validator_script = this script is not run; the sources beside it are compiled directly
validator_no_source = a validator needs its source here, in one of the languages of `doska languages`
validator_no_main = cannot tell which file starts the validator; name it `main`, as in main.py
attachments_unused = attachments are not offered to learners; hand them out yourself
validator_not_run = this input validator is not run, since doska does not have its language
input_validator_not_built = the input validator does not compile:
    { $words }
input_refused = the input validator { $file } does not accept this input: { $why }

trial_answer_refused = the output validator does not accept { $file } as an answer: { $account }
trial_solution_fails = this accepted solution fails test { $test }: { $verdict }

limit_bad_time = the time limit should be a number of seconds, over 0 and up to { $most }, not `{ $found }`
limit_bad_size = `{ $key }` should be a number of MiB from 1 to { $most }, not `{ $found }`

# Where a limit came from. Each stands in brackets after the limit.

limit_stated = from { $file }
limit_usual = the default
limit_time_derived = derived: { $factor } times the { $seconds } s of { $file }, rounded up
limit_time_least = the least that is derived; { $file } takes { $seconds } s
limit_memory_needed = { $file } needs more than the default

# Names.

add_less_feedback = learners no longer see the tests that they fail; to keep that, add it again with --feedback full
add_bad_name = `{ $wish }` cannot name a problem; give 1 to { $limit } letters or digits with --name
add_name_taken = there is already a problem `{ $id }`; update it with --replace, or give another name with --name
add_name_built_in = there is already a built-in problem `{ $id }`; rename the folder, or give another name with --name
remove_built_in = `{ $id }` is a built-in problem, and only added ones can be removed
remove_unknown = there is no added problem `{ $id }`

# For a learner.

note_hint = Hint: { $hint }
several_answers = An input may have several right answers, and any of them is accepted.
solution_files = A solution may read { $input } and write { $output }, or use standard input and output.
