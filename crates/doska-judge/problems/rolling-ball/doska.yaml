function: hasPath
params:
  maze: {type: "int[][]", rows: [1, 100], cols: [1, 100], values: [0, 1]}
  start: {type: "int[]", square_of: maze}
  destination: {type: "int[]", square_of: maze}
returns: bool
similar: [maze-exit, snakes, two-seas]
aliases: [The Maze, Шарик в лабиринте, Лабиринт]
mistakes:
  rolls-over-target:
    en: >-
      Rolling over the destination is taken for success. The ball has to stop on it.
    ru: >-
      Шарику засчитывается то, что он прокатился через цель. А он должен на ней остановиться.
  stops-anywhere:
    en: >-
      The ball stops and turns where no wall stops it. Either it moves one cell at a time, or it
      takes the marks on visited cells for walls.
    ru: >-
      Шарик останавливается и поворачивает там, где стены нет. Либо он ходит по одной клетке, либо
      принимает за стены пометки на посещённых клетках.
  marks-passed-cells:
    en: >-
      A cell that the ball has rolled over counts as visited, so a later stop on it goes unnoticed.
    ru: >-
      Клетка, через которую шарик прокатился, считается посещённой, и если позже он на ней
      остановится, это останется незамеченным.
  keeps-rolling-position:
    en: >-
      Each of the four pushes starts where the one before it ended, not from the stop that is being
      tried.
    ru: >-
      Каждый из четырёх толчков начинается там, где закончился предыдущий, а не с той остановки, из
      которой мы ходим.
  missing-direction:
    en: >-
      The ball is never pushed in one of the four directions.
    ru: >-
      Шарик никогда не толкают в одном из четырёх направлений.
  negative-index:
    en: >-
      The top and left edges do not stop the ball. In Python, the index -1 is not an error but the
      last item.
    ru: >-
      Верхний и левый края не останавливают шарик. В Python индекс -1 — не ошибка, а последний
      элемент.
  list-is-not-tuple:
    en: >-
      The destination is never recognised. It comes as a list, and in Python a list is not equal to
      a tuple of the same numbers.
    ru: >-
      Цель не распознаётся вовсе. Она передаётся списком, а в Python список не равен кортежу из тех
      же чисел.
