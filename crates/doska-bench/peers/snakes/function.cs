public class Solution {
    public int SnakesAndLadders(int[][] board) {
        int n = board.Length;
        var throws = Enumerable.Repeat(-1, n * n + 1).ToArray();
        throws[1] = 0;
        var queue = new Queue<int>(new[] { 1 });
        while (queue.Count > 0) {
            int square = queue.Dequeue();
            for (int at = square; at < Math.Min(square + 6, n * n); at++) {
                int jump = board[n - 1 - at / n][at / n % 2 == 1 ? n - 1 - at % n : at % n];
                int end = jump == -1 ? at + 1 : jump;
                if (throws[end] == -1) {
                    throws[end] = throws[square] + 1;
                    queue.Enqueue(end);
                }
            }
        }
        return throws[n * n];
    }
}
