class Клетка {}

class Solution {
    int walk(long n) {
        return n == 0 ? 0 : walk(n - 1) + 1;
    }

    public List<String> probeAll(int mode, long big, double half, boolean flag, char letter, String text,
                                 int[] nums, List<String> words, char[][] grid) {
        if (mode == 0) {
            AtomicInteger sum = new AtomicInteger(Arrays.stream(nums).sum());
            return List.of("" + (big + 1), "" + (int) (half * 4), "" + sum, flag ? "y" : "n", "" + letter, text,
                           words.get(1), "" + grid[1][0]);
        }
        if (mode == 1) return List.of("" + walk(big));
        if (mode == 2) return List.of("" + nums[(int) big]);  // crash
        try {
            if (mode == 3) new FileInputStream(text).read();
            if (mode == 4) new ProcessBuilder("/bin/true").start();
            if (mode == 5) new java.net.Socket("127.0.0.1", (int) big);
        } catch (IOException | Error refusal) {
            return List.of("refused");
        }
        return List.of("done");
    }

    public void mark(char[][] grid, char letter) {
        new Клетка();
        grid[0][1] = letter;
    }

    public List<List<Integer>> pairs(int[] nums) {
        return Arrays.stream(nums).mapToObj(it -> List.of(it, -it)).collect(Collectors.toList());
    }
}
