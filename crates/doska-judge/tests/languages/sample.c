#include <arpa/inet.h>
#include <unistd.h>

int walk(int n) {
    volatile int one = 1;
    return n ? walk(n - 1) + one : 0;
}

char** probeAll(int mode, long long big, double half, bool flag, char letter, char* text, int* nums, int numsSize,
                char** words, int wordsSize, char** grid, int gridSize, int* gridColSize, int* returnSize) {
    char** all = malloc(8 * sizeof *all);
    for (int i = 0; i < 8; i++) all[i] = calloc(32, 1);
    *returnSize = mode ? 1 : 8;
    if (mode == 0) {
        sprintf(all[0], "%lld", big + 1);
        sprintf(all[1], "%d", (int)(half * 4));
        sprintf(all[2], "%d", nums[0] + nums[numsSize - 1]);
        all[3] = flag ? "y" : "n", all[4][0] = letter, all[5] = text, all[6] = words[wordsSize - 1];
        all[7][0] = grid[gridSize - 1][gridColSize[1] - 2];
    }
    if (mode == 1) sprintf(all[0], "%d", walk(big));
    if (mode == 2) sprintf(all[0], "%d", nums[big]);  // crash
    if (mode < 3) return all;
    struct sockaddr_in address = {AF_INET, htons(big), {htonl(INADDR_LOOPBACK)}};
    bool done = mode == 3   ? fopen(text, "r") != NULL
                : mode == 4 ? fork() >= 0
                            : connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&address, sizeof address) == 0;
    all[0] = done ? "done" : "refused";
    return all;
}

void mark(char** grid, int gridSize, int* gridColSize, char letter) {
    grid[0][1] = letter;
}

int** pairs(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    int** all = malloc(numsSize * sizeof *all);
    *returnColumnSizes = malloc((*returnSize = numsSize) * sizeof(int));
    for (int i = 0; i < numsSize; i++) {
        all[i] = malloc(((*returnColumnSizes)[i] = 2) * sizeof(int));
        all[i][0] = nums[i], all[i][1] = -nums[i];
    }
    return all;
}
