#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> knightTour(vector<string>& board) {
        vector<vector<int>> grid(board.size(), vector<int>(board[0].size()));
        // en: Number the squares in the order of the tour, from 1 on the square K.
        // ru: Пронумеруйте клетки в порядке обхода, начиная с 1 на клетке K.
        return grid;
    }
};
