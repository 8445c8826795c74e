"""Classic mistakes. Each class has a sample, a generator, a validator and two solutions.

A solution takes the input's lines, each as a list of words or numbers.
"""

import heapq
import sys
from itertools import accumulate, combinations
from random import Random


def read():
    def word(text):
        return int(text) if text.lstrip("-").isdigit() else text

    return [[word(text) for text in line.split()] for line in sys.stdin]


def generate(problem):
    for line in problem.generate(Random(int(sys.argv[1]))):
        print(*line)


def numbers(random, count, least, most):
    return [random.randint(least, most) for _ in range(count)]


def within(values, least, most):
    return all(least <= value <= most for value in values)


def is_list(lines, least, most):
    (n, *_), values = lines
    return n == len(values) > 0 and within(values, least, most)


def reach(start, near):
    """The steps from `start` to all that it reaches."""
    steps = {start: 0}
    for place in (queue := [start]):
        for other in near(place):
            if other not in steps:
                steps[other] = steps[place] + 1
                queue.append(other)
    return steps


def neighbours(edges):
    return lambda v: [a + b - v for a, b, *_ in edges if v in (a, b)]


def random_tree(random, n):
    names = random.sample(range(1, n + 1), n)
    return [(names[random.randrange(i)], names[i]) for i in range(1, n)]


def is_graph(n, m, edges):
    pairs = {frozenset(edge[:2]) for edge in edges}
    return m == len(edges) == len(pairs) and all(len(p) == 2 and within(p, 1, n) for p in pairs)


def cells(rows, letters):
    return {(r, c) for r, (row,) in enumerate(rows) for c, it in enumerate(row) if it in letters}


def is_grid(lines, letters):
    (n, m), *rows = lines
    return n == len(rows) and all(len(row) == m and set(row) <= set(letters) for (row,) in rows)


SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def touching(free, steps):
    return lambda at: [to for r, c in steps if (to := (at[0] + r, at[1] + c)) in free]


class BestRun:
    """The best sum starts at 0."""

    sample = "5\n2 -3 4 -1 2"

    def generate(random):
        n = random.randint(10, 30)
        return [n], numbers(random, n, -50, random.choice([-1, 50]))

    def valid(lines):
        return is_list(lines, -50, 50)

    def right(lines):
        sums = [0, *accumulate(lines[1])]
        return max(b - a for a, b in combinations(sums, 2))

    def wrong(lines):
        return max(accumulate(lines[1], lambda run, x: max(run + x, 0), initial=0))


class Coins:
    """The largest coin first."""

    sample = "3 11\n1 2 5"

    def generate(random):
        n = random.randint(5, 9)
        return [n, random.randint(1, 100)], [1, *sorted(random.sample(range(2, 40), n - 1))]

    def valid(lines):
        coins = lines[1]
        return is_list(lines, 1, 40) and coins[0] == 1 and coins == sorted(set(coins))

    def right(lines):
        (_, amount), coins = lines
        return reach(amount, lambda left: [left - c for c in coins if c <= left])[0]

    def wrong(lines):
        (_, amount), coins = lines
        used = 0
        for coin in sorted(coins, reverse=True):
            used, amount = used + amount // coin, amount % coin
        return used


class Overflow:
    """The sum is an `int`."""

    sample = "3\n7 1000000000 12"
    in_c = """#include <stdio.h>
int main(void) {
    unsigned n, x, sum = 0;
    for (scanf("%u", &n); n-- && scanf("%u", &x);) sum += x;
    printf("%d", (int) sum);
}"""

    def generate(random):
        n = random.randint(20, 50)
        return [n], numbers(random, n, 1, 10**9)

    def valid(lines):
        return is_list(lines, 1, 10**9)

    def right(lines):
        return sum(lines[1])


class Knapsack:
    """The best value for its weight first."""

    sample = "3 8\n3 30\n4 50\n5 60"

    def generate(random):
        n = random.randint(6, 10)
        return [n, random.randint(1, 40)], *(numbers(random, 2, 1, 20) for _ in range(n))

    def valid(lines):
        (n, room), *items = lines
        return n == len(items) and room > 0 and all(within(item, 1, 60) for item in items)

    def right(lines):
        (_, room), *items = lines
        best = [0] * (room + 1)
        for w, v in items:
            best = [max(old, best[i - w] + v) if i >= w else old for i, old in enumerate(best)]
        return best[room]

    def wrong(lines):
        (_, room), *items = lines
        total = 0
        for w, v in sorted(items, key=lambda item: -item[1] / item[0]):
            if w <= room:
                room, total = room - w, total + v
        return total


