#include <stdbool.h>
#include <stdio.h>

bool solve(char board[8][9], int row, int col, char color) {
    // en: Does a disc of this colour on (row, col) capture a line?
    // ru: Захватит ли линию фишка этого цвета на клетке (row, col)?
    return false;
}

int main(void) {
    char board[8][9], color;
    int row, col;
    for (int line = 0; line < 8; line++)
        if (scanf("%8s", board[line]) != 1) return 1;
    if (scanf("%d %d %c", &row, &col, &color) != 3) return 1;
    puts(solve(board, row, col, color) ? "True" : "False");
    return 0;
}
