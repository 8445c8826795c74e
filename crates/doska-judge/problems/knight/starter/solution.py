def solve(board: list[str]) -> list[list[int]]:
    grid = [[0] * len(line) for line in board]
    # en: Number the squares in the order of the tour, from 1 on the square K.
    # ru: Пронумеруйте клетки в порядке обхода, начиная с 1 на клетке K.
    return grid
