difficulty_easy = лёгкая
difficulty_medium = средняя
difficulty_hard = сложная

heading_example = Пример { $number }
heading_constraints = Ограничения
heading_solution = Как оформить решение
heading_about_sample = О примере { $number }

describe_between = от { $least } до { $most }
describe_square = клетка `[строка, столбец]` в `{ $grid }`, счёт с нуля
describe_rows = строк: { $range }
describe_cols = столбцов: { $range }
describe_as_many_cols = столбцов столько же
describe_length = длина { $range }
describe_item_length = длина каждой строки { $range }
describe_cells = клеток не больше { $most }
describe_values = значения { $range }
describe_letters = символы `` { $letters } ``

describe_function = Напишите метод `{ $function }` класса `Solution`, как в заготовке, или на Python обычную функцию `solve({ $names })`.
describe_changes = Функция меняет `{ $name }` на месте и ничего не возвращает.
describe_any_order = Элементы ответа могут идти в любом порядке.
describe_tolerance = Допускается абсолютная или относительная погрешность { $tolerance }.
describe_or_program = Можно написать и программу.
describe_program = Программа читает аргументы по порядку:
describe_truth = `True` или `False`
describe_one_line = одна строка
describe_spaced_line = одна строка, элементы через пробел
describe_lines = по строке на каждый ряд, символы без пробелов
describe_spaced_lines = по строке на каждый ряд, элементы через пробел
describe_after_length = строка с длиной, затем { $layout }
describe_after_sides = строка с числом рядов и столбцов, затем { $layout }
describe_answer = Ответ печатается без размеров: { $layout }.

outline_grid = Размер `{ $name }` — { $rows }×{ $cols }.
outline_length = Длина `{ $name }` — { $length }.

scene_expected = Ожидалось
scene_given = Ответ решения
scene_differs = здесь ответы расходятся
