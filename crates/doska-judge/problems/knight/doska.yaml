function: knightTour
params:
  board: {type: "string[]", rows: [1, 100], cols: [1, 100], values: ".K"}
returns: "int[][]"
aliases: [knight's tour, chess, Warnsdorff, ход коня, обход конём, шахматы, Варнсдорф]
engine: knight
mistakes:
  no-restarts:
    en: >-
      The knight follows Warnsdorff's rule into a dead end and stays there. The rule leaves ties,
      and no one order of moves breaks them well everywhere: shuffle and start again.
    ru: >-
      Конь идёт по правилу Варнсдорфа, заходит в тупик и там остаётся. Лучших ходов бывает
      несколько, и ни один порядок не годится для всех досок: перемешайте ходы и начните заново.
  counts-from-zero:
    en: >-
      The tour is right, but its moves are numbered from 0. The start is number 1.
    ru: >-
      Обход верный, но ходы пронумерованы с нуля. На начальной клетке должна стоять 1.
  marks-walls:
    en: >-
      The tour is right, but the walls hold a leftover mark. They should hold 0.
    ru: >-
      Обход верный, но на стенках осталась пометка. Там должен стоять 0.
  ignores-start:
    en: >-
      The grid is a tour, but from the wrong square. It has to start where the K is.
    ru: >-
      Это обход, но не с той клетки. Он должен начинаться там, где стоит K.
