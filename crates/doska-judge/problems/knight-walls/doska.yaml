function: knightTour
params:
  board: {type: "string[]", rows: [1, 20], cols: [1, 20], values: ".XK"}
returns: "int[][]"
aliases: [holy knight's tour, chess, ход коня, обход конём, шахматы]
engine: knight-walls
mistakes:
  warnsdorff-alone:
    en: >-
      The knight follows Warnsdorff's rule into a dead end. On some boards every tour has to break
      that rule, so restarts will not help: undo moves and try the others.
    ru: >-
      Конь идёт по правилу Варнсдорфа и заходит в тупик. На некоторых досках любой обход нарушает
      это правило, и перезапуски не помогут: нужно отменять ходы и пробовать другие.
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
