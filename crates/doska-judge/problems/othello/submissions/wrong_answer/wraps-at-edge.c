// Steps through a flat array, so a line runs on into the next row.
#include <stdio.h>

int main(void) {
    char cells[65], color;
    int row, col, legal = 0, steps[] = {-9, -8, -7, -1, 1, 7, 8, 9};
    for (int line = 0; line < 8; line++)
        if (scanf("%8s", cells + 8 * line) != 1) return 1;
    if (scanf("%d %d %c", &row, &col, &color) != 3) return 1;
    for (int way = 0; way < 8; way++) {
        int first = 8 * row + col + steps[way], at = first;
        while (at >= 0 && at < 64 && cells[at] == 'B' + 'W' - color) at += steps[way];
        legal |= at != first && at >= 0 && at < 64 && cells[at] == color;
    }
    puts(legal ? "true" : "false");
    return 0;
}
