func snakesAndLadders(board [][]int) int {
	n := len(board)
	throws := make([]int, n*n+1)
	for square := 2; square <= n*n; square++ {
		throws[square] = -1
	}
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		square := queue[0]
		for at := square; at < square+6 && at < n*n; at++ {
			col := at % n
			if at/n%2 == 1 {
				col = n - 1 - col
			}
			end := board[n-1-at/n][col]
			if end == -1 {
				end = at + 1
			}
			if throws[end] == -1 {
				throws[end] = throws[square] + 1
				queue = append(queue, end)
			}
		}
	}
	return throws[n*n]
}
