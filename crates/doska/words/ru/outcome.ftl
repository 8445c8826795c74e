undecided-after = правило Варнсдорфа не нашло обход за { $attempts } { $attempts ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }
undecided_rule_out_of_time = { undecided-after }, и через { $seconds } с время вышло; обход при этом может существовать
undecided_out_of_time = время вышло через { $seconds } с; обход при этом может существовать
undecided_cancelled = поиск остановлен через { $seconds } с; обход при этом может существовать
undecided_gave_up = { undecided-after }, но он может существовать
undecided_too_large = правило Варнсдорфа держит доску в памяти и принимает не больше { $most } клеток
undecided_out_of_memory = для поиска на этой доске нужно около { $mebibytes } МиБ памяти, а система столько не даёт
