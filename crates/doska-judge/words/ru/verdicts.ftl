verdict_accepted = Принято
verdict_wrong_answer = Неверный ответ
verdict_time_limit = Превышен предел времени
verdict_memory_limit = Превышен предел памяти
verdict_output_limit = Превышен предел вывода
verdict_runtime_error = Ошибка выполнения
verdict_compile_error = Ошибка компиляции
