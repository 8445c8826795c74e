function: canMakeSquare
params:
  grid: {type: "char[][]", rows: 3, cols: 3, values: "BW"}
returns: bool
similar: [othello, crossword, cover-rows]
aliases: [Make a Square with the Same Color, Квадрат одного цвета]
mistakes:
  must-repaint:
    en: >-
      A square that is one colour already is not counted. You may repaint one cell, but you do not
      have to.
    ru: >-
      Квадрат, который уже одноцветный, не засчитывается. Перекрасить одну клетку можно, но не
      обязательно.
  never-repaints:
    en: >-
      Only a square that is one colour already is found. One cell may be repainted first.
    ru: >-
      Находится только квадрат, который уже одноцветный. А перед этим можно перекрасить одну клетку.
  one-colour-only:
    en: >-
      Squares of only one of the two colours are looked for. Both black and white will do.
    ru: >-
      Ищутся квадраты только одного из двух цветов. А подходит и чёрный, и белый.
  keeps-first-cell:
    en: >-
      A square's colour is taken from its top left cell, but that may be the very cell to repaint.
    ru: >-
      Цвет квадрата определяется по его левой верхней клетке, а перекрасить может понадобиться как
      раз её.
  first-square-only:
    en: >-
      The answer is decided by the top left square alone. There are three more to try.
    ru: >-
      Ответ определяется по одному левому верхнему квадрату. А проверить нужно ещё три.
  two-repaints:
    en: >-
      A square with two cells of each colour is accepted, but it would take two repaints.
    ru: >-
      Засчитывается квадрат, где клеток каждого цвета по две, хотя для него нужны две перекраски.
