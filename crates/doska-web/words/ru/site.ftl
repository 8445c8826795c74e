# The frame around every page, and the list of problems.

theme_switch = Светлая или тёмная тема
skip_to_content = К содержанию
sections = Разделы
problems = Задачи
playground_section = Песочница
class = Класс
search = Поиск
reading_only = Сейчас можно только читать. Чтобы решать, откройте адрес с токеном, который напечатала команда doska serve.
teacher = Преподаватель
your_code = Ваш код
code_advice = Запишите его: он нужен, чтобы вернуться под своим именем. Он есть и у преподавателя.
sign_out_advice = При выходе черновики стираются из этого браузера. Отправки сохраняются.
sign_out = Выйти
search_problems = Поиск по задачам
search_hint = Названия, темы, условия…
close = Закрыть

own_name = Русский

problems_lead = Напишите решение и отправьте его. Если оно неверно, вы увидите самую маленькую доску, на которой оно ошибается. Задачи идут от простых к сложным.
up_next = Следующая
next_problem = Дальше: { $title }
solved_of = Решено { $solved } из { $total }
topic = Тема
show_all_problems = Показать все задачи
progress = Состояние
problem = Задача
difficulty = Сложность
accepted_share = Принято

input = Входные данные
state_solved = Решена
state_tried = Есть попытки
state_new = Нет попыток
