function: nearestExit
params:
  maze: {type: "char[][]", rows: [1, 100], cols: [1, 100], values: ".+"}
  entrance: {type: "int[]", square_of: maze}
returns: int
similar: [snakes, rolling-ball, islands, ponds]
aliases: [Nearest Exit from Entrance in Maze, Ближайший выход из лабиринта]
mistakes:
  entrance-is-exit:
    en: >-
      An entrance on the border is taken for an exit, but it never counts as one.
    ru: >-
      Вход на краю принимается за выход, а он выходом не считается.
  returns-to-entrance:
    en: >-
      The search steps away from an entrance on the border, comes back, and takes it for an exit.
    ru: >-
      Поиск отходит от входа на краю, возвращается и принимает его за выход.
  one-step-too-many:
    en: >-
      Every way out is one step too long. Standing on the entrance is not a step, and there is no
      step off the grid.
    ru: >-
      Каждый путь на один шаг длиннее, чем нужно. Стоять на входе — не шаг, и за край шагать тоже не
      надо.
  one-step-too-few:
    en: >-
      Every way out is one step too short. The step onto the exit counts too.
    ru: >-
      Каждый путь на один шаг короче, чем нужно. Шаг на сам выход тоже считается.
  counts-visits:
    en: >-
      The count grows with every cell that the search looks at, even in corridors that are not on
      the way out.
    ru: >-
      Счётчик растёт с каждой просмотренной клеткой, даже в коридорах, которые не лежат на пути к
      выходу.
  misses-a-side:
    en: >-
      Exits on one of the four sides of the maze are not noticed.
    ru: >-
      Выходы на одной из четырёх сторон лабиринта остаются незамеченными.
  steps-diagonally:
    en: >-
      The way out cuts corners. A step goes up, down, left or right only.
    ru: >-
      Путь срезает углы. Шагать можно только вверх, вниз, влево и вправо.
  memoised-dfs:
    en: >-
      A cell's distance is remembered while some of its neighbours are closed to the search. In a
      maze with a loop, that value can be too large, and it is never corrected.
    ru: >-
      Расстояние от клетки запоминается, пока часть её соседей закрыта для поиска. В лабиринте с
      петлёй оно может оказаться завышенным и уже не исправляется.
  longer-way:
    en: >-
      The search finds a way out, but not the shortest. It settles on a cell or an exit before it
      has tried the shorter ways there, as a depth-first search does.
    ru: >-
      Поиск находит путь к выходу, но не кратчайший. Он принимает решение о клетке или выходе, не
      проверив более короткие пути, — так бывает при поиске в глубину.
