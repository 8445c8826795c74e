# The built-in problems, in the order of `doska problems --json`.
problems:
  [snakes, othello, knight, knight-walls, ponds, islands, maze-exit, two-seas, rolling-ball,
   crossword, cover-rows, prime-rays, one-repaint, three-rectangles]

# The same, from easy to hard: the order that a learner is offered them in.
course:
  [one-repaint, othello, islands, ponds, maze-exit, rolling-ball, snakes, two-seas, prime-rays,
   crossword, cover-rows, three-rectangles, knight, knight-walls]

# A keyword that is one of these ids or names is that topic, in every language.
topics:
  backtracking: {en: Backtracking, ru: Перебор с возвратом}
  bitmasks: {en: Bit masks, ru: Битовые маски}
  breadth-first-search: {en: Breadth-first search, ru: Поиск в ширину}
  depth-first-search: {en: Depth-first search, ru: Поиск в глубину}
  enumeration: {en: Enumeration, ru: Полный перебор}
  flood-fill: {en: Flood fill, ru: Заливка}
  graphs: {en: Graphs, ru: Графы}
  greedy-algorithms: {en: Greedy algorithms, ru: Жадные алгоритмы}
  matrices: {en: Matrices, ru: Матрицы}
  primes: {en: Prime numbers, ru: Простые числа}
  pruning: {en: Pruning, ru: Отсечения}
  search-from-the-border: {en: Search from the border, ru: Обход от края}
  simulation: {en: Simulation, ru: Моделирование}
  state-graphs: {en: State graphs, ru: Графы состояний}
  strings: {en: Strings, ru: Строки}
  union-find: {en: Union-find, ru: Непересекающиеся множества}
