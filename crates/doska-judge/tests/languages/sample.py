class Solution:
    def walk(self, n):
        return n and self.walk(n - 1) + 1

    def probeAll(self, mode, big, half, flag, letter, text, nums, words, grid):
        if mode == 0:
            numbers = [str(it) for it in (big + 1, int(half * 4), sum(nums))]
            return (*numbers, "y" if flag else "n", letter, text, words[1], grid[1][0])
        if mode == 1:
            return [str(self.walk(big))]
        if mode == 2:
            return [str(nums[big])]  # crash
        import os
        import socket

        try:
            if mode == 3:
                open(text).read()
            if mode == 4:
                os.fork() or os._exit(0)
            if mode == 5:
                socket.socket().connect(("127.0.0.1", big))
        except PermissionError:
            return ["refused"]
        return ["done"]

    def mark(self, grid, letter):
        grid[0][1] = letter

    def pairs(self, nums):
        return ((it, -it) for it in nums)
