function snakesAndLadders(board: number[][]): number {
  const n = board.length;
  const throws = new Array(n * n + 1).fill(-1);
  throws[1] = 0;
  const queue = [1];
  for (const square of queue) {
    for (let at = square; at < Math.min(square + 6, n * n); at++) {
      const level = Math.floor(at / n);
      const jump = board[n - 1 - level][level % 2 ? n - 1 - (at % n) : at % n];
      const end = jump === -1 ? at + 1 : jump;
      if (throws[end] === -1) {
        throws[end] = throws[square] + 1;
        queue.push(end);
      }
    }
  }
  return throws[n * n];
}
