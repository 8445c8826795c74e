// A walk along each line.
class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int row, int col, char color) {
        auto at = [&](int r, int c) { return r < 0 || r > 7 || c < 0 || c > 7 ? '.' : board[r][c]; };
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                int k = 1;
                while (at(row + k * dr, col + k * dc) == 'B' + 'W' - color) k++;
                if (k > 1 && at(row + k * dr, col + k * dc) == color) return true;
            }
        }
        return false;
    }
};
