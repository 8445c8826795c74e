def solve(board: list[list[str]], row: int, col: int, color: str) -> bool:
    # en: Does a disc of this colour on (row, col) capture a line?
    # ru: Захватит ли линию фишка этого цвета на клетке (row, col)?
    return False
