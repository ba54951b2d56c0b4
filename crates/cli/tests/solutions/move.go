func checkMove(board [][]byte, rMove int, cMove int, color byte) bool {
	legal := false
	for d := 0; d < 9; d++ {
		dr, dc := d/3-1, d%3-1
		r, c, run := rMove+dr, cMove+dc, 0
		for min(r, c) >= 0 && max(r, c) < 8 && board[r][c] != '.' {
			if board[r][c] == color {
				legal = legal || run > 0
				break
			}
			r, c, run = r+dr, c+dc, run+1
		}
	}
	return legal
}
