# The built-in problems, in the order of `doska problems --json`.
problems: [snakes, othello, knight, knight-walls]

# A keyword that is one of these ids or names is that topic, in every language.
topics:
  backtracking: {en: Backtracking, ru: Перебор с возвратом}
  breadth-first-search: {en: Breadth-first search, ru: Поиск в ширину}
  graphs: {en: Graphs, ru: Графы}
  greedy-algorithms: {en: Greedy algorithms, ru: Жадные алгоритмы}
  matrices: {en: Matrices, ru: Матрицы}
  pruning: {en: Pruning, ru: Отсечения}
  simulation: {en: Simulation, ru: Моделирование}
