"""Of the plain squares in reach, keeps only the furthest."""


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1
    queue, seen = [(1, 0)], {1}
    for square, throws in queue:
        if square == last:
            return throws
        landings = range(square + 1, min(square + 6, last) + 1)
        plain = [s for s in landings if cells[s] == -1]
        for end in [cells[s] for s in landings if cells[s] != -1] + plain[-1:]:
            if end not in seen:
                seen.add(end)
                queue.append((end, throws + 1))
    return -1
