def solve(nums, target):
    seen = set()
    for number in set(nums):
        if target - number in seen:
            return True
        seen.add(number)
    return False
