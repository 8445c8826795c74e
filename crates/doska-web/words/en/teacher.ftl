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
table_help = A cell counts submissions, or gives the best points, and opens them. A title opens the class's mistakes in that problem. A name opens all of a learner's work, and the code that lets them back in.

cell_label = { $state }, { $submissions } { $submissions ->
        [one] submission
       *[other] submissions
    }

removed_problem = { $name } (removed)
manage_learner = This learner
learner_name = Name
rename = Rename
name_is_anothers = Another learner is called { $name }. If they are one person, merge them.
same_person_as = The same person as
merge = Merge
merge_help = Merging gives these submissions to the other learner, whose name and code stay. It cannot be undone.
remove_learner = Remove from the class…
remove_question = Remove { $name } from the class?
remove_warning = This deletes the learner and their { $submissions } { $submissions ->
        [one] submission
       *[other] submissions
    }. It cannot be undone.
keep_learner = Keep
remove_for_good = Remove

problems_and_mistakes = Problems and mistakes
choose_problems_lead = Tick the problems that the class sees. A title opens the class's mistakes in that problem.
class_sees = Shown
named_mistakes = Named mistakes
save_choice = Save
tick_all = Tick all
tick_none = Tick none
judge_again = Judge all again
judge_again_help = For a problem that was replaced. A verdict stands until the new one comes.
still_due = { $submissions } { $submissions ->
        [one] submission is
       *[other] submissions are
    } still to be judged. Reload to see how far that has come.
commonest_mistakes = The class's commonest mistakes
no_mistakes = No named mistake so far.
made_by = Made by { $learners } { $learners ->
        [one] learner
       *[other] learners
    }
results_by_learner = Results by learner
held_up = { $title }: { $submissions } { $submissions ->
        [one] submission
       *[other] submissions
    } could not be judged
held_up_help = They are judged when you replace the problem with doska add --replace, or restart the server.
try_again = Try again
