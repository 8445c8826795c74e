def solve(board: list[list[int]]) -> int:
    # en: The fewest throws from square 1 to the last square, or -1.
    # ru: Наименьшее число бросков от клетки 1 до последней или -1.
    return -1
