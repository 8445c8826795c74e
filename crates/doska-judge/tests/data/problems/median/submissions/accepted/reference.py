def solve(nums):
    nums = sorted(nums)
    return (nums[len(nums) // 2] + nums[(len(nums) - 1) // 2]) / 2
