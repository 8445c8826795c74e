function: solve
params:
  board: {type: "char[][]", rows: [1, 200], cols: [1, 200], values: "XO"}
changes: board
similar: [islands, two-seas, maze-exit, snakes]
aliases: [Surrounded Regions, Окружённые области, Окружённые регионы]
mistakes:
  not-in-place:
    en: >-
      The field is the same after the call as before it. A new grid, whether returned or assigned to
      the name board, does not change the one that was passed in.
    ru: >-
      После вызова поле осталось прежним. Новая таблица не меняет переданную, даже если вернуть её
      или присвоить имени board.
  border-cells-only:
    en: >-
      Only the water on the border itself is kept. A pond that reaches the border stays whole, with
      its inner cells.
    ru: >-
      Сохраняется только вода на самом краю. Но пруд, который выходит на край, остаётся целиком,
      вместе с внутренними клетками.
  single-cells-only:
    en: >-
      A cell is drained only if its four neighbours are dry, so an enclosed pond of two cells or
      more stays.
    ru: >-
      Клетка осушается, только если все четыре её соседа — суша, поэтому замкнутый пруд из двух и
      более клеток остаётся.
  joins-corners:
    en: >-
      Water passes between cells that meet only at a corner. Cells of one pond must share a side.
    ru: >-
      Вода проходит между клетками, которые касаются только углами. У клеток одного пруда должна
      быть общая сторона.
  misses-a-side:
    en: >-
      One of the four sides of the field is not treated as the border, so ponds that reach only that
      side are drained.
    ru: >-
      Одна из четырёх сторон поля не считается краем, поэтому пруды, которые выходят только на неё,
      осушаются.
  missing-direction:
    en: >-
      A pond is never followed in one of the four directions, so a part of it is cut off and
      drained.
    ru: >-
      Обход пруда никогда не идёт в одном из четырёх направлений, поэтому часть пруда отрезается и
      осушается.
  stops-early:
    en: >-
      The search of a pond ends as soon as it meets the border. The part that it has not visited is
      later taken for a pond of its own, and drained.
    ru: >-
      Обход пруда прерывается, как только доходит до края. Непосещённая часть потом принимается за
      отдельный пруд и осушается.
  leaves-marks:
    en: >-
      The field ends up with letters other than X and O: temporary marks are left in it.
    ru: >-
      В конце на поле есть не только X и O: на нём остались временные пометки.
