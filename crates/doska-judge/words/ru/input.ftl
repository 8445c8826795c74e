input_too_long = после последнего аргумента осталось лишнее: { $found }
input_too_short = данные закончились раньше, чем `{ $name }`
input_bad_size = здесь нужен размер `{ $name }`, а не { $found }
input_bad_row = в этой строке `{ $name }` { $length ->
        [one] должен быть { $length } символ
        [few] должно быть { $length } символа
       *[many] должно быть { $length } символов
    }, а не { $found }
input_misfit = `{ $name }` имеет тип { $kind }, и { $found } ему не подходит
input_bad_literal = не удалось прочитать `{ $name }` начиная с { $found }; пишите как в Python или JSON: элементы через запятую, текст в кавычках
input_unknown_name = аргумента `{ $name }` нет; есть аргументы { $names }
input_twice = аргумент `{ $name }` указан дважды
input_missing = не хватает аргумента `{ $name }`

bounds_length = длина `{ $name }` равна { $found }, а в этой задаче она от { $least } до { $most }
bounds_item_length = в `{ $name }` есть строка длины { $found }, а в этой задаче длина от { $least } до { $most }
bounds_rows = число строк в `{ $name }` равно { $found }, а в этой задаче оно от { $least } до { $most }
bounds_cols = число столбцов в `{ $name }` равно { $found }, а в этой задаче оно от { $least } до { $most }
bounds_value = в `{ $name }` стоит { $value }, а в этой задаче значения от { $least } до { $most }
bounds_letter = в `{ $name }` стоит { $value }, а в этой задаче допустимы только символы { $allowed }
bounds_blank = в `{ $name }` стоит { $value }, а в этой задаче такой символ недопустим
bounds_ragged = строка { $row } в `{ $name }` имеет длину { $found }, а строка 0 — длину { $cols }
bounds_not_square = размер `{ $name }` — { $rows }×{ $cols }, а нужна квадратная таблица
bounds_cells = размер `{ $name }` — { $rows }×{ $cols }, а в этой задаче клеток не больше { $most }
bounds_square = `{ $name }` равно { $value }, а в `{ $grid }` размера { $rows }×{ $cols } такой клетки нет; строки и столбцы считаются с 0
