# What is wrong with a problem. Its author reads these.

file_unreadable = cannot be read: { $error }
stored_file_damaged = this stored file cannot be read; add it again with `doska add --replace`
stored_by_newer = it was added by a newer release of doska
engine_needs_tests = a problem that names an `engine` needs tests of its own
test_unanswered = a test has no answer: { $input }
test_misfit = a test does not fit the function's parameters
answer_misfit = this is not an answer of the type { $kind }
no_valid_inputs = no generated input is valid; write `generate` in rules.py, or put tests in data/secret
validator_failed = the output validator { $why }
validator_not_built = the output validator does not compile:
    { $words }

no_reference = a right solution has to be here, to work out the answers
kept_too_long = the file is too long to be run
kept_not_built = it does not compile:
    { $words }
reference_fails = the reference gives no answer on { $input }
    { $why }
reference_misfit = on { $input } the reference answers { $answer }, which is not of the type { $kind }
reference_varies = the reference gives different answers on { $input }; does it keep something from one call to the next?

hook_raises = { $words }, in `{ $hook }` on { $input }
hook_misfit = `{ $hook }` gives something that is not an input: { $cause }
hook_slow = `{ $hook }` took more than { $seconds } s
hook_dies = `{ $hook }` ended its process, or ran out of memory
check_refuses = `check` refuses the reference's answer on { $input }
mistake_unknown = `mistake` gives `{ $id }`, which is not under `mistakes` in doska.yaml

yaml_unknown_key = unknown key `{ $key }`; the keys here are { $keys }
yaml_missing_key = the key `{ $key }` is missing
yaml_not_a_map = `{ $key }` should hold indented lines of `key: value`
yaml_not_text = `{ $key }` should hold plain text; try putting it in quotes
yaml_not_truth = `{ $key }` should be true or false
yaml_bad_name = `{ $name }` cannot be a name in a program; use Latin letters, digits and _
yaml_bad_type = there is no type `{ $name }`; the types are int, long, double, bool, char and string, with up to two []
yaml_unquoted_type = within { "{ }" }, a type with [] needs quotes, as in "int[]"
yaml_no_params = a function needs at least one argument
yaml_returns_or_changes = give either `returns` or `changes`
yaml_bad_changes = `changes` has to name an argument that is a list or a grid, and `{ $name }` is not one
yaml_order_of_no_list = `any_order` needs an answer that is a list, not { $kind }
yaml_bad_square_of = `square_of` has to name a grid that is never empty, and `{ $name }` is not one
yaml_bad_range = `{ $key }` should be [least, most], or one number; a length is whole and not negative
yaml_backwards = `{ $key }` allows nothing: its least, { $least }, is more than its most, { $most }
yaml_past_int = `values` go past the 32 bits of an int; use long
yaml_bad_letters = `values` should be the allowed characters, in quotes, such as "XO"
yaml_too_few_cells = `cells` allows { $most }, and the smallest grid has { $least }
yaml_too_large = `{ $name }` could hold more than the limit of { $most } items; lower its bounds, or for a grid give `cells`
yaml_bad_engine = the engine has no hooks `{ $name }` for this function
yaml_mistake_without_file = the mistake `{ $id }` has no solution; write submissions/wrong_answer/{ $id }.py
yaml_bad_language = `{ $code }` is not the code of a language, such as en or ru
yaml_no_message = a mistake needs words for the learner

verify_no_language = { $file } was not judged: { $language } is not installed
verify_no_verdict = { $file } was not judged: `{ $folder }` names no verdict, as accepted and wrong_answer do
doubt_no_hooks = this file has no hook; they are named valid, check, generate, smaller, explain and mistake
doubt_no_large_inputs = `valid` refuses every large input, so a slow solution will pass; make some in `generate`
doubt_wrong_answer = a wrong answer can leave a learner with no verdict: { $cause }
verify_disputed = this answer disagrees with { $file }, which gives { $got }
verify_wrong_verdict = it is kept in { $folder }, and its verdict is: { $verdict }
verify_on_input = on { $input }
verify_unnamed = the mistake `{ $id }` is not named for its own file: the tests do not tell it from another
verify_misnamed = the mistake `{ $id }` is taken for `{ $other }`

export_exists = this already exists and was left as it is; give a new folder
export_current_folder = a package cannot take the place of the current folder; give a new one
export_odd_name = the format allows only a-z and 0-9 in a package's name, so other tools may refuse `{ $name }`
export_conventions = only doska reads conventions.yaml, so other judges will not know of testlib's checkers and validators, Polygon's points, or input and output files
export_no_program = other judges need an accepted solution that is a program or is in Python, and this problem has none
