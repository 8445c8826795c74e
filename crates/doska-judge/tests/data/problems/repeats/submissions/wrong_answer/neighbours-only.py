def solve(nums):
    seen, found = set(), []
    for number in nums:
        if number in seen and number not in found:
            found.append(number)
        seen = {number}
    return found
