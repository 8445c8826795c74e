def solve(nums):
    best, run = nums[0], 0
    for number in nums:
        run = number if number < 0 else max(number, run + number)
        best = max(best, run)
    return best
