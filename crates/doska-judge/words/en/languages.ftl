# Languages: comments in starter code.

starter_returns = Return the answer. What you print is only debug output.
starter_changes = Change `{ $name }` in place, and return nothing.
starter_prints = The arguments have been read. Print the answer.
starter_program = Read the input, and print the answer.
starter_alias = LeetCode's `class Solution` with `{ $function }` works too.
