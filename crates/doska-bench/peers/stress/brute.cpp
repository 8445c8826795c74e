#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int n, best = -1000000000;
    std::cin >> n;
    std::vector<int> a(n);
    for (int& x : a) std::cin >> x;
    for (auto i = a.begin(); i != a.end(); i++)
        for (auto j = i; j != a.end(); j++) best = std::max(best, std::accumulate(i, j + 1, 0));
    std::cout << best << '\n';
}