class Meetings:
    """The earliest start first."""

    sample = "3\n1 3\n4 6\n5 9"

    def generate(random):
        n = random.randint(10, 20)
        return [n], *(sorted(numbers(random, 2, 1, 100)) for _ in range(n))

    def valid(lines):
        (n,), *spans = lines
        return n == len(spans) and all(1 <= a <= b <= 100 for a, b in spans)

    def right(lines, key=lambda span: span[1]):
        taken = [0]
        for start, end in sorted(lines[1:], key=key):
            taken += [end] * (start > taken[-1])
        return len(taken) - 1

    def wrong(lines):
        return Meetings.right(lines, tuple)


class LowerBound:
    """A binary search stops at any equal item, not the first."""

    sample = "5 7\n1 3 7 10 12"

    def generate(random):
        n = random.randint(20, 50)
        return [n, random.randint(1, 30)], sorted(numbers(random, n, 1, 30))

    def valid(lines):
        return is_list(lines, 1, 30) and lines[1] == sorted(lines[1])

    def right(lines):
        return sum(value < lines[0][1] for value in lines[1])

    def wrong(lines):
        (high, wanted), values = lines
        low = 0
        while low < high and values[middle := (low + high) // 2] != wanted:
            low, high = (middle + 1, high) if values[middle] < wanted else (low, middle)
        return (low + high) // 2


class Swaps:
    """Every swap is taken to put two items of a permutation in place."""

    sample = "5\n2 1 3 5 4"

    def generate(random):
        n = random.randint(20, 50)
        return [n], random.sample(range(1, n + 1), n)

    def valid(lines):
        return sorted(lines[1]) == list(range(1, lines[0][0] + 1))

    def right(lines):
        (n,), to = lines
        return n - len({min(reach(v, lambda v: [to[v - 1]])) for v in to})

    def wrong(lines):
        return (sum(value != own for own, value in enumerate(lines[1], 1)) + 1) // 2


class RangeSums:
    """A query that starts at the first item reads the last prefix."""

    sample = "5 2\n3 8 1 9 4\n2 3\n3 5"

    def generate(random):
        n, q = numbers(random, 2, 10, 30)
        queries = (sorted(numbers(random, 2, 1, n)) for _ in range(q))
        return [n, q], numbers(random, n, 1, 99), *queries

    def valid(lines):
        (n, q), _, *queries = lines
        fit = all(1 <= a <= b <= n for a, b in queries)
        return is_list(lines[:2], 1, 99) and q == len(queries) and fit

    def right(lines):
        return [sum(lines[1][a - 1 : b]) for a, b in lines[2:]]

    def wrong(lines):
        sums = list(accumulate(lines[1]))
        return [sums[b - 1] - sums[a - 2] for a, b in lines[2:]]


class Components:
    """The graph is taken to have no cycle."""

    sample = "5 3\n1 2\n2 3\n4 5"

    def generate(random):
        n, m = random.randint(10, 20), random.randint(10, 25)
        return [n, m], *random.sample(list(combinations(range(1, n + 1), 2)), m)

    def valid(lines):
        return is_graph(*lines[0], lines[1:])

    def right(lines):
        return len({min(reach(v + 1, neighbours(lines[1:]))) for v in range(lines[0][0])})

    def wrong(lines):
        return lines[0][0] - lines[0][1]


class ShortestPath:
    """A vertex is settled when it is first reached."""

    sample = "4 4\n1 2 1\n2 4 5\n1 3 2\n3 4 9"

    def generate(random):
        n = random.randint(8, 15)
        pairs = random_tree(random, n) + [random.sample(range(1, n + 1), 2) for _ in range(n)]
        edges = [(*pair, random.randint(1, 20)) for pair in {tuple(sorted(p)) for p in pairs}]
        return [n, len(edges)], *edges

    def valid(lines):
        (n, m), *edges = lines
        is_connected = len(reach(1, neighbours(edges))) == n
        return is_graph(n, m, edges) and is_connected and within([e[2] for e in edges], 1, 20)

    def right(lines, improves=True):
        (n, _), *edges = lines
        best, queue = {1: 0}, [(0, 1)]
        while queue:
            far, v = heapq.heappop(queue)
            for to, length in [(a + b - v, w) for a, b, w in edges if v in (a, b)]:
                if to not in best or (improves and far + length < best[to]):
                    best[to] = far + length
                    heapq.heappush(queue, (far + length, to))
        return best.get(n)

    def wrong(lines):
        return ShortestPath.right(lines, improves=False)


class Diameter:
    """A tree's longest path is taken to start at vertex 1."""

    sample = "4\n1 2\n2 3\n2 4"

    def generate(random):
        n = random.randint(20, 40)
        return [n], *random_tree(random, n)

    def valid(lines):
        (n,), *edges = lines
        return is_graph(n, n - 1, edges) and len(reach(1, neighbours(edges))) == n

    def right(lines):
        steps = reach(1, neighbours(lines[1:]))
        return max(reach(max(steps, key=steps.get), neighbours(lines[1:])).values())

    def wrong(lines):
        return max(reach(1, neighbours(lines[1:])).values())


class Occurrences:
    """Matches that overlap are not counted."""

    sample = "abcab\nab"

    def generate(random):
        return (["".join(random.choices("ab", k=random.randint(*n)))] for n in [(30, 60), (1, 4)])

    def valid(lines):
        return len(lines) == 2 and all(set(word) <= set("abc") for (word,) in lines)

    def right(lines):
        (text,), (word,) = lines
        return sum(text.startswith(word, at) for at in range(len(text)))

    def wrong(lines):
        return lines[0][0].count(lines[1][0])


class Palindrome:
    """Only palindromes of odd length are looked for."""

    sample = "7\nabacaba"

    def generate(random):
        n = random.randint(20, 40)
        return [n], ["".join(random.choices("abcdef", k=n))]

    def valid(lines):
        return lines[0] == [len(lines[1][0])] and lines[1][0].islower()

    def right(lines, step=1):
        (n,), (text,) = lines
        parts = (text[a:b] for a in range(n) for b in range(a + 1, n + 1, step))
        return max(len(part) for part in parts if part == part[::-1])

    def wrong(lines):
        return Palindrome.right(lines, 2)


class Islands:
    """Corners join cells too."""

    sample = "3 4\n##..\n#..#\n...#"

    def generate(random):
        n, m = numbers(random, 2, 6, 10)
        return [n, m], *(["".join(random.choices("#.", k=m))] for _ in range(n))

    def valid(lines):
        return is_grid(lines, "#.")

    def right(lines, steps=SIDES):
        land = cells(lines[1:], "#")
        return len({min(reach(cell, touching(land, steps))) for cell in land})

    def wrong(lines):
        return Islands.right(lines, [*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1)])


