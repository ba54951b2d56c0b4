/* Asks one question, which the argument names, of 256 game positions, for benches/instructions to
 * count. */
#include "boardray.h"
#include "boardray_leetcode.h"

#include <string.h>

enum { COUNT = 256 };
static char boards[COUNT][8][8], rooks[COUNT][8][8], colors[COUNT];
static uint8_t squares[COUNT], counts[COUNT];
static uint64_t masks[COUNT], players[COUNT], opponents[COUNT];
static char *rows[COUNT][8];
static bool legal[COUNT];

static void set_up(void) {
    char board[8][8], color = '.';
    for (int i = 0; i < COUNT; i++) {
        if (color == '.') boardray_othello_start(board), color = 'B';
        memcpy(boards[i], board, 64);
        colors[i] = color;
        for (int row = 0; row < 8; row++) rows[i][row] = boards[i][row];
        boardray_othello_to_bits(BOARDRAY_BOARD(board), color == 'B' ? &players[i] : &opponents[i],
                                 color == 'B' ? &opponents[i] : &players[i]);
        boardray_othello_legal_moves(BOARDRAY_BOARD(board), color, &masks[i]);
        squares[i] = (uint8_t)__builtin_ctzll(masks[i]);
        boardray_othello_play(board, squares[i] / 8, squares[i] % 8, color, NULL);
        boardray_othello_next_turn(BOARDRAY_BOARD(board), color, &color);
        memset(rooks[i], ".p"[i % 2], 64);
        rooks[i][i / 8 % 8][i % 8] = 'R';
    }
}

#define ASK(name, times, call)                                                                     \
    if (!strcmp(argv[1], #name))                                                                   \
        for (int i = 0; i < times; i++) failed |= call;
#define SINGLE(name, ...) ASK(name, COUNT, boardray_##name(__VA_ARGS__))
#define BATCH(name, ...) ASK(name, 1, boardray_##name(__VA_ARGS__))
#define BITS(name, ...) ASK(name, COUNT, !boardray_##name(__VA_ARGS__))
#define SQUARE squares[i] / 8, squares[i] % 8

int main(int argc, char **argv) {
    int failed = 0, count, lengths[8] = {8, 8, 8, 8, 8, 8, 8, 8};
    if (argc != 2) return 2;
    set_up();
    SINGLE(othello_check_move, BOARDRAY_BOARD(boards[i]), SQUARE, colors[i], &legal[i])
    ASK(checkMove, COUNT, !checkMove(rows[i], 8, lengths, SQUARE, colors[i]))
    SINGLE(othello_legal_moves, BOARDRAY_BOARD(boards[i]), colors[i], &masks[i])
    SINGLE(chess_rook_captures, BOARDRAY_BOARD(rooks[i]), &count)
    SINGLE(chess_captures, BOARDRAY_BOARD(rooks[i]), SQUARE, &masks[i])
    BITS(othello_bits_flips, players[i], opponents[i], squares[i])
    BITS(othello_bits_legal_moves, players[i], opponents[i])
    BATCH(othello_check_move_batch, BOARDRAY_BOARDS(boards), squares, colors, COUNT, legal, NULL)
    BATCH(othello_legal_moves_batch, BOARDRAY_BOARDS(boards), colors, COUNT, masks, NULL)
    BATCH(othello_bits_legal_moves_batch, players, opponents, COUNT, masks)
    BATCH(chess_rook_captures_batch, BOARDRAY_BOARDS(rooks), COUNT, counts, NULL)
    BATCH(othello_play_batch, boards, squares, colors, COUNT, masks, NULL)
    return failed;
}
