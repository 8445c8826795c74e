function: pacificAtlantic
params:
  heights: {type: "int[][]", rows: [1, 200], cols: [1, 200], values: [0, 100000]}
returns: "int[][]"
any_order: true
similar: [ponds, islands, rolling-ball, snakes]
aliases: [Pacific Atlantic Water Flow, Тихий и Атлантический океаны, Водораздел]
mistakes:
  flat-ground-stops:
    en: >-
      Water does not flow between cells of equal height, but it should: a neighbour only has to be
      no higher.
    ru: >-
      Вода не течёт между клетками одной высоты, а должна: достаточно, чтобы сосед был не выше.
  flows-uphill:
    en: >-
      The heights are compared the wrong way round, so the water flows uphill.
    ru: >-
      Высоты сравниваются наоборот, и вода течёт в гору.
  flat-spreads-one-cell:
    en: >-
      On flat ground, a way to the sea is passed on to the next cell only. Water crosses a flat of
      any length, in any direction.
    ru: >-
      На ровном месте путь к морю передаётся только соседней клетке. А вода пересекает равнину любой
      длины и в любую сторону.
  memoised-dfs:
    en: >-
      A cell's result is remembered while an equal neighbour is still being worked out, so it misses
      the sea that this neighbour finds later.
    ru: >-
      Результат клетки запоминается, пока её равная по высоте соседка ещё не досчитана, и море,
      которое та найдёт позже, теряется.
  never-turns-back:
    en: >-
      Water is let flow only towards the sea's own sides: up and left, or down and right. A river
      may first have to lead away from its sea.
    ru: >-
      Вода течёт только в сторону своего моря: вверх и влево или вниз и вправо. Но реке может
      понадобиться сначала уйти от моря.
  missing-direction:
    en: >-
      Water never flows in one of the four directions.
    ru: >-
      Вода никогда не течёт в одном из четырёх направлений.
  negative-index:
    en: >-
      Water leaves the island on one side and comes back on the other. In Python, the index -1 is
      not an error but the last item.
    ru: >-
      Вода уходит с острова с одной стороны и возвращается с другой. В Python индекс -1 — не ошибка,
      а последний элемент.
  swaps-row-and-column:
    en: >-
      The right cells are found, but written as [col, row]. The row comes first.
    ru: >-
      Клетки найдены верно, но записаны как [столбец, строка]. Первой идёт строка.
