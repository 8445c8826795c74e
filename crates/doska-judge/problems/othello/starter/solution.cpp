#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int row, int col, char color) {
        // en: Does a disc of this colour on (row, col) capture a line?
        // ru: Захватит ли линию фишка этого цвета на клетке (row, col)?
        return false;
    }
};
