# Languages: comments in starter code.

starter_returns = Return the answer. What you print is only debug output.
starter_changes = Change `{ $name }` in place, and return nothing.
starter_prints = The arguments have been read. Print the answer.
starter_program = Read the input, and print the answer.
starter_alias = LeetCode's `class Solution` with `{ $function }` works too.

# Advice on common failures. A language's folder says which error calls for which.

hint-python-2 = This is Python 2, and doska runs Python 3: write `print(x)`, `range`, `input`, `//` and `items()`.
hint-python-recursion = The recursion has no end, or is deeper than this Python can go: 200,000 calls, or fewer through `any`, `min` or `@cache`.
hint-void-main = Declare `int main`. With `void main`, the exit code is whatever was left in a register.
hint-missing-return = A function can reach its end without a `return`. Anything may happen then, even an endless loop.
hint-division-by-zero = Division by zero.
hint-not-a-number = The program tried to read a number where the input has something else.
hint-pascal-abc = This looks like PascalABC.NET, and doska runs Free Pascal: use `read`, `writeln` and a `var` section.

# Why there is no verdict.

source_too_long = the source is longer than the limit of { $limit } KiB
toolchain_missing = { $language } needs { $program } on the PATH; install it with `{ $command }`
toolchain_broken = the { $language } toolchain does not work (`{ $command }` installs it): { $detail }
judging_broken_problem = the problem is broken: { $fault }
judging_refused = cannot run the solution: { $error }
judging_stopped = judging was stopped
