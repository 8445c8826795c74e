# Why the site says no, or does not start.

unknown_language = Доступные языки: { $ids }.

not_found_title = Не найдено
forbidden_title = Нет доступа
failed_title = Не получилось
to_problems = К задачам
server_failed = Сбой на сервере: { $cause }
foreign_host = У этого сайта другое имя. Откройте адрес, который напечатала команда doska serve.
foreign_origin = Запросы с других сайтов запрещены.
no_token = Откройте полный адрес с токеном: его даёт преподаватель или печатает команда doska serve. Достаточно одного раза.
wrong_token = Токен в этом адресе устарел или набран с ошибкой.
not_joined = Вы вышли. Обновите страницу, чтобы войти в класс.
not_teacher = Эта страница для преподавателя.
not_found = По этому адресу ничего нет.
busy = Очередь на проверку заполнена. Попробуйте через минуту.
too_many_jobs = Ваши прошлые запросы ещё в очереди. Дождитесь их и попробуйте снова.
too_large = Столько текста сервер не принимает.
not_understood = Сервер не понял запрос.

not_isolated = --listen недоступен: { $gaps }
bad_address = `{ $address }` — не адрес; попробуйте --listen 0.0.0.0, а порт задайте через --port
cannot_listen = не удалось открыть { $address }: { $cause }

problem_broken = Задача неисправна, и ваше решение тут ни при чём. Сообщите преподавателю.
