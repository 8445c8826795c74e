# The teacher's pages.

editorials_are_hidden = Editorials are hidden
show_editorials = Show editorials
hide_editorials = Hide editorials
download_csv = Download CSV
join_address = Learners join at this address
copy = Copy
their_code = Their code, to come back under this name:
whole_class = The whole class

nobody_joined = Nobody has joined yet.
learner = Learner
solved_count = Solved
solved_by = Solved by
table_help = A cell counts submissions, and opens them. A name opens all of a learner's work, and the code that lets them back in.

cell_label = { $state }, { $submissions } { $submissions ->
        [one] submission
       *[other] submissions
    }
