def solve(nums):
    seen, found = set(), []
    for number in nums:
        if abs(number) in seen and number not in found:
            found.append(number)
        seen.add(abs(number))
    return found
