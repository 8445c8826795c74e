class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] throwsTo = new int[n * n + 1];
        Arrays.fill(throwsTo, 2, n * n + 1, -1);
        Deque<Integer> queue = new ArrayDeque<>(List.of(1));
        while (!queue.isEmpty()) {
            int square = queue.poll();
            for (int at = square; at < Math.min(square + 6, n * n); at++) {
                int jump = board[n - 1 - at / n][at / n % 2 == 1 ? n - 1 - at % n : at % n];
                int end = jump == -1 ? at + 1 : jump;
                if (throwsTo[end] == -1) {
                    throwsTo[end] = throwsTo[square] + 1;
                    queue.add(end);
                }
            }
        }
        return throwsTo[n * n];
    }
}
