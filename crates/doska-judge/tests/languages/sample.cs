public class Solution {
    int Walk(long n) => n == 0 ? 0 : Walk(n - 1) + 1;

    public IList<string> ProbeAll(int mode, long big, double half, bool flag, char letter, string text,
                                  int[] nums, IList<string> words, char[][] grid) {
        if (mode == 0) {
            var queue = new PriorityQueue<int, int>();
            queue.Enqueue(nums.Sum(), 0);
            return new List<string> {
                $"{big + 1}", $"{half * 4}", $"{queue.Dequeue()}", flag ? "y" : "n", $"{letter}", text, words[1], $"{grid[1][0]}",
            };
        }
        if (mode == 1) return new[] { $"{Walk(big)}" };
        if (mode == 2) return new[] { $"{nums[big]}" }; // crash
        try {
            if (mode == 3) File.ReadAllText(text);
            if (mode == 4) System.Diagnostics.Process.Start("/bin/true");
            if (mode == 5) new System.Net.Sockets.TcpClient().Connect(System.Net.IPAddress.Loopback, (int)big);
        } catch (Exception) {
            return new[] { "refused" };
        }
        return new[] { "done" };
    }

    public void Mark(char[][] grid, char letter) {
        grid[0][1] = letter;
    }

    public IList<IList<int>> Pairs(int[] nums) => nums.Select(it => (IList<int>)new[] { it, -it }).ToList();
}
