// Warnsdorff's rule, with ties broken at random and 200 attempts.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    string cells, line;
    while (cin >> line) cells += line;
    vector<vector<int>> near(cells.size());
    for (int from = 0; from < rows * cols; from++) {
        for (int dr : {-2, -1, 1, 2}) {
            for (int dc : {abs(dr) - 3, 3 - abs(dr)}) {
                int r = from / cols + dr, c = from % cols + dc;
                if (r >= 0 && r < rows && c >= 0 && c < cols && cells[r * cols + c] != 'X')
                    near[from].push_back(r * cols + c);
            }
        }
    }
    int total = cells.size() - count(cells.begin(), cells.end(), 'X');
    vector<int> number(cells.size());
    auto exits = [&](int square) {
        return count_if(near[square].begin(), near[square].end(), [&](int to) { return !number[to]; });
    };
    mt19937 random(1);
    for (int attempt = 0; attempt < 200; attempt++) {
        fill(number.begin(), number.end(), 0);
        int square = cells.find('K'), moves = 0;
        while (square != -1) {
            number[square] = ++moves;
            shuffle(near[square].begin(), near[square].end(), random);
            int best = -1;
            for (int to : near[square])
                if (!number[to] && (best == -1 || exits(to) < exits(best))) best = to;
            square = best;
        }
        if (moves == total) break;
    }
    for (int square = 0; square < rows * cols; square++)
        cout << number[square] << (square % cols == cols - 1 ? '\n' : ' ');
}
