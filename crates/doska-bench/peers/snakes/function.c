int snakesAndLadders(int** board, int n, int* boardColSize) {
    int throws[401], queue[401] = {1}, size = 1;
    for (int square = 1; square <= n * n; square++) throws[square] = square == 1 ? 0 : -1;
    for (int next = 0; next < size; next++) {
        int square = queue[next];
        for (int at = square; at < square + 6 && at < n * n; at++) {
            int jump = board[n - 1 - at / n][at / n % 2 ? n - 1 - at % n : at % n];
            int end = jump == -1 ? at + 1 : jump;
            if (throws[end] == -1) {
                throws[end] = throws[square] + 1;
                queue[size++] = end;
            }
        }
    }
    return throws[n * n];
}
