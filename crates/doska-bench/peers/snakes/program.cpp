#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> jumps(n * n + 1), throws(n * n + 1, -1), queue{1};
    for (int level = n - 1; level >= 0; level--)
        for (int col = 0; col < n; col++) cin >> jumps[level * n + (level % 2 ? n - col : col + 1)];
    throws[1] = 0;
    for (size_t next = 0; next < queue.size(); next++) {
        int square = queue[next];
        for (int landing = square + 1; landing <= min(square + 6, n * n); landing++) {
            int end = jumps[landing] == -1 ? landing : jumps[landing];
            if (throws[end] == -1) {
                throws[end] = throws[square] + 1;
                queue.push_back(end);
            }
        }
    }
    cout << throws[n * n] << '\n';
}
