### Why a file is refused. A cause follows "line 3, column 7: ", and its hint follows the cause.

count-rows = { $rows } { $rows ->
        [one] строка
        [few] строки
       *[many] строк
    }
count-cells = { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
at_line_and_column = строка { $line }, столбец { $column }: { $cause }

## Any file

not_text = это не текст
office_file = это книга Excel, документ или архив, а не текст
office_file_hint = сохраните файл как CSV или текст
no_board = во входных данных нет доски
second_board = здесь начинается вторая доска, а нужна только одна
too_deep = скобки вложены слишком глубоко: предел — { $limit }
too_many_digits = число слишком длинное: предел — { $limit } цифр
too_many_rows = слишком много строк: предел — { $limit }
too_many_cells = в строке слишком много клеток: предел — { $limit }
too_many_puzzles = в одном файле слишком много задач: предел — { $limit }
unclosed = для { $found } нет закрывающей пары
not_a_row = здесь должна быть строка доски или конец списка, а не { $found }
elided = здесь часть доски заменена многоточием
elided_hint = NumPy и pandas сокращают большие таблицы: выведите `board.tolist()`
not_a_number = { $found } — не число
not_whole = { $found } — не точное целое число
number_too_large = число { $found } слишком велико
empty_cell = здесь пропущено значение
crowded_cell = в этой клетке больше одного символа
ragged = в этой строке { count-cells }, а должно быть { $expected }
size_rows = указан размер { $promised }, а на доске { count-rows }
size_cols = указан размер { $promised }, а в этой строке { count-cells }
spare_rows = неясно, какие из пустых строк относятся к доске; лишних строк: { $spare }
spare_rows_hint = удалите пустые строки вокруг доски
not_a_size = { $found } — не размер: укажите число строк и столбцов, например 8x8
not_a_square = { $found } — не клетка: укажите строку и столбец от 0, например 2,3, или имя, например d3

## Snakes and ladders

matrix_not_square = доска должна быть квадратной, но в ней { count-rows }, а в строке { count-cells }
short_sheet_hint = допишите недостающие строки или укажите размер n в строке над доской
size_or_row = эта строка может быть и размером доски, и её первой строкой
stray_number = это число стоит после доски и ни к чему не относится
stray_number_hint = если это ожидаемый ответ, напишите перед ним `Ответ:`
row_outside_list = эти числа похожи на строку доски, но стоят за её скобками
other_format = это не квадратная матрица; похоже на список переходов
boj_hint = укажите --format boj, а если первая строка — тоже переход, то --format jumps
hackerrank_hint = укажите --format hackerrank
jumps_hint = укажите --format jumps
matrix_hint = для матрицы укажите --format matrix
format_hint = проверьте --format: matrix, jumps, boj или hackerrank
squares_differ = в --squares указано { $option }, а клеток в матрице — { $matrix }
not_a_pair = переход — это строка из двух чисел: откуда и куда
negative_square = в списке переходов не бывает отрицательных чисел
no_count = данные кончились, а здесь должно быть количество
fewer_jumps = указано переходов: { $promised }, а дальше их только { $found }
fewer_boards = указано досок: { $promised }, а дальше их только { $found }
past_the_counts = чисел больше, чем следует из указанных количеств
start_0_hint = если фишка начинает вне доски, укажите --start 0
squares_hint = число клеток задаёт --squares
unknown_header = в заголовке { $found } не названы начало и конец перехода, поэтому первое число читается как «откуда», а второе — как «куда»
unknown_header_backwards = в заголовке { $found } назван только один конец перехода, поэтому первое число читается как «куда», а второе — как «откуда»
header_hint = назовите столбцы `откуда` и `куда`

## The knight's tour

unknown_symbol = { $found } — не свободная клетка, не стенка и не конь
unknown_symbol_hint = задайте символы доски флагами --free, --wall и --knight, например --free 0 --wall .
free_or_wall = ячейка пуста: это может быть и свободная клетка, и стенка
free_or_wall_hint = укажите --free ' ' или --wall ' '
out_of_column = клетки записаны через пробел, но эта стоит не в одном столбце с остальными
out_of_column_hint = выровняйте столбцы или обозначьте стенки каким-нибудь символом
gap_or_walls = эта пустая строка может быть и пропуском, и рядом стенок
gap_or_walls_hint = удалите её или укажите над доской число строк и столбцов
no_start = на доске нет буквы K, которая отмечает старт
no_start_hint = укажите клетку в --start или её символ в --knight; если x — свободная клетка, а точка — стенка, добавьте --free x --wall .
start_on_wall_hint = если этот символ означает свободную клетку, задайте --free и --wall
second_start = вторая буква K: конь уже стоит на клетке { $first }
start_differs = конь стоит на клетке { $marked }, а в --start указана { $option }
start_differs_hint = уберите --start или букву K
two_roles = символ { $found } указан сразу в двух из флагов --free, --wall и --knight
reserved_symbol = символ { $found } разделяет или окружает клетки и не может быть клеткой
square_off_board = клетка { $found } вне доски { $rows }×{ $cols }; строки и столбцы считаются от 0
name_needs_board = положение клетки { $found } зависит от доски: укажите строку и столбец
size_too_large = размер { $found } слишком велик: предел для стороны — { $limit }
no_answer = нечего проверять: нет ни таблицы чисел, ни пути, ни JSON
second_answer = здесь начинается второй ответ, а нужен только один
reason_in_words = причину, записанную словами, проверить нельзя
reason_in_words_hint = сохраните доказательство командой `doska knight tour --json`
answer_undecided = статус — «undecided», поэтому проверять нечего
answer_json = этот JSON не похож на ответ: { $detail }

## Othello

not_8_rows = доска должна быть 8×8, а в ней { count-rows }
not_8_cells = доска должна быть 8×8, а в этой строке { count-cells }
not_8_by_8 = доска должна быть 8×8, а указана сторона { $side }
not_64_cells = в доске, записанной в одну строку, 64 клетки, а здесь их { $cells }
not_a_disc = { $found } — не клетка: пишите `.`, B и W или `-`, X и O
two_symbols = на доске есть и { $one }, и { $other }: один из этих знаков может быть пометкой, а не фишкой
labels_out_of_order = строки должны быть пронумерованы по порядку сверху вниз: a1 находится вверху
move_off_board = { $found } — вне доски: строки и столбцы считаются от 0 до 7, имена — от a1 до h8
not_a_color = { $found } — не цвет: B означает чёрные, W — белые
not_a_field = { $found } — не строка, не столбец и не цвет: запрос выглядит так: `2 3 B`
one_too_many = значение { $found } лишнее: в строке должен быть один запрос, например `2 3 B`
queries_before_board = неясно, к какой доске это относится: пишите каждый запрос под его доской
half_a_square = для хода нужны и строка, и столбец
no_move = не указан ход
no_move_hint = добавьте под доской строку вида `2 3 B` или укажите --move и --color
no_color = не указано, чей ход
no_color_hint = укажите --color B или --color W
flag_differs = во входных данных указано { $given }, а в { $flag } — { $option }
flag_differs_hint = уберите { $flag } или удалите это значение из данных
