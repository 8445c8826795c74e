class Solution {
    fun snakesAndLadders(board: Array<IntArray>): Int {
        val n = board.size
        val throws = IntArray(n * n + 1) { if (it == 1) 0 else -1 }
        val queue = ArrayDeque(listOf(1))
        while (queue.isNotEmpty()) {
            val square = queue.removeFirst()
            for (at in square until minOf(square + 6, n * n)) {
                val jump = board[n - 1 - at / n][if (at / n % 2 == 1) n - 1 - at % n else at % n]
                val end = if (jump == -1) at + 1 else jump
                if (throws[end] == -1) {
                    throws[end] = throws[square] + 1
                    queue.add(end)
                }
            }
        }
        return throws[n * n]
    }
}
