def solve(grid):
    squares = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    zeros = [(r, c) for r, c in squares if grid[r][c] == 0 and 0 not in grid[r][:c]]
    rows, cols = {r for r, _ in zeros}, {c for _, c in zeros}
    for r, c in squares:
        if r in rows or c in cols:
            grid[r][c] = 0
