impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let mut throws = vec![-1; n * n + 1];
        throws[1] = 0;
        let mut queue = std::collections::VecDeque::from([1]);
        while let Some(square) = queue.pop_front() {
            for at in square..(square + 6).min(n * n) {
                let col = if at / n % 2 == 1 { n - 1 - at % n } else { at % n };
                let end = usize::try_from(board[n - 1 - at / n][col]).unwrap_or(at + 1);
                if throws[end] == -1 {
                    throws[end] = throws[square] + 1;
                    queue.push_back(end);
                }
            }
        }
        throws[n * n]
    }
}
