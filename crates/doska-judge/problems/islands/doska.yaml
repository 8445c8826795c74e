function: numIslands
params:
  grid: {type: "char[][]", rows: [1, 300], cols: [1, 300], values: "01"}
returns: int
similar: [ponds, two-seas, maze-exit, snakes]
aliases: [Number of Islands, Количество островов, Число островов]
mistakes:
  joins-corners:
    en: >-
      Cells that meet only at a corner end up in one island. Neighbours must share a side.
    ru: >-
      Клетки, которые касаются только углами, попадают в один остров. У соседей должна быть общая
      сторона.
  down-and-right-only:
    en: >-
      An island is counted once for each of its cells that has no land above it or to its left.
      Islands also bend upwards and leftwards.
    ru: >-
      Остров считается заново с каждой своей клетки, у которой нет суши сверху и слева. А острова
      загибаются и вверх, и влево.
  missing-direction:
    en: >-
      One of the four directions is never taken, so some islands fall into pieces.
    ru: >-
      Одно из четырёх направлений не проверяется, поэтому некоторые острова распадаются на части.
  negative-index:
    en: >-
      Land on opposite edges of the map is joined. In Python, the index -1 is not an error but the
      last item.
    ru: >-
      Суша на противоположных краях карты соединяется. В Python индекс -1 — не ошибка, а последний
      элемент.
  skips-first-line:
    en: >-
      The search never steps into row 0 or column 0, though both are on the map.
    ru: >-
      Обход никогда не заходит в строку 0 и столбец 0, хотя они тоже на карте.
  compares-with-number:
    en: >-
      No land is ever found. The cells hold the characters "1" and "0", which are not equal to the
      numbers 1 and 0.
    ru: >-
      Суша не находится вовсе. В клетках записаны символы "1" и "0", а они не равны числам 1 и 0.
  stale-labels:
    en: >-
      Parts of an island are merged where they meet, but earlier merges are forgotten: a label that
      has already been joined to another is still treated as its own.
    ru: >-
      Части острова сливаются там, где встречаются, но прежние слияния забываются: метка, которую
      уже присоединили к другой, всё ещё считается самостоятельной.
