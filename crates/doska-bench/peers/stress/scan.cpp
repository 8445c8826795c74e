#include <algorithm>
#include <iostream>

int main() {
    int n, x, best = -1000000000, run = 0;
    for (std::cin >> n; n-- && std::cin >> x;) best = std::max(best, run = std::max(run + x, x));
    std::cout << best << '\n';
}
