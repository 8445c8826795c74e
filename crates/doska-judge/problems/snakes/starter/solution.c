#include <stdio.h>

int solve(int n, int board[20][20]) {
    // en: The fewest throws from square 1 to the last square, or -1.
    // ru: Наименьшее число бросков от клетки 1 до последней или -1.
    return -1;
}

int main(void) {
    int n, board[20][20];
    if (scanf("%d", &n) != 1) return 1;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (scanf("%d", &board[row][col]) != 1) return 1;
    printf("%d\n", solve(n, board));
    return 0;
}
