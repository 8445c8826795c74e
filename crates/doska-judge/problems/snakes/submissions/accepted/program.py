"""Breadth-first search, as a program."""

n = int(input())
cells = [-1]
for level, line in enumerate(reversed([input() for _ in range(n)])):
    cells += [int(word) for word in line.split()][:: -1 if level % 2 else 1]
queue, throws = [1], {1: 0}
for square in queue:
    for landing in range(square + 1, min(square + 6, n * n) + 1):
        end = landing if cells[landing] == -1 else cells[landing]
        if end not in throws:
            throws[end] = throws[square] + 1
            queue.append(end)
print(throws.get(n * n, -1))
