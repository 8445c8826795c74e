class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> throws(n * n + 1, -1), queue{1};
        throws[1] = 0;
        for (size_t next = 0; next < queue.size(); next++) {
            int square = queue[next];
            for (int at = square; at < min(square + 6, n * n); at++) {
                int jump = board[n - 1 - at / n][at / n % 2 ? n - 1 - at % n : at % n];
                int end = jump == -1 ? at + 1 : jump;
                if (throws[end] == -1) {
                    throws[end] = throws[square] + 1;
                    queue.push_back(end);
                }
            }
        }
        return throws[n * n];
    }
};
