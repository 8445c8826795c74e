function: minimumSum
params:
  grid: {type: "int[][]", rows: [1, 30], cols: [1, 30], values: [0, 1]}
returns: int
similar: [othello, cover-rows, islands]
aliases: [Find the Minimum Area to Cover All Ones II, Минимальная площадь покрытия всех единиц]
mistakes:
  parallel-cuts-only:
    en: >-
      The three rectangles are always stacked, or always side by side. Two of them may also stand
      side by side, with the third across both.
    ru: >-
      Три прямоугольника всегда стоят друг над другом или все в ряд. А два из них могут стоять
      рядом, тогда как третий тянется вдоль обоих.
  no-parallel-cuts:
    en: >-
      Three rectangles in a row, or three stacked one above another, are never tried.
    ru: >-
      Не проверяется случай, когда три прямоугольника стоят в ряд или друг над другом.
  missing-layout:
    en: >-
      Two rectangles side by side with the third across both are tried, but not with the third on
      each of the four sides.
    ru: >-
      Случай, когда два прямоугольника стоят рядом, а третий тянется вдоль обоих, проверяется не для
      всех четырёх положений третьего.
  greedy-cuts:
    en: >-
      The first cut is the one that is best by itself. A worse first cut can allow a much better
      second one.
    ru: >-
      Первым делается разрез, который лучше всех сам по себе. Но после худшего первого разреза
      второй может оказаться намного выгоднее.
  ones-in-a-line:
    en: >-
      Ones that lie in a single row or column are taken to cost only their number. Three rectangles
      may still have to cover zeros between them.
    ru: >-
      Считается, что единицы в одной строке или одном столбце стоят ровно столько, сколько их. Но
      трём прямоугольникам может понадобиться накрыть и нули между ними.
  sides-one-short:
    en: >-
      A rectangle's sides come out one cell short. From row 2 to row 4 there are three rows, not
      two.
    ru: >-
      Стороны прямоугольника выходят на клетку короче. Со строки 2 по строку 4 — три строки, а не
      две.
