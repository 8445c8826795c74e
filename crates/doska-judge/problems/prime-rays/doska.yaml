function: mostFrequentPrime
params:
  mat: {type: "int[][]", rows: [1, 6], cols: [1, 6], values: [1, 9]}
returns: int
similar: [othello, crossword, cover-rows]
aliases: [Most Frequent Prime, Самое частое простое число]
mistakes:
  counts-single-digits:
    en: >-
      The primes 2, 3, 5 and 7 are counted. Only those greater than 10 should be.
    ru: >-
      Учитываются простые числа 2, 3, 5 и 7. А нужны только те, что больше 10.
  wrong-on-ties:
    en: >-
      Several primes are made equally often here, and the answer is one of them, but not the
      largest.
    ru: >-
      Несколько простых здесь получаются одинаково часто, и в ответ попало одно из них, но не
      наибольшее.
  largest-prime:
    en: >-
      The answer is the largest prime, however seldom it is made. Size only breaks a tie.
    ru: >-
      В ответ идёт наибольшее простое, как бы редко оно ни получалось. А величина важна только при
      равенстве.
  square-of-a-prime:
    en: >-
      The square of a prime, such as 49, is taken for a prime. The search for a divisor stops just
      short of the square root.
    ru: >-
      Квадрат простого числа, например 49, принимается за простое. Поиск делителя останавливается,
      чуть не дойдя до корня.
  whole-rays-only:
    en: >-
      A number is counted only when its ray reaches the edge. Every step on the way makes a number
      too.
    ru: >-
      Число учитывается, только когда луч дошёл до края. Но каждый шаг по пути тоже даёт число.
  no-diagonals:
    en: >-
      The rays run only along rows and columns. The four diagonal directions count too.
    ru: >-
      Лучи идут только вдоль строк и столбцов. А нужны ещё четыре диагональных направления.
  one-way-only:
    en: >-
      Each line is read in one direction only. Read backwards, the same digits make another number.
    ru: >-
      Каждая линия читается только в одну сторону. А в обратную те же цифры дают другое число.
  missing-direction:
    en: >-
      One of the four diagonal directions is never read.
    ru: >-
      Одно из четырёх диагональных направлений не читается.
