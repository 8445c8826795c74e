# Verdicts, progress and past submissions.

finished = Выполнено
on_own_input = на вашем тесте
extra_failed = основные тесты пройдены ({ $total }), а дополнительный — нет
samples_passed = пройдено примеров: { $passed } из { $total }
tests_passed_of = пройдено тестов: { $passed } из { $total }
compiler_says = Сообщение компилятора
known_mistake = Похоже на известную ошибку
ran_in_browser = Выполнено в вашем браузере.
ran_on_server = Выполнено на сервере.
tests_passed = Пройдено тестов
extra_passed = Дополнительных тестов
processor_time = Время процессора
case_board = Доска из этого теста
error = Ошибка
your_answer = Ваш ответ
answer_empty = (пусто)
answer_ended = (кончается раньше)
first_difference = Первое отличие: строка { $line }, слово { $word }
whole_answers = Оба ответа целиком
why = Почему
printed = Отладочный вывод
use_as_input = Взять как свой тест
hidden_test = Не пройден тест { $number }; он скрыт
hidden_advice = Поищите ошибку на своих тестах (вкладка «Тесты»): самых маленьких, самых больших и необычных.
smallest_input = Наименьший найденный тест с ошибкой

milliseconds = { $count } мс

no_submissions = Отправок пока нет.
verdict = Вердикт
when = Когда

submission_number = Отправка { $id }
open_in_editor = Открыть в редакторе

place_in_queue = В очереди: номер { $place }…
preparing = Создание тестов задачи, только в первый раз…
compiling = Компиляция…
testing = Тест { $next } из { $total }…
trying_extra = Пробуем другие тесты…
shrinking = Ищем самый маленький тест с ошибкой…

their_answer = Ответ решения
extra_explained = После основных тестов решение проверяется на дополнительных, по тем же правилам. Верное решение проходит их все.
all_but_extra = все ({ $total }), кроме дополнительного
points_of = Баллы: { $score }{ $most ->
        [unknown] {""}
       *[other] {" "}из { $most }
    }
points = Баллы
group = Группа
state_waiting = В очереди
state_failed = Не проверено
waiting_explained = Отправка сохранена и будет проверена в свою очередь.
failed_for_learner = Проверить отправку не удалось, и ваше решение тут ни при чём. Она сохранена, преподаватель видит причину, и после исправления её проверят.
failed_for_owner = Отправка сохранена и будет проверена, когда исправят причину: { $fault }
failed_for_good = Задачу удалили раньше, чем проверили эту отправку. Код сохранён, но вердикта не будет.
problem_removed = задача удалена
secret_test = Тест { $name }
for_teacher_only = Ученики этот тест не видят.
checker_says = Сообщение проверяющей программы

judge_crashed = сбой в самой doska; подробности — в терминале, где запущена doska serve
