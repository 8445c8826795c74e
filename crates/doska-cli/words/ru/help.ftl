### What `--help` says. An id is the way to a thing on the command line:
###
###   doska-knight-tour-about  the command
###   doska-knight-tour--seed  its flag, or its argument by the field's name. A flag that several
###                            commands share may stand under their parent, as doska-knight--size
###   doska-knight-tour-after  the examples under it
###
### `-h` and completions show only the first line of a flag's help.

doska-about = Точные решатели трёх задач на доске и тренажёр с проверкой решений
doska--json = Печатать каждый ответ как объект JSON, по одному в строке
doska--lang = Язык условий, объяснений и ошибок [по умолчанию: как в системе]
doska--problem = Имя задачи из списка `doska problems` или путь к её папке, например ./sum
doska--language = Язык решения [по умолчанию: по расширению файла]
doska--picture = Нарисовать доску с ответом
doska-after =
    Примеры:
      echo 'board=[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]' | doska snakes solve --route
      doska knight tour --size 8x8 --start a1
      doska serve

    Коды возврата:
      0  ответ получен (-1, False и «обхода нет» — тоже ответы)
      1  то, что проверялось, неверно
      2  ошибка во входных данных или в команде
      3  за отведённое время ответ не найден
      4  сбой doska: запись файла, хранилище, проверка решений

## Snakes and ladders

doska-snakes-about = Лифты и горки (змеи и лестницы): наименьшее число бросков
doska-snakes-after =
    Примеры:
      echo 'board=[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]' | doska snakes solve
      doska snakes solve classic.txt --format jumps --start 0 --route --picture classic.svg

doska-snakes-solve-about = Вывести наименьшее число бросков до последней клетки или -1
doska-snakes-solve--file = Доска [по умолчанию: стандартный ввод]
doska-snakes-solve--route = Вывести и кратчайший маршрут, а при ответе -1 — достижимые клетки
doska-snakes-solve--format =
    Как доска записана в файле
    - matrix:     матрица n×n: список списков или строки чисел
    - jumps:      по строке ОТКУДА КУДА на переход; столбцы можно назвать в заголовке
    - boj:        как на Baekjoon: L S, затем L+S переходов
    - hackerrank: число досок; для каждой — число лифтов и лифты, число горок и горки
doska-snakes-solve--squares = Число клеток, для списка переходов [по умолчанию: 100]
doska-snakes-solve--start = Начальная клетка; при старте с 0 на клетке 1 может быть переход [по умолчанию: 1]
doska-snakes-solve--die = Число граней кубика
doska-snakes-solve-after = { doska-snakes-after }

## The knight's tour

