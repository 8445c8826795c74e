"""Takes a row's direction from its index."""


def solve(board):
    cells = [-1]
    for index, row in reversed(list(enumerate(board))):
        cells += row[::-1] if index % 2 else row
    last = len(cells) - 1
    queue, seen = [(1, 0)], {1}
    for square, throws in queue:
        if square == last:
            return throws
        for landing in range(square + 1, min(square + 6, last) + 1):
            end = landing if cells[landing] == -1 else cells[landing]
            if end not in seen:
                seen.add(end)
                queue.append((end, throws + 1))
    return -1
