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
table_help = В ячейке — число отправок; нажмите, чтобы открыть их. По имени открываются все работы ученика и его код для входа.

cell_label = { $state }, { $submissions } { $submissions ->
        [one] отправка
        [few] отправки
       *[many] отправок
    }
