# A problem's page.

people_solved = Решили
people_tried = Пробовали
submission_count = Отправок
yes = Да
no = Нет
interview_question = Встречали на реальном собеседовании?
topics = Темы
similar_problems = Похожие задачи
to_playground = Открыть песочницу

limits_title = Ограничения на один тест
limits = { $seconds } с · { $megabytes } МБ
to_code = К коду
example_board = Доска из примера { $number }
example = Пример { $number }
answer = Ответ

resize_panes = Размер панелей
reset_code = Вернуть начальный код
editor = Редактор
language = Язык
run = Запустить
submit = Отправить
plain_editor = doska собрана без npm, поэтому вместо редактора здесь простое текстовое поле, а Python работает на сервере.
your_solution = Ваше решение
no_result = Здесь появится результат.
console = Тесты и результаты
tests = Тесты
result = Результат
own_input_label = Пока выбрана эта вкладка, запуск идёт только на этих данных
test_number = Тест { $number }
own_input = Свой тест
expected = Ожидается

run_and_submit = Запуск проверяет { $samples ->
        [one] первый тест
        [few] первые { $samples } теста
       *[many] первые { $samples } тестов
    }. Отправка проверяет все ({ $all }) и остаётся в истории.

description = Условие
editorial = Разбор
submissions = Отправки
editorials_hidden_by_teacher = Преподаватель скрыл разборы.

rival_draft = В другой вкладке сохранён другой черновик. Целы оба.
rival_swap = Показать другой
rival_drop = Оставить только этот
stale_verdict = С момента этой проверки код изменился.
