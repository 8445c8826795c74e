def cell(grid, at, extra):
    return grid[0][0]
