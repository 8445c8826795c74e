#include <arpa/inet.h>
#include <unistd.h>

class Solution {
    int walk(int n) {
        volatile int one = 1;
        return n ? walk(n - 1) + one : 0;
    }

public:
    vector<string> probeAll(int mode, long long big, double half, bool flag, char letter, string text,
                            vector<int>& nums, const vector<string>& words, vector<string> grid) {
        if (mode == 0) {
            return {to_string(big + 1), to_string(int(half * 4)), to_string(reduce(nums.begin(), nums.end())),
                    flag ? "y" : "n", {letter}, text, words[1], {grid[1][0]}};
        }
        if (mode == 1) return {to_string(walk(big))};
        if (mode == 2) return {to_string(nums[big])};  // crash
        sockaddr_in address{AF_INET, htons(big), {htonl(INADDR_LOOPBACK)}};
        bool done = mode == 3   ? ifstream(text).good()
                    : mode == 4 ? fork() >= 0
                                : connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0;
        return {done ? "done" : "refused"};
    }

    void mark(vector<vector<char>>& grid, char letter) { grid[0][1] = letter; }

    vector<vector<int>> pairs(vector<int> nums) {
        vector<vector<int>> all;
        for (int it : nums) all.push_back({it, -it});
        return all;
    }
};
