// Solutions to `snakes`, as learners write them.

/** Breadth-first search. `follow` moves `ends` on from where a throw lands. */
const search = (follow) => `from collections import deque


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1

    throws = {1: 0}
    queue = deque([1])
    while queue:
        square = queue.popleft()
        for ends in range(square + 1, min(square + 6, last) + 1):${follow}
            if ends not in throws:
                throws[ends] = throws[square] + 1
                queue.append(ends)
    return throws.get(last, -1)
`;

export const right = search(`
            if cells[ends] != -1:
                ends = cells[ends]`);

/** Takes a second jump from the far end of the first. The samples do not show it. */
export const chainsJumps = search(`
            taken = set()
            while cells[ends] != -1 and ends not in taken:
                taken.add(ends)
                ends = cells[ends]`);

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
