def solve(nums, target):
    seen = set()
    for number in nums:
        if number <= target and target - number in seen:
            return True
        seen.add(number)
    return False
