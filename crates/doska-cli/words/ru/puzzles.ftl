### What the commands of the three puzzles say beside the engine's own words.

snakes_route_too_long = { $error }; без --route будет выведено их число
snakes_roll = бросок
snakes_ladder_to = лифт на
snakes_snake_to = горка на
snakes_reachable = достижимые клетки

knight_no_such_move = --move: нужен номер хода от 1 до { $last }, а указано { $found }
knight_both_on_stdin = доску и ответ нельзя одновременно читать со стандартного ввода
knight_checked_tour = обход из { $squares } { $squares ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }
knight_checked_closed_tour = замкнутый { knight_checked_tour }
knight_checked_proof = доказано, что обхода нет
knight_checked_closed_proof = доказано, что замкнутого обхода нет
knight_attempts = { $count } { $count ->
        [one] попытка
        [few] попытки
       *[many] попыток
    }
knight_branches = { $count } { $count ->
        [one] ветка
        [few] ветки
       *[many] веток
    }
knight_searching = Поиск: { $seconds } с, { $tried }. Ctrl-C — остановить.
knight_searching_until = Поиск: { $seconds } из { $limit } с, { $tried }. Ctrl-C — остановить.

replay-games = { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }
replay-moves = { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
replay-passes = { $passes } { $passes ->
        [one] пас
        [few] паса
       *[many] пасов
    }
replay_totals = { replay-games }: по правилам — { $legal }, с нарушением — { $illegal }; { replay-moves }, { replay-passes }.
replay_results = Итоги: { $counts }.
replay_black_won = побед чёрных — { $count }
replay_white_won = побед белых — { $count }
replay_drawn = ничьих — { $count }
replay_unfinished = не доиграно — { $count }
replay_left_out = Не проверено: { $counts }.
replay_foreign = на другой доске или в другую игру — { $count }
replay_truncated = обрезано — { $count }
replay_damaged = повреждено — { $count }
