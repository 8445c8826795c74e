# What went wrong with a run, where the two answers do not show it.

note_no_return = The function returned nothing. Give the answer with `return`: what it prints is not the answer.
note_unchanged = `{ $name }` was left as it was. The answer is what it holds after the call, so change its items: returning a value or assigning to the name does not count.
note_not_a_function = The file ran as a program and printed nothing. If it is a function, keep the name that the starter code gives it.
note_no_output = The program printed nothing.
note_debug_output = The last line is right, but all that a program prints is its answer. Send debug output to standard error.
note_not_whole = The answer should be one whole number.
note_not_truth = The answer should be True or False.
note_wrong_type = The answer should have the type { $kind }.
note_wrong_format = The output is not an answer of the type { $kind }. Print the values alone, with no brackets, commas or sizes.
note_forbidden = A solution may use files only in its own folder, and no network or other process.

note_segmentation_fault = Segmentation fault: an index out of range, a bad pointer or endless recursion.
note_aborted = Aborted: a failed assertion, an uncaught exception or damaged memory.
note_division = Division by zero.
note_signal = Killed by signal { $signal }.
note_exit_code = The program ended with code { $code }.
note_ended_early = The process ended before the function returned.

note_decimal_point = { "." }
note_cpu = It used more than { $cpu } s of processor time.
note_wall = It was still asleep or waiting after { $wall } s.
note_memory = It needed more than { $memory } MB of memory.
note_output = It printed more than { $output } MB, debug output included.
note_threads = It started too many threads.

no_samples = this problem has no samples; run on your own input, or submit
input_at_line = line { $line }: { $cause }
input_not_valid = the input is within the bounds, but breaks another of the problem's constraints
