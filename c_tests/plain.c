#include "plain.h"

#include <stdlib.h>
#include <string.h>

#if defined _MSC_VER && !defined __clang__
#include <intrin.h>
#define __builtin_bswap64 _byteswap_uint64
static int __builtin_ctzll(uint64_t mask) {
    unsigned long lowest;
    _BitScanForward64(&lowest, mask);
    return (int)lowest;
}
#endif

const int ROW_STEPS[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int COL_STEPS[8] = {0, 1, 1, 1, 0, -1, -1, -1};

static inline bool inside(int rows, int cols, int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
}

static inline char other(char color) { return color == 'B' ? 'W' : 'B'; }

/* The number of opposing discs in the good line in direction d, or 0 if there is none. */
static inline int good_line(const char *cells, int rows, int cols, int row, int col, char color,
                            int d) {
    int length = 0, r = row + ROW_STEPS[d], c = col + COL_STEPS[d];
    while (inside(rows, cols, r, c) && cells[r * cols + c] == other(color)) {
        length++;
        r += ROW_STEPS[d];
        c += COL_STEPS[d];
    }
    return length > 0 && inside(rows, cols, r, c) && cells[r * cols + c] == color ? length : 0;
}

static inline bool is_legal(const char *cells, int rows, int cols, int row, int col, char color) {
    if (cells[row * cols + col] != '.') return false;
    for (int d = 0; d < 8; d++)
        if (good_line(cells, rows, cols, row, col, color, d)) return true;
    return false;
}

static inline int play(char *cells, int rows, int cols, int row, int col, char color) {
    int flipped = 0;
    if (cells[row * cols + col] != '.') return 0;
    for (int d = 0; d < 8; d++) {
        int length = good_line(cells, rows, cols, row, col, color, d);
        for (int i = 1; i <= length; i++)
            cells[(row + i * ROW_STEPS[d]) * cols + col + i * COL_STEPS[d]] = color;
        flipped += length;
    }
    if (flipped) cells[row * cols + col] = color;
    return flipped;
}

bool plain_grid_check_move(const char *cells, int rows, int cols, int row, int col, char color) {
    return is_legal(cells, rows, cols, row, col, color);
}

size_t plain_grid_legal_moves(const char *cells, int rows, int cols, char color, bool *legal) {
    size_t count = 0;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            count += legal[row * cols + col] = is_legal(cells, rows, cols, row, col, color);
    return count;
}

int plain_grid_play(char *cells, int rows, int cols, int row, int col, char color) {
    return play(cells, rows, cols, row, col, color);
}

char plain_grid_next_turn(const char *cells, int rows, int cols, char last_mover) {
    const char order[2] = {other(last_mover), last_mover};
    for (int turn = 0; turn < 2; turn++)
        for (int i = 0; i < rows * cols; i++)
            if (is_legal(cells, rows, cols, i / cols, i % cols, order[turn])) return order[turn];
    return '.';
}

bool plain_check_move(const char *board, int row, int col, char color) {
    return is_legal(board, 8, 8, row, col, color);
}

bool plain_check_move_rows(char **board, int rows, int *cols, int row, int col, char color) {
    if (board[row][col] != '.') return false;
    for (int d = 0; d < 8; d++) {
        int length = 0, r = row + ROW_STEPS[d], c = col + COL_STEPS[d];
        for (; r >= 0 && r < rows && c >= 0 && c < cols[r]; r += ROW_STEPS[d], c += COL_STEPS[d]) {
            if (board[r][c] == color && length > 0) return true;
            if (board[r][c] != other(color)) break;
            length++;
        }
    }
    return false;
}

uint64_t plain_legal_moves(const char *board, char color) {
    uint64_t moves = 0;
    for (int row = 0; row < 8; row++)
        for (int col = 0; col < 8; col++)
            if (is_legal(board, 8, 8, row, col, color)) moves |= (uint64_t)1 << (row * 8 + col);
    return moves;
}

uint64_t plain_flips(const char *board, int row, int col, char color) {
    char after[64];
    uint64_t flips = 0;
    memcpy(after, board, 64);
    play(after, 8, 8, row, col, color);
    for (int i = 0; i < 64; i++)
        if (board[i] != '.' && board[i] != after[i]) flips |= (uint64_t)1 << i;
    return flips;
}

uint64_t plain_step(char *board, int square, char *color) {
    play(board, 8, 8, square / 8, square % 8, *color);
    for (int turn = 0; turn < 2; turn++) {
        *color = other(*color);
        uint64_t moves = plain_legal_moves(board, *color);
        if (moves) return moves;
    }
    *color = '.';
    return 0;
}

static int minimax(const char *board, char color, bool passed) {
    int best = -65, lead = 0, free_cells = 0;
    for (int i = 0; i < 64; i++) {
        char after[64];
        if (!is_legal(board, 8, 8, i / 8, i % 8, color)) continue;
        play(memcpy(after, board, 64), 8, 8, i / 8, i % 8, color);
        int score = -minimax(after, other(color), false);
        if (score > best) best = score;
    }
    if (best > -65) return best;
    if (!passed) return -minimax(board, other(color), true);
    for (int i = 0; i < 64; i++) {
        free_cells += board[i] == '.';
        lead += (board[i] == color) - (board[i] == other(color));
    }
    return lead > 0 ? lead + free_cells : lead < 0 ? lead - free_cells : 0;
}

int plain_solve(const char *board, char color) { return minimax(board, color, false); }

uint64_t plain_perft(const char *board, char color, int depth) {
    uint64_t leaves = 0;
    if (depth == 0) return 1;
    for (int i = 0; i < 64; i++) {
        char after[64];
        memcpy(after, board, 64);
        if (play(after, 8, 8, i / 8, i % 8, color))
            leaves += plain_perft(after, other(color), depth - 1);
    }
    if (leaves) return leaves;
    return plain_legal_moves(board, other(color)) ? plain_perft(board, other(color), depth - 1) : 1;
}

int plain_rook_captures(const char *board) {
    int rook = 0, count = 0;
    while (board[rook] != 'R') rook++;
    for (int d = 0; d < 8; d += 2) {
        int r = rook / 8 + ROW_STEPS[d], c = rook % 8 + COL_STEPS[d];
        while (inside(8, 8, r, c) && board[r * 8 + c] == '.') {
            r += ROW_STEPS[d];
            c += COL_STEPS[d];
        }
        count += inside(8, 8, r, c) && board[r * 8 + c] == 'p';
    }
    return count;
}

static char side_of(char cell) { return cell == '.' ? '.' : cell >= 'a' ? 'b' : 'w'; }

/* Whether the piece on square `from` attacks square `to`. */
static bool attacks(const char *board, int from, int to) {
    int down = to / 8 - from / 8, right = to % 8 - from % 8;
    int steps = abs(down) > abs(right) ? abs(down) : abs(right);
    bool straight = down == 0 || right == 0, diagonal = abs(down) == abs(right);
    if (from == to) return false;
    switch (board[from]) {
    case 'P': return down == -1 && abs(right) == 1;
    case 'p': return down == 1 && abs(right) == 1;
    case 'N':
    case 'n': return abs(down * right) == 2;
    case 'K':
    case 'k': return steps == 1;
    case 'B':
    case 'b':
        if (!diagonal) return false;
        break;
    case 'R':
    case 'r':
        if (!straight) return false;
        break;
    case 'Q':
    case 'q':
        if (!straight && !diagonal) return false;
        break;
    default: return false;
    }
    for (int i = 1; i < steps; i++)
        if (board[from + i * (to - from) / steps] != '.') return false;
    return true;
}

uint64_t plain_attacks(const char *board, int row, int col) {
    uint64_t squares = 0;
    for (int to = 0; to < 64; to++)
        if (attacks(board, row * 8 + col, to)) squares |= (uint64_t)1 << to;
    return squares;
}

uint64_t plain_captures(const char *board, int row, int col) {
    uint64_t squares = plain_attacks(board, row, col);
    for (int to = 0; to < 64; to++)
        if (board[to] == '.' || side_of(board[to]) == side_of(board[row * 8 + col]))
            squares &= ~((uint64_t)1 << to);
    return squares;
}

uint64_t plain_attackers(const char *board, int row, int col, char side) {
    uint64_t squares = 0;
    for (int from = 0; from < 64; from++)
        if (side_of(board[from]) == side && attacks(board, from, row * 8 + col))
            squares |= (uint64_t)1 << from;
    return squares;
}

/* Takes the attackers of both sides off the board, until no more come into view. */
uint64_t plain_xray_attackers(const char *board, int row, int col, char side) {
    char left[64];
    uint64_t squares = 0;
    memcpy(left, board, 64);
    for (int from = 0; from < 64; from++)
        if (attacks(left, from, row * 8 + col)) {
            if (side_of(left[from]) == side) squares |= (uint64_t)1 << from;
            left[from] = '.';
            from = -1;
        }
    return squares;
}

/* A piece is pinned if taking it off the board gives a king of its side a new attacker. */
uint64_t plain_pinned(const char *board, char side) {
    char without[64], enemy = side == 'w' ? 'b' : 'w';
    uint64_t squares = 0;
    for (int king = 0; king < 64; king++)
        for (int piece = 0; piece < 64 && board[king] == (side == 'w' ? 'K' : 'k'); piece++) {
            if (side_of(board[piece]) != side) continue;
            memcpy(without, board, 64);
            without[piece] = '.';
            if (plain_attackers(without, king / 8, king % 8, enemy) !=
                plain_attackers(board, king / 8, king % 8, enemy))
                squares |= (uint64_t)1 << piece;
        }
    return squares;
}

uint8_t plain_random_square(uint64_t mask, uint64_t *seed) {
    uint64_t number = *seed += 0x9e3779b97f4a7c15, count = 0;
    number = (number ^ number >> 30) * 0xbf58476d1ce4e5b9;
    number = (number ^ number >> 27) * 0x94d049bb133111eb;
    number ^= number >> 31;
    uint8_t squares[64] = {255};
    for (; mask; mask &= mask - 1) squares[count++] = (uint8_t)__builtin_ctzll(mask);
    /* number * count >> 64, in halves. */
    return squares[((number >> 32) * count + ((number & 0xffffffff) * count >> 32)) >> 32];
}

/* Swaps the bits in `lower` with those `distance` above them. */
static inline uint64_t swap_bits(uint64_t mask, uint64_t lower, int distance) {
    uint64_t differ = (mask ^ mask >> distance) & lower;
    return mask ^ differ ^ differ << distance;
}

static inline uint64_t image(uint64_t mask, int symmetry) {
    if (symmetry & 1) {
        mask = swap_bits(mask, 0x5555555555555555, 1);
        mask = swap_bits(mask, 0x3333333333333333, 2);
        mask = swap_bits(mask, 0x0f0f0f0f0f0f0f0f, 4);
    }
    if (symmetry & 2) mask = __builtin_bswap64(mask);
    if (symmetry & 4) {
        mask = swap_bits(mask, 0x00aa00aa00aa00aa, 7);
        mask = swap_bits(mask, 0x0000cccc0000cccc, 14);
        mask = swap_bits(mask, 0x00000000f0f0f0f0, 28);
    }
    return mask;
}

int plain_canonical_batch(uint64_t *players, uint64_t *opponents, size_t count,
                          uint8_t *symmetries) {
    for (size_t i = 0; i < count; i++) {
        uint64_t player = players[i], opponent = opponents[i];
        symmetries[i] = 0;
        for (uint8_t symmetry = 1; symmetry < 8; symmetry++) {
            uint64_t a = image(player, symmetry), b = image(opponent, symmetry);
            if (a < players[i] || (a == players[i] && b < opponents[i]))
                players[i] = a, opponents[i] = b, symmetries[i] = symmetry;
        }
    }
    return 0;
}

int plain_planes_batch(const uint64_t *first, const uint64_t *second, int size, size_t count,
                       uint8_t *planes) {
    int margin = (8 - size) / 2;
    for (size_t i = 0; i < 2 * count; i++) {
        uint64_t mask = (i % 2 ? second : first)[i / 2];
        for (int row = margin; row < 8 - margin; row++)
            for (int col = margin; col < 8 - margin; col++) *planes++ = mask >> (row * 8 + col) & 1;
    }
    return 0;
}
