checker_not_42_or_43 = завершилась с кодом { $code }, а не 42 или 43
checker_bad_score = выставила баллы, которые не удалось прочитать
program_exited = завершилась с кодом { $code }
program_raised = завершилась исключением
program_killed = остановлена сигналом { $signal }
program_out_of_time = не уложилась во время
program_out_of_memory = не уложилась в память
program_printed_too_much = вывела слишком много

comparison_needs_number = после `{ $flag }` нужно число, например 1e-6
comparison_twice = допуск указан дважды
comparison_no_flag = у стандартного сравнения нет флага `{ $flag }`; есть флаги { $flags }
