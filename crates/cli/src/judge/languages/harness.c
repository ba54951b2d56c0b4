/* What stands round a C solution. driver.c calls it. */
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

/* A solution may have a main of its own, for trying it out. The driver's is stronger. */
#define main(...) __attribute__((weak)) main(__VA_ARGS__)

#include "boardray_solution.c"

/* The names that follow are long, to keep clear of the solution's macros. */
#undef int
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

/* A board of const rows is as good, though C will not convert to it. A char[8][8] is not. */
#define BOARDRAY_BOARD_FOR(function, result, ...)                                                  \
    _Generic(&function,                                                                            \
        result(*)(const char **, __VA_ARGS__): (void *)boardray_board,                             \
        result(*)(const char *const *, __VA_ARGS__): (void *)boardray_board,                       \
        default: boardray_board)
#define BOARDRAY_MOVE(function)                                                                    \
    (_Bool) function(BOARDRAY_BOARD_FOR(function, _Bool, int, int *, int, int, char), 8,           \
                     boardray_sizes, boardray_case[64] - '0', boardray_case[65] - '0',             \
                     boardray_case[66])
#define BOARDRAY_ROOK(function)                                                                    \
    function(BOARDRAY_BOARD_FOR(function, int, int, int *), 8, boardray_sizes)

long long boardray_call(const char *boardray_case) {
    /* Each row has a block of its own, with no NUL, so that a step off the board is seen. The
     * solution may move the rows about, so they are freed from a second list. */
    char *boardray_rows[8], **boardray_board = malloc(8 * sizeof(char *));
    int *boardray_sizes = malloc(8 * sizeof(int)), boardray_answer = 0;
    for (int boardray_i = 0; boardray_i < 8; boardray_i++) {
        boardray_rows[boardray_i] = memcpy(malloc(8), boardray_case + 8 * boardray_i, 8);
        boardray_board[boardray_i] = boardray_rows[boardray_i];
        boardray_sizes[boardray_i] = 8;
    }
    if (boardray_case[66] != '-') boardray_answer = BOARDRAY_MOVE(checkMove);
    if (boardray_case[66] == '-') boardray_answer = BOARDRAY_ROOK(numRookCaptures);
    for (int boardray_i = 0; boardray_i < 8; boardray_i++) free(boardray_rows[boardray_i]);
    free(boardray_board);
    free(boardray_sizes);
    return boardray_answer;
}
