tool_jump = Переход
tool_erase = Ластик
tool_wall = Стенка
tool_knight = Конь
tool_move = Ход
tool_black = Чёрная
tool_white = Белая
tool_label = Инструмент
setting_squares = Клеток
setting_die = Граней кубика
setting_rows = Строк
setting_cols = Столбцов
setting_tour = Обход
setting_open = Любой
setting_closed = Замкнутый
setting_method = Метод
setting_exact = Точный
setting_warnsdorff = Правило Варнсдорфа
setting_side = Чей ход
setting_black = Чёрных
setting_white = Белых
stepper_label = Шаги
stepper_first = В начало
stepper_back = Шаг назад
stepper_play = Проиграть
stepper_forward = Шаг вперёд
stepper_last = В конец
stepper_slider = Шаг
playground_title = Песочница
playground_intro = Расставьте любую доску и посмотрите ответ с объяснением. Доска хранится в адресе страницы, так что ею можно поделиться.
playground_puzzles = Головоломки
playground_answer = Ответ
playground_examples = Примеры
playground_board = Доска
playground_undo = Отменить
playground_clear = Очистить
playground_share = Копировать ссылку
playground_keys = Стрелки выбирают клетку. Enter или пробел заменяют щелчок.
playground_text = Доска текстом: скопируйте её или вставьте свою
playground_show = Показать доску
stepper-pause = Пауза
stepper-position = { $step } из { $last }
playground-first-of = Досок в тексте: { $boards }. Это первая.
playground-copied = Ссылка на эту доску скопирована.
playground-copy-by-hand = Скопируйте ссылку из адресной строки.
playground_too_much_text = песочница принимает до { $most } КиБ текста; команда doska прочитает и больше
setting_refused = параметр «{ $name }»: { $why }
setting_not_a_number = нужно целое число от 0
setting_choices = выберите из: { $known }
puzzle_title = { $puzzle ->
        [snakes] Лифты и горки
        [knight] Обход конём
       *[othello] Отелло
    }
puzzle_summary = { $puzzle ->
        [snakes] Расставьте лифты и горки. Посмотрите кратчайший маршрут или узнайте, где фишка застревает.
        [knight] Постройте стенки. Пройдите по шагам обход или доказательство, что его нет, либо заведите правило Варнсдорфа в тупик.
       *[othello] Расставьте фишки. Посмотрите, какие ходы возможны, что они переворачивают и чем плохи остальные.
    }

## Snakes and ladders

snakes_forms = Матрица, где -1 — обычная клетка, или по строке ОТКУДА КУДА на каждый переход. Не больше { $most } клеток.
snakes_two_formats = Текст прочитан как { $taken }, но его можно прочитать и как { $other }. Для этого выберите формат в поле --format.
snakes_too_large = клеток на этой доске { $squares }, а песочница принимает до { $most }; доску побольше решит команда doska snakes solve
snakes_throws = { $count } { $count ->
        [one] бросок
        [few] броска
       *[many] бросков
    }
snakes_shortest = Маршрута короче этого нет.
snakes_throw = Выпало { $roll }, клетка { $lands }
snakes_throw_and_jump = { snakes_throw }, { $up ->
        [true] лифт
       *[false] горка
    } на { $ends }
snakes_no_route = До клетки { $last } не дойти
snakes_trapped = Фишка может стоять только на клетках { $ranges }: любой бросок с них кончается на одной из них. Ответ: -1.
snakes-jumps-removed = { $count ->
        [one] Удалён { $count } переход
        [few] Удалено { $count } перехода
       *[many] Удалено { $count } переходов
    }: клеток теперь только { $squares }. «Назад» или «Отменить» вернёт доску.
snakes-hint-start = Выберите, где начинается лифт или горка, а затем — где кончается.
snakes-hint-end = Куда ведёт переход с клетки { $from }? Для отмены выберите её ещё раз.
snakes-hint-erase = Выберите любой конец перехода, чтобы убрать его.
snakes-hint-no-start = С клетки { $square } переход начинаться не может.
example_hundred = Сто клеток
example_helpful_snake = Полезная горка
example_no_chains = Лифты не сцепляются
example_no_way = Не пройти

## The knight

knight_forms = Строки, где точка — свободная клетка, X — стенка, K — конь. Не больше { $most }×{ $most }; поиск длится до { $seconds } с.
knight_too_large = эта доска — { $rows }×{ $cols }, а песочница принимает до { $most }×{ $most }; доску побольше решит команда doska knight tour
knight_tour = { $closed ->
        [true] Замкнутый обход
       *[false] Обход
    }: { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
knight_ends = { $closed ->
        [true] Он кончается на { $last }, в одном ходе от начала на { $first }.
       *[false] Он начинается на { $first } и кончается на { $last }.
    }
knight_no_tour = { $closed ->
        [true] Замкнутого обхода нет
       *[false] Обхода нет
    }
knight_undecided = Ответ не найден
knight_dead_end = Тупик: пройдено { $visited } из { $free }
knight_blame = { $exact ->
        [tour] Правило лишь угадывает: точный метод здесь находит обход.
        [none] Правило не виновато: точный метод доказывает, что такого обхода нет.
       *[undecided] Обход при этом может существовать.
    }
knight_another_walk = Другой порядок ходов
knight-no-other-walk = Другого пути нет: на этой доске правилу не приходится выбирать из равных.
knight-cut = Часть стенок или конь оказались за краем и убраны. «Назад» или «Отменить» вернёт доску.
knight-hint-wall = Выберите клетку, чтобы поставить или убрать стенку.
knight-hint-start = Выберите клетку, с которой начнёт конь.
example_chessboard = Шахматная доска
example_pond = Вокруг пруда
example_warnsdorff = Тупик Варнсдорфа
example_wrong_colour = Не тот цвет
example_dead_ends = Два тупика
example_forced_moves = Вынужденные ходы
example_four_rows = Четыре строки

## Othello

othello_forms = Восемь строк из точек, B и W, список списков или OBF. Ниже можно указать, чей ход (color=W), или сам ход: 2 3 B.
othello_score = Фишек: чёрных { $black }, белых { $white }.
othello_is_legal = { $legal ->
        [true] Ход возможен
       *[false] Ход невозможен
    }
othello_finished = Ходов нет ни у кого
othello_moves = У { $color ->
        [B] чёрных
       *[W] белых
    } { $count ->
        [0] нет ходов
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
othello_legal_moves = Возможные ходы
othello_play = Сыграть { $square }
othello_pass = Пропустить ход
othello_unchoose = Снять выбор { $square }
othello-hint-move = Выберите клетку, чтобы проверить ход.
othello-hint-chosen = { $legal ->
        [true] Выберите { $square } ещё раз, чтобы сделать ход. Esc снимает выбор.
       *[false] Выберите { $square } ещё раз, чтобы снять выбор.
    }
othello-hint-disc = Выберите клетку, чтобы поставить или убрать фишку.
example_opening = Начало партии
example_eight_ways = Во все восемь сторон
example_near_misses = Почти ход
example_pass = Вынужденный пас
