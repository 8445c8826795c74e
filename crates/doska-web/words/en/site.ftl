# The frame around every page, and the list of problems.

theme_switch = Light or dark
skip_to_content = Skip to the content
sections = Sections
problems = Problems
playground_section = Playground
class = Class
search = Search
reading_only = You can read here. To solve, open the address that doska serve printed, with its token.
teacher = Teacher
your_code = Your code
code_advice = Write it down: you need it to come back under your name. Your teacher has it too.
sign_out_advice = Signing out clears your drafts from this browser. Your submissions stay.
sign_out = Sign out
search_problems = Search the problems
search_hint = Titles, topics, statements…
close = Close

own_name = English

problems_lead = Write a solution and submit it. If it is wrong, you get the smallest board that breaks it. The list goes from easy to hard.
up_next = Up next
next_problem = Next: { $title }
solved_of = { $solved } of { $total } solved
topic = Topic
show_all_problems = Show all problems
progress = Progress
problem = Problem
difficulty = Difficulty
accepted_share = Accepted

input = Input
state_solved = Solved
state_tried = Tried
state_new = Not tried
