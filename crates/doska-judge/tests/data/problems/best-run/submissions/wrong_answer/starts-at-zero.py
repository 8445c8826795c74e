def solve(nums):
    best, run = 0, 0
    for number in nums:
        run = max(number, run + number)
        best = max(best, run)
    return best
