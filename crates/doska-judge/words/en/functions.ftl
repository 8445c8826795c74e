# What a statement and a picture say of a function problem.

difficulty_easy = easy
difficulty_medium = medium
difficulty_hard = hard

heading_example = Example { $number }
heading_constraints = Constraints
heading_solution = Your solution
heading_about_sample = About sample { $number }

describe_between = { $least } to { $most }
describe_square = a square `[row, col]` of `{ $grid }`, counted from 0
describe_rows = rows: { $range }
describe_cols = columns: { $range }
describe_as_many_cols = as many columns
describe_length = length { $range }
describe_item_length = each string of length { $range }
describe_cells = cells: at most { $most }
describe_values = values { $range }
describe_letters = characters `` { $letters } ``

describe_function = Write the method `{ $function }` of `class Solution`, as the starter code has it, or in Python a plain function `solve({ $names })`.
describe_changes = It changes `{ $name }` in place and returns nothing.
describe_any_order = The answer's items may come in any order.
describe_tolerance = An absolute or relative error of { $tolerance } is allowed.
describe_or_program = Or write a program.
describe_program = A program reads the arguments in order:
describe_truth = `True` or `False`
describe_one_line = one line
describe_spaced_line = one line, with spaces between the items
describe_lines = a line for each row, with nothing between its characters
describe_spaced_lines = a line for each row, with spaces between the items
describe_after_length = a line with its length, then { $layout }
describe_after_sides = a line with its numbers of rows and columns, then { $layout }
describe_answer = It prints the answer with no sizes: { $layout }.

outline_grid = `{ $name }` is { $rows }×{ $cols }.
outline_length = `{ $name }` has length { $length }.

scene_expected = Expected
scene_given = The solution's answer
scene_differs = the answers differ here
