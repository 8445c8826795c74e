# `doska history`, and submissions that have no verdict.

no_such_submission = у вас нет отправки { $id }; номера покажет `doska history`
no_submissions = Отправок пока нет.
more_without_verdict = Отправок без вердикта: { $count }; причину покажет `doska history --all`.
column_number = №
column_when = Когда
column_submitted_to = Задача
column_written_in = Язык
column_tests = Тесты
column_verdict = Вердикт
state_waiting = ждёт проверки
state_failed = не проверена: { $fault }
verdict_with_points = { $verdict }, баллы: { $score }{ $most ->
        [unknown] {""}
       *[other] {" "}из { $most }
    }
verdict_on_extra = { $verdict } на дополнительном тесте
still_waiting = у отправки { $id } ещё нет вердикта; прерванные отправки проверит `doska serve`
was_not_judged = отправка { $id } сохранена, но не проверена: { $fault }
judged_now = Отправка { $id } проверена: { $verdict }
