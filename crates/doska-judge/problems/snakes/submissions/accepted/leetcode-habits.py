"""Imports nothing, prints as it goes, and changes its argument."""

# ruff: noqa: F821, N802


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        board.reverse()
        for row in board[1::2]:
            row.reverse()
        queue, throws = deque([0]), {0: 0}
        while queue:
            square = queue.popleft()
            print("at", square)
            for landing in range(square + 1, min(square + 7, n * n)):
                jump = board[landing // n][landing % n]
                end = landing if jump == -1 else jump - 1
                if end not in throws:
                    throws[end] = throws[square] + 1
                    queue.append(end)
        return throws.get(n * n - 1, -1)
