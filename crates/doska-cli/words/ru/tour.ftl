tour_attempts_need_rule = --attempts работает только с --method warnsdorff
tour_bad_time_limit = --time-limit: нужно число секунд, например 10 или 0.5, а указано { $value }
tour_too_large = { $why }; уберите --method
tour_board_key = K — старт, X — стенка, . — светлая клетка, o — тёмная.
tour_try_explain = С --explain доказательство будет показано по шагам.
tour_found_on = Правило Варнсдорфа нашло этот обход с попытки № { $attempt }
tour_undecided = Не решено: { $why }. { $by_rule ->
        [true] Без --method ответ будет точным
       *[false] Попробуйте увеличить --time-limit
    }.
