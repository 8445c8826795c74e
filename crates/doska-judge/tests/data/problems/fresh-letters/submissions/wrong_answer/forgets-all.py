def solve(s):
    seen, start, best = {}, 0, 0
    for index, letter in enumerate(s):
        if letter in seen:
            seen, start = {}, index
        seen[letter] = index
        best = max(best, index - start + 1)
    return best
