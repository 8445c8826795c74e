package_contents = { $samples } { $samples ->
        [one] пример
        [few] примера
       *[many] примеров
    } и { $secret } { $secret ->
        [one] скрытый тест
        [few] скрытых теста
       *[many] скрытых тестов
    }
add_added = Добавлена задача { $id } ({ $title }): { $contents }. Условие покажет `doska show { $id }`.
add_updated = Обновлена задача { $id } ({ $title }): { $contents }. Условие покажет `doska show { $id }`.
add_limits = Время: { $seconds } с ({ $time }). Память: { $megabytes } МБ ({ $memory }).
add_points = Баллы: до { $most }.
add_summary = Добавлено задач: { $added } из { $total }.
add_one_name = задач здесь { $total }, а --name даёт имя только одной
remove_done = Задача { $id } удалена. Её посылки остались в истории.
export_done = Задача { $id } записана в { $folder }: { $contents }.

score_total = Баллы: { $earned }{ $most ->
        [unknown] {""}
       *[other] {" "}из { $most }
    }
