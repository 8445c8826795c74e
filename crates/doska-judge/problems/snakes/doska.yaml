function: snakesAndLadders
params:
  board: {type: "int[][]", rows: [2, 20], square: true, values: [-1, 400]}
returns: int
similar: [ponds, islands, maze-exit, two-seas, rolling-ball]
aliases: [snakes and ladders, chutes and ladders, bfs, змеи и лестницы, змейки, лестница]
engine: snakes
mistakes:
  chains-jumps:
    en: >-
      The solution follows a jump at the far end of another jump. One throw takes one jump at most.
      Where jumps lead in a circle, following them never ends.
    ru: >-
      Решение продолжает путь, если в конце лифта или горки начинается ещё один переход. За один
      бросок срабатывает не больше одного. А если переходы ведут по кругу, идти по ним можно
      бесконечно.
  optional-jumps:
    en: >-
      The solution lets the piece stay on a square that holds a jump. The jump has to be taken,
      even if it is a snake.
    ru: >-
      Решение позволяет фишке остаться на клетке с лифтом или горкой. Переход обязателен, даже если
      это горка.
  ignores-snakes:
    en: >-
      The solution treats a square with a snake as a plain one. Snakes have to be taken.
    ru: >-
      Решение считает клетку с горкой обычной. С горки фишка обязана съехать.
  ignores-jumps-to-start:
    en: >-
      The solution misses a snake that leads to square 1. If you count squares from 0, that square
      is 0, and it is easy to mistake for "no jump".
    ru: >-
      Решение не замечает горку, ведущую на клетку 1. При нумерации с нуля это клетка 0, и её легко
      принять за отсутствие перехода.
  five-faces:
    en: >-
      The solution never throws a six. Check where the range of throws ends.
    ru: >-
      Решение никогда не выбрасывает шестёрку. Проверьте, где кончается диапазон бросков.
  seven-faces:
    en: >-
      The solution can throw a seven. Check where the range of throws ends.
    ru: >-
      Решение может выбросить семёрку. Проверьте, где кончается диапазон бросков.
  throws-zero:
    en: >-
      The solution can throw a zero, and so take the jump on the square where the piece already
      stands. Throws run from 1 to 6.
    ru: >-
      Решение может выбросить ноль и уйти по переходу с клетки, где фишка уже стоит. На кубике
      выпадает от 1 до 6.
  counts-squares:
    en: >-
      The answer is one too large: it counts the squares on the route, not the throws.
    ru: >-
      Ответ на единицу больше нужного: посчитаны клетки маршрута, а не броски.
  misses-last-throw:
    en: >-
      The answer is one too small: the last throw is not counted.
    ru: >-
      Ответ на единицу меньше нужного: не посчитан последний бросок.
  direction-from-top:
    en: >-
      The solution takes a row's direction from its index in the matrix, which works only for odd
      n. Count rows from the bottom: the bottom row runs left to right.
    ru: >-
      Решение определяет направление строки по её индексу в матрице, а это верно только при нечётном
      n. Считайте строки снизу: нижняя идёт слева направо.
  direction-for-even-side:
    en: >-
      The solution takes a row's direction from its index in the matrix, which works only for even
      n. Count rows from the bottom: the bottom row runs left to right.
    ru: >-
      Решение определяет направление строки по её индексу в матрице, а это верно только при чётном
      n. Считайте строки снизу: нижняя идёт слева направо.
  no-zigzag:
    en: >-
      The solution numbers every row left to right. Every second row runs right to left.
    ru: >-
      Решение нумерует все строки слева направо. Каждая вторая строка идёт справа налево.
  mirrored:
    en: >-
      The solution starts numbering at the bottom right. Square 1 is at the bottom left.
    ru: >-
      Решение начинает нумерацию с правого нижнего угла. Клетка 1 — в левом нижнем.
  upside-down:
    en: >-
      The solution starts numbering in the top row. Square 1 is in the last row of the matrix.
    ru: >-
      Решение начинает нумерацию с верхней строки. Клетка 1 — в последней строке матрицы.
  greedy:
    en: >-
      The solution always takes the throw that gets furthest. A shorter throw can lead to a better
      ladder, so every throw has to be tried.
    ru: >-
      Решение всегда выбирает бросок, который уводит дальше всех. Короткий бросок может привести к
      лучшему лифту, поэтому перебирать нужно все.
  stack-for-queue:
    en: >-
      The solution takes the newest square from its list, so it finds a route, but not the
      shortest. Take the oldest: use a queue.
    ru: >-
      Решение берёт из списка последнюю добавленную клетку и находит не самый короткий маршрут.
      Брать нужно самую раннюю: используйте очередь.
  forward-only:
    en: >-
      The solution never goes on from the bottom of a snake, as in a single pass over the squares.
      The best route may slide down a snake to reach a ladder.
    ru: >-
      Решение не продолжает путь от подножия горки — так бывает при одном проходе по клеткам. Лучший
      маршрут может съехать с горки, чтобы попасть на лифт.
  memoised-dfs:
    en: >-
      The solution remembers a square's result while a square that it depends on is still being
      worked out. Snakes make cycles, so that result can be wrong. Search in breadth.
    ru: >-
      Решение запоминает ответ для клетки, пока не досчитана другая, от которой он зависит. Горки
      образуют циклы, и такой ответ бывает неверным. Нужен поиск в ширину.
  mixes-up-seen:
    en: >-
      The solution keeps the squares that a throw lands on and the squares where a move ends in one
      "seen" set. Landing on a square fires its jump and arriving by a jump does not, so test and
      mark the same one of the two.
    ru: >-
      Решение хранит в одном множестве посещённых и клетки, куда попал бросок, и клетки, где
      закончился ход. После броска переход срабатывает, а после перехода — нет, поэтому проверять и
      помечать нужно что-то одно.
  depth-limit:
    en: >-
      The solution gives up after a fixed number of throws. A game can take almost as many throws
      as there are squares.
    ru: >-
      Решение сдаётся после фиксированного числа бросков. А их может понадобиться почти столько же,
      сколько клеток на доске.
