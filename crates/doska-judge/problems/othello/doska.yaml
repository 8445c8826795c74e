function: checkMove
params:
  board: {type: "char[][]", rows: 8, cols: 8, values: ".BW"}
  row: {type: int, values: [0, 7]}
  col: {type: int, values: [0, 7]}
  color: {type: char, values: "BW"}
returns: bool
similar: [crossword, cover-rows, prime-rays, one-repaint, three-rectangles]
aliases: [reversi, check if move is legal, отелло, реверси]
engine: othello
mistakes:
  line-of-two:
    en: >-
      The solution accepts the player's own disc right next to the move. At least one disc of the
      other colour has to lie between them.
    ru: >-
      Решение засчитывает свою фишку вплотную к ходу. Между ними должна лежать хотя бы одна фишка
      соперника.
  walks-over-gap:
    en: >-
      The solution walks on over an empty square. A gap ends the line.
    ru: >-
      Решение идёт дальше через пустую клетку. На пустой клетке линия обрывается.
  walks-past-own-disc:
    en: >-
      The solution walks on past the player's own disc. The first one ends the line, whether it has
      captured anything or not.
    ru: >-
      Решение идёт дальше своей фишки. Первая же своя фишка заканчивает линию, даже если ничего не
      захвачено.
  edge-closes-line:
    en: >-
      The solution lets the edge of the board close a line. Only the player's own disc closes it.
    ru: >-
      Решение считает, что край доски замыкает линию. Замкнуть её может только своя фишка.
  gap-closes-line:
    en: >-
      The solution lets an empty square close a line. Only the player's own disc closes it.
    ru: >-
      Решение считает, что пустая клетка замыкает линию. Замкнуть её может только своя фишка.
  never-closes-line:
    en: >-
      The solution accepts any move next to a disc of the other colour. The line also has to end in
      the player's own disc.
    ru: >-
      Решение разрешает любой ход рядом с фишкой соперника. Линия должна ещё и заканчиваться своей
      фишкой.
  needs-two-discs:
    en: >-
      The solution wants two discs of the other colour in a line. One is enough.
    ru: >-
      Решение требует двух фишек соперника в линии. Достаточно одной.
  short-lines-only:
    en: >-
      The solution stops before the end of a long line. It can capture up to six discs.
    ru: >-
      Решение не доходит до конца длинной линии. В ней бывает до шести фишек соперника.
  negative-index:
    en: >-
      The solution steps off the top or the left edge and comes back on the other side: in Python,
      index -1 is the last item. Check that both indices are at least 0.
    ru: >-
      Решение выходит за верхний или левый край и возвращается с другой стороны: в Python индекс -1
      — это последний элемент. Проверяйте, что оба индекса не меньше нуля.
  wraps-at-edge:
    en: >-
      The solution carries a line over the edge of the board and on from the other side. A line
      ends at the edge.
    ru: >-
      Решение продолжает линию за краем доски, с другой её стороны. На краю линия кончается.
  stops-before-edge:
    en: >-
      The solution never looks at the squares along an edge. Indices run from 0 to 7, both
      included.
    ru: >-
      Решение не смотрит на клетки вдоль края доски. Индексы идут от 0 до 7 включительно.
  missing-direction:
    en: >-
      The solution never looks in the direction of this line. There are eight: check the list for
      one that is missing or written twice.
    ru: >-
      Решение не смотрит в направлении этой линии. Всего направлений восемь: проверьте, не пропущено
      ли одно и не записано ли какое-то дважды.
  swaps-row-and-column:
    en: >-
      The solution mixes up the row and the column. The move is at board[row][col].
    ru: >-
      Решение путает строку и столбец. Ход делается в клетку board[row][col].
