function: maximumRows
params:
  matrix: {type: "int[][]", rows: [1, 12], cols: [1, 12], values: [0, 1]}
  numSelect: {type: int, values: [1, 12]}
returns: int
similar: [othello, three-rectangles, one-repaint]
aliases: [Maximum Rows Covered by Columns, Максимум строк покрытых столбцами]
mistakes:
  fullest-columns:
    en: >-
      The columns with the most ones are chosen. Their ones may lie in rows that stay uncovered all
      the same.
    ru: >-
      Выбираются столбцы, где больше всего единиц. Но эти единицы могут лежать в строках, которые
      всё равно останутся незакрытыми.
  lightest-rows:
    en: >-
      The rows with the fewest ones are covered first. That can use up columns with which more of
      the other rows could be covered.
    ru: >-
      Сначала закрываются строки, где меньше единиц. На это могут уйти столбцы, которыми удалось бы
      закрыть больше других строк.
  each-row-alone:
    en: >-
      Every row that could be covered by some choice is counted. They must all be covered by the
      same one.
    ru: >-
      Считается каждая строка, которую можно закрыть хоть каким-то выбором. А закрыть их нужно одним
      и тем же.
  skips-empty-rows:
    en: >-
      A row with no ones is not counted, but it is covered by any choice.
    ru: >-
      Строка без единиц не засчитывается, хотя она закрыта при любом выборе.
  any-one-covers:
    en: >-
      A row is counted as soon as one of its ones is in a chosen column. All of them have to be.
    ru: >-
      Строка засчитывается, если в выбранные столбцы попала хотя бы одна её единица. А попасть
      должны все.
  adjacent-columns:
    en: >-
      Only columns that stand side by side are tried. Any columns may be chosen.
    ru: >-
      Перебираются только столбцы, идущие подряд. А выбирать можно любые.
  rows-for-columns:
    en: >-
      The choices are listed by the number of rows, not of columns, so in a wide grid the last
      columns are never chosen.
    ru: >-
      Варианты перебираются по числу строк, а не столбцов, поэтому в широкой таблице последние
      столбцы никогда не выбираются.
  misses-last-choice:
    en: >-
      The choice of all the columns is never tried: the list of choices ends one too early.
    ru: >-
      Вариант, где выбраны все столбцы, не проверяется: перебор заканчивается на шаг раньше.
  merges-equal-rows:
    en: >-
      Equal rows are counted once. Each of them counts.
    ru: >-
      Одинаковые строки засчитываются один раз. А считать нужно каждую.
