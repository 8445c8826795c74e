def solve(nums):
    best, run = nums[0], 0
    for number in nums:
        run = run + number
        best = max(best, run)
    return best
