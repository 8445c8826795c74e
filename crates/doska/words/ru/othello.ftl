### Othello: moves and game records. `$color` and `$disc` are B or W.

othello-side = { $color ->
        [B] чёрные
       *[W] белые
    }
# The side as an owner.
othello-of-side = { $color ->
        [B] чёрных
       *[W] белых
    }
othello-disc = { $disc ->
        [B] чёрная фишка
       *[W] белая фишка
    }

othello_overlap = на { $square } стоят фишки обоих цветов
othello_occupied = клетка { $square } занята
othello_no_flips = фишка на { $square } ничего не переворачивает
othello_must_move = нельзя пасовать, когда есть ход (возможны: { $moves })
othello_out_of_turn = сейчас ход { othello-of-side }
othello_game_over = партия уже окончена
perft_too_deep = глубина больше предела, равного { $limit }
perft_cancelled = подсчёт прерван

## Why a move is legal or not

explain_occupied = Ход { othello-of-side } на { $place } невозможен: там уже стоит { othello-disc }.
explain_legal = Ход { othello-of-side } на { $place } возможен: он переворачивает { $count } { $count ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }.
explain_no_flips = Ход { othello-of-side } на { $place } невозможен: он не замыкает ни одной линии.
explain_edge = сразу край доски
explain_empty = клетка { $next } пуста
explain_own = { othello-disc } { $next } стоит вплотную, переворачивать нечего
explain_run_closed = переворачивает { $run }, линию замыкает { othello-disc } { $end }
explain_run_to_empty = { othello-side } на { $run }, но дальше пустая клетка { $end }
explain_run_to_edge = { othello-side } на { $run }, но дальше край доски
explain_key_move = ход
explain_key_flips = переворачивается

direction_up = вверх
direction_up_right = вверх-вправо
direction_right = вправо
direction_down_right = вниз-вправо
direction_down = вниз
direction_down_left = вниз-влево
direction_left = влево
direction_up_left = вверх-влево

## Game records

record_game = партия { $game }
record_game_on_line = партия { $game } (строка { $line })
record_mover = { othello-side }
record_illegal = { $place }, ход { $number } невозможен: { $reason }
record-moves = { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
record_finished = { $place }: { record-moves }, доиграна, у чёрных { $black }, у белых { $white }
record_unfinished = { $place }: { record-moves }, не доиграна, у чёрных { $black }, у белых { $white }
record_off_board = клетки { $name } нет на доске
record_not_a_move = «{ $text }» — не клетка и не пас
record_unreadable = ошибка чтения: { $error }
record_unknown_format = это не запись партий: нужны строки ходов (f5d6c3…), PGN, GGF или WTHOR
record_no_games = в файле нет партий
record_too_long = запись партии длиннее предела в { $megabytes } МиБ
record_truncated = запись обрезана
record_miscounted = число партий по заголовку — { $promised }, но данных в файле больше
record_other_size = размер доски — { $side }x{ $side }, а проверяются только партии на 8x8
record_other_game = это игра «{ $name }», а не реверси
record_malformed = запись повреждена, начиная с «{ $text }»
