static const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int DC[8] = {0, 1, 1, 1, 0, -1, -1, -1};

bool checkMove(char** board, int boardSize, int* boardColSize, int rMove, int cMove, char color) {
    char other = color == 'B' ? 'W' : 'B';
    bool legal = false;
    for (int d = 0; d < 8; d++) {
        int run = 0;
        int r = rMove + DR[d], c = cMove + DC[d];
        while (r >= 0 && r < boardSize && c >= 0 && c < boardColSize[r]) {
            if (board[r][c] != other) {
                if (board[r][c] == color && run >= 1) legal = true;
                break;
            }
            run++;
            r += DR[d], c += DC[d];
        }
    }
    return legal;
}
