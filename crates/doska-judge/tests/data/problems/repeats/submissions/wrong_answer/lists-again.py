def solve(nums):
    seen, found = set(), []
    for number in nums:
        if number in seen:
            found.append(number)
        seen.add(number)
    return found
