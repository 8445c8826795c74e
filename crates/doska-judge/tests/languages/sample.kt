class Solution {
    private fun walk(n: Long): Int = if (n == 0L) 0 else walk(n - 1) + 1

    fun probeAll(mode: Int, big: Long, half: Double, flag: Boolean, letter: Char, text: String,
                 nums: IntArray, words: List<String>, grid: Array<CharArray>): List<String> {
        if (mode == 0) {
            val numbers = ArrayDeque(listOf(big + 1, abs(half * 4).toInt(), PriorityQueue(nums.toList()).sum(), 0))
            numbers.removeLastOrNull()
            return numbers.map { "$it" } + listOf(if (flag) "y" else "n", "$letter", text, words[1], "${grid[1][0]}")
        }
        if (mode == 1) return listOf("${walk(big)}")
        if (mode == 2) return listOf("${nums[big.toInt()]}") // crash
        val outcome = runCatching {
            if (mode == 3) File(text).readText()
            if (mode == 4) ProcessBuilder("/bin/true").start()
            if (mode == 5) java.net.Socket("127.0.0.1", big.toInt())
        }
        return listOf(if (outcome.isSuccess) "done" else "refused")
    }

    fun mark(grid: Array<CharArray>, letter: Char) {
        grid[0][1] = letter
    }
}

fun pairs(nums: IntArray): List<List<Int>> = nums.map { listOf(it, -it) }
