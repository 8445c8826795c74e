// Breadth-first search, a round of throws at a time.
class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Set<Integer> seen = new HashSet<>(List.of(1));
        List<Integer> round = List.of(1);
        for (int throwsMade = 0; !round.isEmpty(); throwsMade++) {
            if (round.contains(n * n)) return throwsMade;
            List<Integer> next = new ArrayList<>();
            for (int square : round) {
                for (int landing = square + 1; landing <= Math.min(square + 6, n * n); landing++) {
                    int level = (landing - 1) / n, offset = (landing - 1) % n;
                    int jump = board[n - 1 - level][level % 2 == 0 ? offset : n - 1 - offset];
                    int end = jump == -1 ? landing : jump;
                    if (seen.add(end)) next.add(end);
                }
            }
            round = next;
        }
        return -1;
    }
}
