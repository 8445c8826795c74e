#include <bits/stdc++.h>
using namespace std;

int main() {
    cout << accumulate(istream_iterator<int>(cin), {}, 0) << '\n';
}
