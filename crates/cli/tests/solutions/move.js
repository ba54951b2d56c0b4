/** @param {character[][]} board */
var checkMove = function(board, rMove, cMove, color) {
    let legal = false;
    for (d = 0; d < 9; d++) {
        const dr = Math.floor(d / 3) - 1, dc = d % 3 - 1;
        let r = rMove + dr, c = cMove + dc, run = 0;
        while (r >= 0 && r < 8 && c >= 0 && c < 8 && board[r][c] !== '.') {
            if (board[r][c] === color) {
                legal ||= run > 0;
                break;
            }
            r += dr, c += dc, run++;
        }
    }
    return legal;
};
