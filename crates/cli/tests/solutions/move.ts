interface Step {
    dr: number;
    dc: number;
}

function checkMove(board: string[][], rMove: number, cMove: number, color: string): boolean {
    let legal = false;
    for (const { dr, dc } of steps) {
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

const steps: Step[] = [-1, 0, 1].flatMap(dr => [-1, 0, 1].map(dc => ({ dr, dc })));
