int look(char** board, int r, int c, int dr, int dc) {
    if (r < 0 || r > 7 || c < 0 || c > 7) return 0;
    if (board[r][c] == 'B') return 0;
    if (board[r][c] == 'p') return 1;
    return look(board, r + dr, c + dc, dr, dc);
}

int numRookCaptures(char** board, int boardSize, int* boardColSize) {
    int row = 0, col = 0;
    for (int r = 0; r < boardSize; r++)
        for (int c = 0; c < boardColSize[r]; c++)
            if (board[r][c] == 'R') row = r, col = c;
    int count = 0;
    count += look(board, row, col, -1, 0) + look(board, row, col, 1, 0);
    count += look(board, row, col, 0, -1) + look(board, row, col, 0, 1);
    return count;
}
