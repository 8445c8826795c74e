#include <stdio.h>

int rows, cols;
char board[100][101];
int grid[100][100];

void solve(void) {
    // en: Number the squares in the order of the tour, from 1 on the square K.
    // ru: Пронумеруйте клетки в порядке обхода, начиная с 1 на клетке K.
}

int main(void) {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%100s", board[row]) != 1) return 1;
    solve();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            printf("%d%c", grid[row][col], col + 1 < cols ? ' ' : '\n');
    return 0;
}
