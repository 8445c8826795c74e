def solve(nums, target):
    seen = set()
    for number in nums:
        if target - number in seen:
            return True
        seen.add(number)
    return False
