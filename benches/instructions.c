/* Asks one question of 256 game positions, for benches/instructions to count. */
#include "boardray.h"

#include <string.h>

enum { COUNT = 256 };
static char boards[COUNT][8][8], rooks[COUNT][8][8], colors[COUNT];
static uint8_t squares[COUNT], counts[COUNT];
static uint64_t masks[COUNT];
static bool legal[COUNT];

static void set_up(void) {
    char board[8][8], color = '.';
    for (int i = 0; i < COUNT; i++) {
        if (color == '.') boardray_othello_start(board), color = 'B';
        memcpy(boards[i], board, 64);
        colors[i] = color;
        boardray_othello_legal_moves(BOARDRAY_BOARD(board), color, &masks[i]);
        squares[i] = (uint8_t)__builtin_ctzll(masks[i]);
        boardray_othello_play(board, squares[i] / 8, squares[i] % 8, color, NULL);
        boardray_othello_next_turn(BOARDRAY_BOARD(board), color, &color);
        memset(rooks[i], ".p"[i % 2], 64);
        rooks[i][i / 8 % 8][i % 8] = 'R';
    }
}

int main(int argc, char **argv) {
    const char *question = argv[argc - 1];
    int failed = 0, count;
    set_up();
#define ASK(name, times, ...)                                                                      \
    if (!strcmp(question, #name))                                                                  \
        for (int i = 0; i < times; i++) failed |= boardray_##name(__VA_ARGS__)
#define SQUARE squares[i] / 8, squares[i] % 8
    ASK(othello_check_move, COUNT, BOARDRAY_BOARD(boards[i]), SQUARE, colors[i], &legal[i]);
    ASK(othello_legal_moves, COUNT, BOARDRAY_BOARD(boards[i]), colors[i], &masks[i]);
    ASK(chess_rook_captures, COUNT, BOARDRAY_BOARD(rooks[i]), &count);
    ASK(chess_captures, COUNT, BOARDRAY_BOARD(rooks[i]), SQUARE, &masks[i]);
    ASK(othello_legal_moves_batch, 1, BOARDRAY_BOARDS(boards), colors, COUNT, masks, NULL);
    ASK(chess_rook_captures_batch, 1, BOARDRAY_BOARDS(rooks), COUNT, counts, NULL);
    ASK(othello_play_batch, 1, boards, squares, colors, COUNT, masks, NULL);
    return failed;
}
