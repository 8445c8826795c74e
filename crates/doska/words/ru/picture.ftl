picture_too_large = доска слишком велика для рисунка: клеток на ней { $squares }, а предел — { $limit }

## The knight

key_wall = стенка
key_start = начало
key_end = конец
key_later_is_darker = чем позже, тем темнее
key_unvisited = не пройдена
key_first_fault = первая ошибка
key_onward = число продолжений
key_out_of_reach = сюда не попасть
key_start_colour = цвет начальной: { $count }
key_other_colour = другой: { $count }
key_light = светлых клеток: { $count }
key_dark = тёмных клеток: { $count }
key_outer = крайняя клетка
key_every_second = каждый второй ход
key_left_empty = остаются пустыми
key_dead_end = тупик
key_gate = единственный вход
key_moves_needed = нужно ходов: { $need }
key_moves_given = соседи дают: { $have }
key_turning_points = клетки доказательства
key_two_moves = не больше двух ходов
key_forced = выбора нет
key_fault = противоречие
key_not_end = не конец
key_used = входит в обход
key_stressed = этот шаг
key_barred = исключён
key_faulty = вместе невозможны
note_knight = конь
note_move = ход { $number }
note_onward = продолжений: { $count }
subject_knight = Доска коня, { $rows }×{ $cols }
caption_tour = { $closed ->
        [true] Замкнутый обход
       *[false] Обход
    } { $count } { $count ->
        [one] клетки
       *[other] клеток
    }
caption_undecided = Ответ не найден
caption_false_proof = Доказательство неверно
caption_unfinished = { $stuck ->
        [true] Тупик
       *[false] Путь оборван
    }: пройдено { $count } из { $free }
caption_not_closed = Обход не замыкается
caption_not_a_move = Это не ход коня
caption_on_wall = Ход на стенку
caption_revisited = Клетка пройдена дважды
caption_off_board = Ход за край доски
caption_wrong_start = Начало не там
caption_repeated_number = Номер повторяется
caption_not_a_tour = Это не обход этой доски
caption_no_tour = { $closed ->
        [true] Замкнутого обхода нет
       *[false] Обхода нет
    }: { $why }
caption_story = Нажимайте «Шаг вперёд», чтобы пройти доказательство. В нём { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }.
why_every_path = ни один путь не подходит
why_cannot_move = коню некуда пойти
why_cut_off = часть клеток отрезана
why_colours = цвета не чередуются
why_outer_lines = половина крайних клеток пропущена
why_dead_ends = { $count ->
        [2] два тупика
       *[other] тупик
    }
why_crowded = не хватает соседей
why_forced = вынужденные ходы ведут в тупик
rule_only_move = С { $here } есть только ход на { $next }.
rule_chooses = Продолжений у клеток, доступных с { $here }: { $counts }. { $tie ->
        [true] Из равных по порядку ходов первой идёт
       *[false] Меньше всего их у
    } { $next }.
rule_finished = Все клетки пройдены.
rule_stuck = { $left ->
        [0] Все клетки пройдены, но с { $here } нет хода к началу.
       *[other] С клетки { $here } ходов больше нет. Не пройдено клеток: { $left }.
    }

## Snakes and ladders

subject_snakes = Лифты и горки, { $squares } { $squares ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
caption_throws = { $count } { $count ->
        [one] бросок
        [few] броска
       *[many] бросков
    }
caption_rolls = { caption_throws }, выпадает { $rolls }
caption_unreachable = До клетки { $last } не дойти
key_reachable = здесь фишка может стоять
key_throw = бросок
key_jump = переход
key_ladder = лифт
key_snake = горка
key_jump_in_place = переход на месте
note_jump = { $up ->
        [true] лифт
       *[false] горка
    } на { $to }
note_reachable = достижима
note_off_board = вне доски

## Othello

picture-side = { $color ->
        [B] чёрных
       *[W] белых
    }
subject_othello = Отелло, чёрных { $black }, белых { $white }
caption_legal_moves = У { picture-side } { $count ->
        [0] нет ходов
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
caption_flips = Ход { picture-side } { $square } переворачивает { $count } { $count ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }
caption_illegal = Ход { picture-side } { $square } невозможен: { $taken ->
        [true] клетка занята
       *[false] нет захвата
    }
key_legal_move = возможный ход
key_other_move = другой ход
key_the_move = ход
key_flips = переворачивается
key_open_line = линия не замкнута
note_disc = { $color ->
        [B] чёрная
       *[W] белая
    }
note_legal = ход возможен, переворачивает { $flips }