class Maze:
    """A path never goes up."""

    sample = "3 4\nS..#\n.#..\n...T"

    def generate(random):
        n, m = numbers(random, 2, 6, 10)
        letters = random.sample(["S", "T", *random.choices("#...", k=n * m - 2)], n * m)
        return [n, m], *(["".join(letters[r * m : (r + 1) * m])] for r in range(n))

    def valid(lines):
        return is_grid(lines, "#.ST") and all(len(cells(lines[1:], it)) == 1 for it in "ST")

    def right(lines, steps=SIDES):
        (start,), (end,) = cells(lines[1:], "S"), cells(lines[1:], "T")
        return reach(start, touching(cells(lines[1:], ".ST"), steps)).get(end, -1)

    def wrong(lines):
        return Maze.right(lines, SIDES[:3])


class Cases:
    """The maximum of one case is kept for the next."""

    sample = "2\n3\n1 5 2\n2\n9 4"

    def generate(random):
        sizes = numbers(random, random.randint(5, 10), 5, 10)
        return [len(sizes)], *(line for n in sizes for line in ([n], numbers(random, n, 1, 99)))

    def valid(lines):
        cases = [lines[at : at + 2] for at in range(1, len(lines), 2)]
        return lines[0] == [len(cases)] and all(is_list(case, 1, 99) for case in cases)

    def right(lines):
        return [max(values) for values in lines[2::2]]

    def wrong(lines):
        return list(accumulate(Cases.right(lines), max))


class Stack:
    """`pop` takes the oldest item."""

    sample = "4\npush 3\npop\npush 5\npop"

    def generate(random):
        n = random.randint(20, 40)
        return [n], *(random.choice([["pop"], ["push", random.randint(1, 99)]]) for _ in range(n))

    def valid(lines):
        is_known = all(it == ["pop"] or (it[0] == "push" and it[1] > 0) for it in lines[1:])
        return lines[0] == [len(lines) - 1] and is_known

    def right(lines, end=-1):
        stack, taken = [], []
        for _, *value in lines[1:]:
            stack += value
            taken += [stack.pop(end)] if stack and not value else []
        return taken

    def wrong(lines):
        return Stack.right(lines, 0)
