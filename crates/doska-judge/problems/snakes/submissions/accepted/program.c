// Breadth-first search.
#include <stdio.h>

int n, cells[401], queue[401], size;
int throws[401];

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int level = n - 1; level >= 0; level--)
        for (int col = 0; col < n; col++)
            if (scanf("%d", &cells[level * n + (level % 2 ? n - col : col + 1)]) != 1) return 1;
    for (int square = 2; square <= n * n; square++) throws[square] = -1;
    queue[size++] = 1;
    for (int next = 0; next < size; next++) {
        int square = queue[next];
        for (int landing = square + 1; landing <= square + 6 && landing <= n * n; landing++) {
            int end = cells[landing] == -1 ? landing : cells[landing];
            if (throws[end] == -1) {
                throws[end] = throws[square] + 1;
                queue[size++] = end;
            }
        }
    }
    printf("%d\n", throws[n * n]);
    return 0;
}
