def cell(grid, at, extra):
    return grid[at[0]][at[1]]
