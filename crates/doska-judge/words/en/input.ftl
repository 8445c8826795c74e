# Reading a function's arguments, and holding them to their bounds.

input_too_long = { $found } is left over after the last argument
input_too_short = the input ends before `{ $name }` does
input_bad_size = the size of `{ $name }` should come here, not { $found }
input_bad_row = this row of `{ $name }` should have { $length } { $length ->
        [one] character
       *[other] characters
    }, not { $found }
input_misfit = `{ $name }` has the type { $kind }, and { $found } does not fit it
input_bad_literal = cannot read `{ $name }` at { $found }; write it as in Python or JSON, with commas between items and quotes around text
input_unknown_name = there is no argument `{ $name }`; the arguments are { $names }
input_twice = `{ $name }` is given twice
input_missing = `{ $name }` is missing

bounds_length = the length of `{ $name }` is { $found }, and this problem allows { $least } to { $most }
bounds_item_length = a string in `{ $name }` has length { $found }, and this problem allows { $least } to { $most }
bounds_rows = the number of rows in `{ $name }` is { $found }, and this problem allows { $least } to { $most }
bounds_cols = the number of columns in `{ $name }` is { $found }, and this problem allows { $least } to { $most }
bounds_value = `{ $name }` holds { $value }, and this problem allows { $least } to { $most }
bounds_letter = `{ $name }` holds { $value }, and this problem allows only the characters { $allowed }
bounds_blank = `{ $name }` holds { $value }, which this problem does not allow
bounds_ragged = row { $row } of `{ $name }` has length { $found }, and row 0 has length { $cols }
bounds_not_square = `{ $name }` is { $rows }×{ $cols }, and it has to be square
bounds_cells = `{ $name }` is { $rows }×{ $cols }, and this problem allows up to { $most } cells
bounds_square = `{ $name }` is { $value }, which is no square of the { $rows }×{ $cols } `{ $grid }`; rows and columns count from 0
