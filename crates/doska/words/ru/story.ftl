story-conjunction = { $conjunction ->
        [or] или
       *[and] и
    }
story_list = { $first } { story-conjunction } { $last }
story_long_list = { $first } { story-conjunction } ещё { $rest }
story_both = { $first } и { $last }
story_ends_on = { $present ->
        [true] кончается на
       *[false] { $count ->
            [1] не кончается на
           *[other] не кончается ни на одной из клеток
        }
    } { $squares }
story_uses = { $present ->
        [true] { $count ->
            [1] содержит ход
           *[other] содержит ходы
        }
       *[false] { $count ->
            [1] не содержит хода
           *[other] не содержит ни одного из ходов
        }
    } { $moves }
story_no_tour = Значит, { $closed ->
        [true] замкнутого обхода
       *[false] обхода
    } нет.

story-colour = { $colour ->
        [light] светлой
       *[dark] тёмной
    }
story_census = Назовём клетку светлой, если сумма номеров её строки и столбца чётна, иначе — тёмной. Среди свободных клеток светлых { $light }, тёмных { $dark }. Каждый ход меняет цвет.
story_colours_closed = Замкнутый обход возвращается к первому цвету, поэтому клеток обоих цветов в нём поровну. А их { $same } и { $other }.
story_colours_open = Конь начинает на { story-colour } клетке { $start }, поэтому клеток этого цвета он проходит столько же, сколько других, или на одну больше. А их { $same } и { $other }.
story_rules_closed = В замкнутом обходе у каждой клетки ровно два хода: в неё и из неё.
story_rules_open = Начальная клетка { $start } { $first ->
        [light] светлая
       *[dark] тёмная
    }, поэтому последняя должна быть { $last ->
        [light] светлой
       *[dark] тёмной
    }. У этих двух клеток обход использует по одному ходу, у остальных — по два: в клетку и из неё.

story_island = { $count ->
        [1] Ни один ход коня не ведёт в { $squares } или из неё.
       *[other] Любой ход с этих клеток (всего их { $count }) ведёт на одну из них же: { $squares }.
    }
story_starts_on_island = Конь начинает там и выбраться не может.
story_starts_elsewhere = Конь начинает с { $start } и попасть туда не может.
story_pocket = { $size ->
        [1] У клетки { $squares } только один ход, на { $gate }.
       *[other] Войти в клетки { $squares } и выйти из них можно только через { $gate }.
    } Вошедший туда конь уже побывал на { $gate } и выйти не может.
story_dead_ends = { $closed ->
        [true] Но замкнутый обход должен пройти все клетки и вернуться к началу.
       *[false] Обходу пришлось бы закончиться сразу в обоих тупиках.
    }
story_cannot_move = Доска так узка, что с { $start } у коня нет ни одного хода.
story-lines = { $by_rows ->
        [true] две строки
       *[false] два столбца
    }
story_narrow_moves = Поперёк доски всего две клетки, поэтому каждый ход сдвигает коня на { story-lines }.
story_narrow_misses = С { $start } конь попадает только в { $by_rows ->
        [true] каждую вторую строку
       *[false] каждый второй столбец
    }, а в остальные — никогда.
story_outer = Половина клеток, { $half }, лежит в двух крайних { $by_rows ->
        [true] строках
       *[false] столбцах
    }. Любой ход с крайней клетки ведёт на среднюю.
story_outer_alternate = { $closed ->
        [true] В замкнутом обходе за каждой крайней клеткой идёт средняя.
       *[false] Начальная клетка { $start } средняя, поэтому перед каждой крайней идёт средняя.
    } На это уходят все средние клетки, так что средние и крайние чередуются.
story_outer_colour = Цвета тоже чередуются, поэтому все крайние клетки обхода одного цвета. Но половина крайних клеток — другого.

story-moves = { $need } { $need ->
        [one] ход
        [few] хода
       *[many] ходов
    }
story_takers = { $count ->
        [1] Для { story-colour } клетки { $squares }
       *[other] Для { $colour ->
            [light] светлых
           *[dark] тёмных
        } клеток { $squares } вместе
    } нужно хотя бы { story-moves }.
story_start_needs_one = Начальной клетке хватает одного.
story_may_hold_end = { $may_end ->
        [true] Здесь учтено, что обход может там закончиться.
       *[false] На этом цвете обход закончиться не может.
    }
story_neighbours = Эти ходы ведут к { $count ->
        [1] её
       *[other] их
    } соседям.
