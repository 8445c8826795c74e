# Joining a class.

bad_name = A name is 1 to { $most } visible characters.
name_taken = Somebody has joined under this name. If it was you, enter your code; your teacher has it too. If not, choose another name.
wrong_code = That is not the code for this name. Ask your teacher for it.
join_title = Join the class
join_lead = Your teacher will see this name and what you submit. Other learners will not.
your_name = Your name
join = Join
