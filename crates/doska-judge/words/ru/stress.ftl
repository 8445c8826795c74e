stress-role = { $role ->
        [generator] программа-генератор
        [validator] программа-валидатор
        [checker] программа-чекер
       *[reference] эталонная программа
    }
stress_not_built =
    { stress-role } { $name } не компилируется:
    { $words }
stress_helper_failed = { stress-role } { $name } { $how }
stress_printed_nothing = ничего не вывела
stress_refused = отвергла ввод
stress_refused_reference = отвергла ответ самого эталона
stress_on_seed = при seed { $seed } { $what }
stress_on_sample = на заданном вводе { $what }
stress_its_input =
    Ввод:
    { $input }
stress_skipped = пропущено тестов: { $count }; { $first }
stress_silent = эталон ничего не выводит, поэтому сравнивать было нечего. Оба файла должны быть программами, которые читают ввод и выводят ответ
stress_seed_ignored = генератор не использует seed: при значениях от 1 до { $seeds } он выводит одно и то же. Seed — его единственный аргумент
stress_seed_unrepeatable = генератор не использует seed: при одном и том же значении он выводит разное, и запуск нельзя повторить. Seed — его единственный аргумент
stress_crashed = Программа { $how }.
shrunk_not_validated = Этот ввод не проверен, потому что у задачи нет валидатора: убедитесь, что условие его допускает.