story_givers = { $count ->
        [1] Клетка { $squares } даёт
       *[other] Каждая из клеток { $squares } даёт
    } не больше { $moves }: { $moves ->
        [1] туда из неё ведёт только один ход
       *[other] вход и выход
    }.
story_start_gives_one = Начальная клетка { $start } даёт 1.
story_short_of_moves = Всего выходит { $have }, а нужно { story-moves }.
story_region_gives = { $count ->
        [0] От
        [1] После хода { $moves } от
       *[other] После ходов { $moves } от
    } { $squares } можно получить не больше { $give }.
story_ways_in = { $count ->
        [0] Других ходов туда не осталось.
        [1] Кроме этого, туда остался только один ход: { $ways }.
       *[other] Других ходов туда осталось только { $count }: { $ways }.
    }
story_only_just = Этого хватает впритык.
story_none_to_spare = Лишних ходов у { $squares } не остаётся, поэтому обход { $claim }.
story_just_enough = Этого хватает впритык, поэтому обход { $claim }.
story_region_overdrawn = { $fails ->
        [true] У клеток { $squares } вместе больше ходов, чем они могут принять.
       *[false] У клеток { $squares } вместе уже есть все их ходы, поэтому обход { $claim }.
    }

story-one-move = { $left ->
        [true] остался только
       *[false] только
    } один ход, на { $to }
story_two_moves = У { $square } { $left ->
        [true] осталось только
       *[false] только
    } два хода, на { $to }, поэтому оба входят в обход.
story_first_move = У начальной клетки { $square } { story-one-move }, поэтому с него обход и начинается.
story_last_move = У { $square } { story-one-move }, поэтому обход приходит оттуда и кончается на { $square }.
story_only_end = Теперь обход может закончиться только на { $square }.
story_full = У { $squares } уже есть все { $count ->
        [1] её
       *[other] их
    } ходы{ $is_end ->
        [true] , и обход идёт оттуда дальше.
       *[false] , что исключает { $moves }.
    }
story_closes_early = Ход { $way } раньше времени { $is_loop ->
        [true] замкнул бы петлю
       *[false] соединил бы начало с концом
    }.
story_ends_early = На { $square } обход закончился бы раньше времени.
story-by-step = { $step ->
        [0] одном из прошлых шагов
       *[other] шаге { $step }
    }
story_recall = Как сказано на { story-by-step }, обход { $claim }.

story_no_move = У { $square } не осталось ни одного хода.
story_one_move = Клетке { $square } нужны два хода, а у неё { story-one-move }.
story_no_end = Обходу больше негде закончиться.
story_loop = Эти ходы { $is_loop ->
        [true] замыкают петлю
       *[false] соединяют начало с концом:
    } { $way }, пропуская { $missed } { $missed ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
story_overfull = { $is_end ->
        [true] Теперь у { $square } два хода, на { $to }, а у конца обхода ход только один.
       *[false] Теперь у { $square } три хода, на { $to }, а конь проходит её только раз.
    }
story_two_ends = Обход не может закончиться сразу на { $squares }.
story_shut = Между остальной доской и клетками { $squares } не осталось ни одного хода.
story_denied = Но, как сказано на { story-by-step }, обход { $claim }.

story_suppose = Предположим, что обход { $claim }.
story_so = Значит, предположение неверно: обход { $claim }.
story_so_not = Значит, предположение шага { $step } целиком выполниться не может.
story_case_again = Теперь выполнено всё, что предполагалось на { story-by-step }, а это опровергнуто.
story_case_nearly = То, что предполагалось на { story-by-step }, целиком выполниться не может. Всё остальное из этого здесь выполнено, поэтому обход { $claim }.

story-cases = { $cases } { $cases ->
        [one] случай
        [few] случая
       *[many] случаев
    }
story_long = В полном доказательстве { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }{ $cases ->
        [0] {""}
        [1] {""}
       *[other] {" "}и { story-cases }
    }, поэтому здесь только его план. Целиком его проверяет doska knight check.
story_very_long = В полном доказательстве { story-cases }, и оно слишком велико для рассказа, поэтому здесь только его план. Целиком его проверяет doska knight check.
story_case_fails = Предположим, что обход { $claim }. Это ведёт к противоречию, поэтому обход { $moral }.
story_skipped = За { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    } один за другим определяются вынужденные ходы.
story_no_case_left = В каждом из оставшихся случаев вынужденные ходы отрезают часть клеток или раньше времени замыкают петлю.
