# How a checker or another program of a problem failed. Each follows the program's name.

checker_not_42_or_43 = ended with code { $code }, not 42 or 43
checker_bad_score = gave a score that cannot be read
program_exited = ended with code { $code }
program_raised = ended with an exception
program_killed = was killed by signal { $signal }
program_out_of_time = ran out of time
program_out_of_memory = ran out of memory
program_printed_too_much = printed too much

# The flags of the default comparison.

comparison_needs_number = `{ $flag }` needs a number after it, such as 1e-6
comparison_twice = a tolerance is given twice
comparison_no_flag = the default comparison has no flag `{ $flag }`; its flags are { $flags }
