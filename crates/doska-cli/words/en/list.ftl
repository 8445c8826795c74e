# `doska problems`, and the problem that is offered after Accepted.

list_tally = You have solved { $solved } of { $total }. The list goes from easy to hard.
list_problem = Problem
list_title = Title
list_difficulty = Difficulty
list_status = Status
list_solved = solved
list_tried = tried
next_problem = Next: “{ $title }”. Read it with `doska show { $id }`.
