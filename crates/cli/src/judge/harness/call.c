/* What follows a C solution. Its names are long, to keep clear of the solution's macros. */
#undef int
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

/* A board of const rows is as good, though C will not convert to it. A char[8][8] is not. */
#define BOARDRAY_BOARD_FOR(function, result, ...)                                                  \
    _Generic(&function,                                                                            \
        result(*)(const char **, __VA_ARGS__): (void *)boardray_board,                             \
        result(*)(const char *const *, __VA_ARGS__): (void *)boardray_board,                       \
        default: boardray_board)

long long boardray_call(const char *boardray_cells, int boardray_row, int boardray_col,
                        char boardray_color) {
    /* Each row has a block of its own, with no NUL, so that a step off the board is seen. The
     * solution may move the rows about, so they are freed from a second list. */
    char *boardray_rows[8], **boardray_board = malloc(8 * sizeof(char *));
    int *boardray_sizes = malloc(8 * sizeof(int));
    for (int boardray_i = 0; boardray_i < 8; boardray_i++) {
        boardray_rows[boardray_i] = memcpy(malloc(8), boardray_cells + 8 * boardray_i, 8);
        boardray_board[boardray_i] = boardray_rows[boardray_i];
        boardray_sizes[boardray_i] = 8;
    }
#if BOARDRAY_PROBLEM == 1958
    _Bool boardray_answer =
        checkMove(BOARDRAY_BOARD_FOR(checkMove, _Bool, int, int *, int, int, char), 8,
                  boardray_sizes, boardray_row, boardray_col, boardray_color);
#else
    (void)boardray_row, (void)boardray_col, (void)boardray_color;
    int boardray_answer =
        numRookCaptures(BOARDRAY_BOARD_FOR(numRookCaptures, int, int, int *), 8, boardray_sizes);
#endif
    for (int boardray_i = 0; boardray_i < 8; boardray_i++) free(boardray_rows[boardray_i]);
    free(boardray_board);
    free(boardray_sizes);
    return boardray_answer;
}
