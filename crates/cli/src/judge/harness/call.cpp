// What follows a C++ solution. Each call has a new board and a new Solution.
#undef int
#if BOARDRAY_HAS_CLASS
#define BOARDRAY_OWNER Solution().
#else
#define BOARDRAY_OWNER
#endif

long long boardray_call(const char *boardray_cells, [[maybe_unused]] int rMove,
                        [[maybe_unused]] int cMove, [[maybe_unused]] char color) {
    return boardray_with_board(boardray_cells, [&](std::vector<std::vector<char>> &board) {
#if BOARDRAY_PROBLEM == 1958
        return static_cast<bool>(BOARDRAY_OWNER checkMove(board, rMove, cMove, color));
#else
        return static_cast<int>(BOARDRAY_OWNER numRookCaptures(board));
#endif
    });
}
