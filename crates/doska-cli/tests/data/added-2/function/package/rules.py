def valid(grid, at, extra):
    return extra == 0
