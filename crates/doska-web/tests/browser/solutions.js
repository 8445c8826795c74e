// Solutions to `snakes`, as learners write them.

const flatten = `
    n = len(board)
    cells = [0]
    for i, row in enumerate(reversed(board)):
        cells += row[::-1] if i % 2 else row`;

const search = (keyword) => `from collections import deque


def solve(board):${flatten}

    throws = {1: 0}
    queue = deque([1])
    while queue:
        square = queue.popleft()
        for lands in range(square + 1, min(square + 6, n * n) + 1):
            ends = lands
            ${keyword}
            if ends not in throws:
                throws[ends] = throws[square] + 1
                queue.append(ends)
    return throws.get(n * n, -1)
`;

const jump = "if cells[ends] != -1:\n                ends = cells[ends]";

export const right = search(jump);

/** Takes a second jump from the far end of the first. The samples do not show it. */
export const chainsJumps = search(
  "for _ in range(n * n):\n                if cells[ends] != -1:\n                    ends = cells[ends]",
);

export const endless = "def solve(board):\n    while True:\n        pass\n";

/** Right, after going 2,000 calls deep through a cache. */
export const deepCache = `${right}

from functools import cache


@cache
def depth(calls):
    return calls and depth(calls - 1) + 1


assert depth(2000) == 2000
`;

export const rightInCpp = `class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> throws(n * n + 1, -1), queue{1};
        throws[1] = 0;
        for (size_t i = 0; i < queue.size(); i++) {
            for (int lands = queue[i] + 1; lands <= min(queue[i] + 6, n * n); lands++) {
                int row = (lands - 1) / n, col = (lands - 1) % n;
                int cell = board[n - 1 - row][row % 2 ? n - 1 - col : col];
                int ends = cell == -1 ? lands : cell;
                if (throws[ends] == -1) {
                    throws[ends] = throws[queue[i]] + 1;
                    queue.push_back(ends);
                }
            }
        }
        return throws[n * n];
    }
};
`;