doska-knight-about = Обход доски конём: найти обход, узнать ход или проверить ответ
doska-knight--size = Доска без стенок, вместо файла; каждая сторона до 1000000000
doska-knight--start = Клетка коня, например 7,0 или a1, если в файле нет K [по умолчанию при --size: 0,0]
doska-knight--free = Символы свободной клетки [по умолчанию: .]
doska-knight--wall = Символы стенки [по умолчанию: X#*]
doska-knight--knight = Символы начальной клетки [по умолчанию: K]
doska-knight-after =
    Пример:
      doska knight tour --size 8x8 --start a1

doska-knight-tour-about = Найти обход доски или доказать, что его нет
doska-knight-tour--file = Строки из . (свободно), X или # (стенка) и одной K (старт) [по умолчанию: стандартный ввод]
doska-knight-tour--closed = Закончить в одном ходе от начальной клетки
doska-knight-tour--path = Печатать по строке СТРОКА,СТОЛБЕЦ на ход, а не доску с номерами ходов
doska-knight-tour--explain = Если обхода нет, показать доказательство по шагам
doska-knight-tour--method =
    Как искать обход
    - auto:       точный метод: находит обход или доказывает, что его нет
    - warnsdorff: правило Варнсдорфа с перезапусками; может сдаться
doska-knight-tour--seed = Направляет поиск; с теми же данными и тем же числом обход будет тот же
doska-knight-tour--time-limit = Через сколько секунд прекратить поиск без ответа; inf — не прекращать
doska-knight-tour--attempts = При --method warnsdorff сдаться после стольких попыток
doska-knight-tour-after =
    Примеры:
      doska knight tour --size 8x8 --start a1
      doska knight tour --size 3x1000 --start 1,500 --closed --path
      printf 'K..\n.X.\n...\n' | doska knight tour

doska-knight-at-about = Узнать один ход в обходе прямоугольника, не строя остальные
doska-knight-at--size = Доска; каждая сторона до 1000000000
doska-knight-at--start = Клетка коня, например 7,0 или a1 [по умолчанию: 0,0]
doska-knight-at--square = Вывести номер хода, который ведёт на эту клетку
doska-knight-at--move = Вывести клетку этого хода; старт — это ход 1
doska-knight-at--closed = Смотреть в обходе, который кончается в одном ходе от старта
doska-knight-at-after =
    Примеры:
      doska knight at --size 8x8 --start a1 --square h8
      doska knight at --size 1000000000x1000000000 --start 0,0 --move 123456789012345678

doska-knight-check-about = Проверить обход или доказательство того, что его нет
doska-knight-check--first = Файл с доской, если она не задана через --size
doska-knight-check--second = Таблица с номерами ходов, путь или JSON команды `tour` [по умолчанию: стандартный ввод]
doska-knight-check--closed = Проверять замкнутый обход, как при "closed": true в JSON
doska-knight-check-after =
    Примеры:
      doska knight check board.txt answer.txt
      doska knight tour --size 8x8 --start a1 | doska knight check --size 8x8 --start a1

## Othello

doska-othello-about = Отелло (реверси): возможные ходы, записи партий и perft
doska-othello--color = Чей ход: B — чёрных, W — белых
doska-othello-after =
    Примеры:
      doska othello legal board.txt --move d3 --color B --explain
      doska othello replay WTH_2021.wtb

doska-othello-legal-about = Сказать, возможен ли ход: True или False
doska-othello-legal--file = Один запрос или несколько [по умолчанию: стандартный ввод]
doska-othello-legal--move = Клетка: СТРОКА,СТОЛБЕЦ от 0 или имя от a1 до h8, где a1 слева вверху
doska-othello-legal--explain = Показать доску и перевёрнутые фишки или почему не подходит каждое направление
doska-othello-legal--picture = Нарисовать доску, ход и линии, которые он переворачивает
doska-othello-legal-after =
    На входе — board=[['.', ...], ...], row=2, col=3, color='B', или восемь строк
    из ., B и W и под ними 2 3 B, или одна доска с флагами --move и --color.

    Примеры:
      doska othello legal queries.txt
      doska othello legal board.txt --move d3 --color B --explain

doska-othello-moves-about = Перечислить возможные ходы в каждой позиции
doska-othello-moves--file = Одна доска или несколько, или позиции в OBF [по умолчанию: стандартный ввод]
doska-othello-moves--picture = Нарисовать доску с возможными ходами
doska-othello-moves-after =
    Примеры:
      doska othello moves board.txt --color B
      doska othello moves problems.obf --json

doska-othello-replay-about = Проверить каждый ход в записях партий: строки ходов, PGN, GGF или WTHOR
doska-othello-replay--files = Записи в любом из форматов; формат определяется по содержимому
doska-othello-replay--all = Печатать строку и для каждой партии без нарушений
doska-othello-replay--explain = Показать доску при каждом невозможном ходе и почему не подходит каждое направление
doska-othello-replay--picture = Нарисовать позицию при первом невозможном ходе, а если его нет — конец первой партии
doska-othello-replay-after =
    Команда называет каждый невозможный ход, переходит к следующей партии и подводит итог.
    Код возврата равен 1, если партия сыграна не по правилам, обрезана или повреждена.

    Примеры:
      echo f5d6c3d3c4 | doska othello replay
      doska othello replay WTH_2021.wtb club.pgn --explain

doska-othello-perft-about = Посчитать, сколькими способами можно сыграть первые DEPTH полуходов
doska-othello-perft--depth = Число полуходов от начала, от 0 до 20. Пас — тоже полуход, а оконченная партия считается один раз
doska-othello-perft--threads = Наибольшее число потоков [по умолчанию: по одному на ядро]
doska-othello-perft-after =
    Пример:
      doska othello perft 11 --threads 1

## Practice

doska-problems-about = Перечислить задачи и отметить начатые и решённые
doska-problems-after =
    Пример:
      doska problems

doska-languages-about = Показать языки решений: какие найдены и как установить остальные
doska-languages-after =
    Пример:
      doska languages

doska-show-about = Вывести условие задачи или её разбор
doska-show--editorial = Вывести разбор решения по шагам
doska-show-after =
    Примеры:
      doska show snakes
      doska show knight --editorial --lang ru

doska-new-about = Создать файл с заготовкой решения
doska-new--file = Какой файл создать; - печатает код. Существующий файл не перезаписывается [по умолчанию: PROBLEM.py]
doska-new-after =
    Примеры:
      doska new snakes
      doska new othello Solution.java

doska-run-about = Запустить решение на первых трёх тестах или на своих данных
doska-run--file = Функция или программа на языке из списка `doska languages`
doska-run--picture = Нарисовать доску, на которой решение ошибается
doska-run--input = Свои входные данные вместо тестов; - означает стандартный ввод
doska-run-after =
    Примеры:
      doska run snakes snakes.py
      echo 'board=[[-1,-1],[-1,3]]' | doska run snakes snakes.py --input -

doska-submit-about = Проверить решение на всех тестах и сохранить его в истории
doska-submit--file = { doska-run--file }
doska-submit--picture = { doska-run--picture }
doska-submit-after =
    Пример:
      doska submit snakes snakes.py --picture smallest.svg

doska-stress-about = Найти маленький тест, на котором решение расходится с перебором
doska-stress--file = Решение: программа, которая читает стандартный ввод
doska-stress--against = Верная программа, пусть и медленная
doska-stress--generator = Программа, которая получает seed единственным аргументом и выводит тест
doska-stress--like = Создавать тесты, похожие на эти примеры или на тесты из папки
doska-stress--input = Проверить только эти тесты
doska-stress--validator = Программа, которая читает тест и завершается с кодом 0 или 42, если он допустим
doska-stress--checker = Чекер в формате Kattis или testlib, если верных ответов несколько
doska-stress--tolerance = Допустимая абсолютная или относительная погрешность чисел, например 1e-6
doska-stress--seconds = Сколько секунд искать ошибку
doska-stress--time-limit = Время решения на один тест [по умолчанию: из папки с тестами или 2]
doska-stress-after =
    Примеры:
      doska stress sol.cpp --against brute.py --like sample.in
      doska stress sol.cpp --against brute.py --generator gen.py --validator valid.py

doska-receive-about = Принимать задачи от расширения Competitive Companion и сохранять их как папки с тестами
doska-receive--port = Порт, только на этом компьютере; 0 — любой свободный
doska-receive--into = Куда записывать папки [по умолчанию: сюда]
doska-receive-after =
    Пример:
      doska receive --into contest

doska-history-about = Перечислить ваши посылки или вернуть одну из них
doska-history--problem = Перечислить посылки только по этой задаче
doska-history--source = Вывести код посылки с этим номером
doska-history--report = Вывести ещё раз результат проверки посылки с этим номером
doska-history--all = Показать и отправки без вердикта: ждущие проверки и те, что проверить не удалось
doska-history-after =
    Примеры:
      doska history snakes
      doska history --source 3 > snakes.py

## Problems of your own

doska-add-about = Добавить свои задачи: пакеты Kattis или Polygon либо просто тесты
doska-add--dir = Пакет, папка с пакетами, папка с тестами или zip-архив с любым из них
doska-add--name = Имя задачи [по умолчанию: имя папки]
doska-add--replace = Обновить задачу, добавленную под этим именем. История посылок сохранится
doska-add--each = Сделать задачу из каждой вложенной папки с тестами
doska-add--feedback = Показывать ученикам непройденный тест, по возможности уменьшенный
doska-add-after =
    Примеры:
      doska add course/sum
      doska add contest.zip
      doska add homework --each --feedback full
      doska add . --name sum --replace

doska-remove-about = Удалить добавленную задачу. Её посылки останутся в истории
doska-remove--problem = Имя из `doska problems`
doska-remove-after =
    Пример:
      doska remove sum

doska-verify-about = Проверить задачу: тесты, ответы, правила и вердикт каждого приложенного решения
doska-verify-after =
    Пример:
      doska verify ./best-run

doska-export-about = Записать задачу как пакет Kattis, для DOMjudge и других систем
doska-export--dir = Папка для пакета, новая или пустая. Другие системы допускают в её имени только a-z и 0-9
doska-export-after =
    Пример:
      doska export knight-walls contest/walls

## The site

doska-serve-about = Запустить сайт с задачами, для себя или для класса
doska-serve--port = Порт; 0 — любой свободный [по умолчанию: первый свободный начиная с 8642]
doska-serve--listen = Открыть сайт для класса на этом адресе, например 0.0.0.0
doska-serve--no-open = Не запускать браузер
doska-serve--new-tokens = Заменить ключи доступа: старые ссылки перестанут работать, и всем придётся войти заново
doska-serve-after =
    Примеры:
      doska serve
      doska serve --listen 0.0.0.0    # для класса: печатает адрес для учеников, затем для учителя

## Manuals

doska-completions-about = Вывести скрипт автодополнения для командной оболочки
doska-completions--shell = Оболочка, для которой нужен скрипт
doska-completions-after =
    Пример:
      source <(doska completions bash)

doska-man-about = Вывести справочную страницу в формате roff
doska-man-after =
    Пример:
      doska man > ~/.local/share/man/man1/doska.1
