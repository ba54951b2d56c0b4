impl Solution {
    pub fn check_move(board: Vec<Vec<char>>, r_move: i32, c_move: i32, color: char) -> bool {
        let mut legal = false;
        for d in 0..9 {
            let (dr, dc) = ([usize::MAX, 0, 1][d / 3], [usize::MAX, 0, 1][d % 3]);
            let (mut r, mut c, mut run) = (r_move as usize + dr, c_move as usize + dc, 0);
            while r < 8 && c < 8 && board[r][c] != '.' {
                if board[r][c] == color {
                    legal |= run > 0;
                    break;
                }
                (r, c, run) = (r + dr, c + dc, run + 1);
            }
        }
        legal
    }
}
