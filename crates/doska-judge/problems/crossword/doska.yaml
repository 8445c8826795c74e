function: placeWordInCrossword
params:
  board:
    type: "char[][]"
    rows: [1, 200000]
    cols: [1, 200000]
    cells: 200000
    values: " #abcdefghijklmnopqrstuvwxyz"
  # Its length depends on the board, so rules.py bounds it.
  word: {type: string, values: abcdefghijklmnopqrstuvwxyz}
returns: bool
similar: [othello, prime-rays, one-repaint]
aliases: [Check if Word Can Be Placed In Crossword, Можно ли вписать слово в кроссворд]
mistakes:
  forwards-only:
    en: >-
      The word is written only rightwards and downwards. It may also run right to left, or upwards.
    ru: >-
      Слово записывается только слева направо и сверху вниз. А можно ещё справа налево и снизу
      вверх.
  rows-only:
    en: >-
      Only the rows are searched. A slot may also lie in a column.
    ru: >-
      Просматриваются только строки. А ячейка может лежать и в столбце.
  slot-too-long:
    en: >-
      The word is let into a slot that is longer than itself. It needs a black cell or the edge at
      both of its ends.
    ru: >-
      Слово попадает в ячейку, которая длиннее его. А с обоих его концов должна быть чёрная клетка
      или край.
  letter-ends-slot:
    en: >-
      A letter just before or after the word is taken for the end of its slot. Only a black cell or
      the edge ends a slot.
    ru: >-
      Буква прямо перед словом или после него принимается за конец ячейки. Ячейку ограничивает
      только чёрная клетка или край.
  ignores-letters:
    en: >-
      Any slot of the right length is taken, even where its letters differ from the word's.
    ru: >-
      Годится любая ячейка нужной длины, даже если её буквы не совпадают с буквами слова.
  mixes-directions:
    en: >-
      Some letters are matched with the word read forwards and others with it read backwards. The
      whole word runs one way.
    ru: >-
      Одни буквы сверяются со словом в прямом порядке, а другие — в обратном. Но всё слово
      записывается в одну сторону.
  misses-last-slot:
    en: >-
      A slot that ends at the right or bottom edge, with no black cell after it, is never checked.
    ru: >-
      Ячейка, которая упирается в правый или нижний край, а не в чёрную клетку, не проверяется.
  one-letter-word:
    en: >-
      A word of one letter gets a rule of its own, and that rule is wrong. One cell is a slot if it
      is closed at both ends in its row, or at both ends in its column.
    ru: >-
      Для слова из одной буквы действует особое правило, и оно неверно. Одна клетка — это ячейка,
      если она закрыта с обоих концов в своей строке или с обоих концов в своём столбце.
