const fs = require("fs");

const walk = (n) => (n ? walk(n - 1) + 1 : 0);

var probeAll = function (mode, big, half, flag, letter, text, nums, words, grid) {
  if (mode === 0) {
    const queue = MaxPriorityQueue.fromArray([big + 1, nums[0] + nums[1], half * 4]);
    const numbers = new Queue([queue.dequeue(), queue.dequeue(), queue.dequeue()]);
    return [...numbers.toArray().map(String), flag ? "y" : "n", letter, text, words[1], grid[1][0]];
  }
  if (mode === 1) return [String(walk(big))];
  if (mode === 2) return [nums[big].toString()]; // crash
  try {
    if (mode === 3) fs.readFileSync(text);
    if (mode === 4) require("child_process").execFileSync("/bin/true");
    if (mode === 5) return [require("net").createServer().listen("socket").listening ? "done" : "refused"];
  } catch {
    return ["refused"];
  }
  return ["done"];
};

class Solution {
  mark(grid, letter) {
    grid[0][1] = letter;
  }
}

export const pairs = (nums) => new Set(nums.map((it) => Int32Array.of(it, -it)));
