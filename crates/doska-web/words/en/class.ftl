# Joining a class.

bad_name = A name is 1 to { $most } visible characters.
name_taken = Somebody has joined under this name. If it was you, enter your code; your teacher has it too. If not, choose another name.
wrong_code = That is not the code for this name. Ask your teacher for it.
join_title = Join the class
join_lead = Your teacher will see this name and what you submit. Other learners will not.
your_name = Your name
join = Join

unknown_name = Nobody has joined under this name, so a code does not go with it. Check the spelling, and ask your teacher whether your name was changed. If you are new here, clear the code.
code_if_back = Your code, if you have joined before
code_known = I have written it down
somebody_else = This page was opened by somebody who has signed out since, so nothing was sent. Reload it to go on.
