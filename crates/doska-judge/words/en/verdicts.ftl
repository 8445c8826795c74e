verdict_accepted = Accepted
verdict_wrong_answer = Wrong answer
verdict_time_limit = Time limit exceeded
verdict_memory_limit = Memory limit exceeded
verdict_output_limit = Output limit exceeded
verdict_runtime_error = Runtime error
verdict_compile_error = Compile error
