# The teacher's pages.

editorials_are_hidden = Разборы скрыты
show_editorials = Показать разборы
hide_editorials = Скрыть разборы
download_csv = Скачать CSV
join_address = Ученики входят по этому адресу
copy = Копировать
their_code = Код для входа под этим именем:
whole_class = Весь класс

nobody_joined = Пока никто не вошёл.
learner = Ученик
solved_count = Решено
solved_by = Решили
table_help = В ячейке — число отправок или лучший балл; нажмите, чтобы открыть отправки. По названию задачи открываются ошибки класса. По имени открываются все работы ученика и его код для входа.

cell_label = { $state }, { $submissions } { $submissions ->
        [one] отправка
        [few] отправки
       *[many] отправок
    }

removed_problem = { $name } (удалена)
manage_learner = Этот ученик
learner_name = Имя
rename = Переименовать
name_is_anothers = Имя { $name } уже занято. Если это один человек, объедините записи.
same_person_as = Тот же человек, что и
merge = Объединить
merge_help = Отправки перейдут к выбранному ученику; останутся его имя и код. Отменить это нельзя.
remove_learner = Удалить из класса…
remove_question = { $name }: удалить из класса?
remove_warning = Будут удалены и все отправки под этим именем ({ $submissions }). Отменить это нельзя.
keep_learner = Оставить
remove_for_good = Удалить

problems_and_mistakes = Задачи и ошибки
choose_problems_lead = Отметьте задачи, которые видит класс. По названию открываются ошибки класса в этой задаче.
class_sees = Видна
named_mistakes = Известных ошибок
save_choice = Сохранить
tick_all = Отметить все
tick_none = Снять все
judge_again = Перепроверить все
judge_again_help = Для задачи, которую заменили. Прежний вердикт действует, пока нет нового.
still_due = Ждут проверки отправки: { $submissions }. Обновите страницу, чтобы узнать, сколько осталось.
commonest_mistakes = Самые частые ошибки класса
no_mistakes = Известных ошибок пока не было.
made_by = Ошибка у { $learners } { $learners ->
        [one] ученика
        [few] учеников
       *[many] учеников
    }
results_by_learner = Результаты учеников
held_up = { $title }: не удалось проверить { $submissions } { $submissions ->
        [one] отправку
        [few] отправки
       *[many] отправок
    }
held_up_help = Их проверят, когда вы замените задачу командой doska add --replace или перезапустите сервер.
try_again = Попробовать снова
