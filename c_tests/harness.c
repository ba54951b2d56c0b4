#include "harness.h"

#include <stdarg.h>
#include <stdio.h>

const char START[] = "........"
                     "........"
                     "........"
                     "...WB..."
                     "...BW..."
                     "........"
                     "........"
                     "........";
const char OTHELLO_LEGAL[] = "...B...."
                             "...W...."
                             "...W...."
                             "...W...."
                             "WBB.WWWB"
                             "...B...."
                             "...B...."
                             "...W....";
const char OTHELLO_MIDDLE[] = "........"
                              ".B..W..."
                              "..W....."
                              "...WB..."
                              "........"
                              "....BW.."
                              "......W."
                              ".......B";
const char ROOK_OPEN[] = "........"
                         "...p...."
                         "...R...p"
                         "........"
                         "........"
                         "...p...."
                         "........"
                         "........";
const char ROOK_WALLED[] = "........"
                           ".ppppp.."
                           ".ppBpp.."
                           ".pBRBp.."
                           ".ppBpp.."
                           ".ppppp.."
                           "........"
                           "........";
const char ROOK_MIXED[] = "........"
                          "...p...."
                          "...p...."
                          "pp.R.pB."
                          "........"
                          "...B...."
                          "...p...."
                          "........";

static _Thread_local char failure[2048];
static _Thread_local uint64_t seed;

const char *run_test(void (*test)(void)) {
    failure[0] = '\0';
    seed = 1958999;
    test();
    return failure[0] ? failure : NULL;
}

void fail(const char *file, int line, const char *condition, const char *format, ...) {
    va_list arguments;
    if (failure[0]) return;
    int used = snprintf(failure, sizeof failure, "%s:%d: %.900s\n  case: ", file, line, condition);
    va_start(arguments, format);
    vsnprintf(failure + used, sizeof failure - (size_t)used, format, arguments);
    va_end(arguments);
}

void expect(const char *file, int line, const char *call, int expected, int found) {
    if (found != expected)
        fail(file, line, call, "status %d (%s), not %d", found, boardray_status_message(found),
             expected);
}

void leave_out(const char *test, const char *part) { printf("LEFT OUT of %s: %s\n", test, part); }

/* A 64-bit linear congruential generator, with its weak low bits mixed away. */
uint64_t random_bits(void) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    uint64_t mixed = (seed ^ seed >> 32) * 0x9e3779b97f4a7c15u;
    return mixed ^ mixed >> 29;
}

int random_below(int limit) { return (int)(random_bits() % (uint64_t)limit); }

char random_color(void) { return "BW"[random_below(2)]; }

int random_square_of(uint64_t squares) {
    int square;
    do square = random_below(64);
    while (!(squares >> square & 1));
    return square;
}

void random_cells(char *cells, size_t count, const char *letters) {
    int kinds = (int)strlen(letters), favourite = random_below(kinds), bias = random_below(10);
    for (size_t i = 0; i < count; i++)
        cells[i] = letters[random_below(10) < bias ? favourite : random_below(kinds)];
}

void random_rook_board(char *board) {
    random_cells(board, 64, "...pB");
    board[random_below(64)] = 'R';
}

char random_position(char *board) {
    char color = 'B';
    memcpy(board, START, 64);
    uint64_t moves = plain_legal_moves(board, color);
    for (int left = random_below(70); left > 0; left--) {
        char after[64], next = color;
        memcpy(after, board, 64);
        moves = plain_step(after, random_square_of(moves), &next);
        if (!moves) break;
        memcpy(board, after, 64);
        color = next;
    }
    return color;
}

/* The next square in direction d, or -1 past the edge. */
static int step(int square, int d) {
    int row = square / 8 + ROW_STEPS[d], col = square % 8 + COL_STEPS[d];
    return row < 0 || row > 7 || col < 0 || col > 7 ? -1 : row * 8 + col;
}

void fill_ray(char *board, int square, int d, char letter) {
    while ((square = step(square, d)) >= 0) board[square] = letter;
}

bool next_filling(char *board, int square, int d, const char *letters) {
    while ((square = step(square, d)) >= 0) {
        char next = strchr(letters, board[square])[1];
        board[square] = next ? next : letters[0];
        if (next) return true;
    }
    return false;
}

int transform(int square, int symmetry) {
    int row = symmetry & 2 ? 7 - square / 8 : square / 8;
    int col = symmetry & 1 ? 7 - square % 8 : square % 8;
    return symmetry & 4 ? col * 8 + row : row * 8 + col;
}

uint64_t transform_mask(uint64_t squares, int symmetry) {
    uint64_t moved = 0;
    for (int i = 0; i < 64; i++) moved |= (squares >> i & 1) << transform(i, symmetry);
    return moved;
}

void transform_board(char *to, const char *from, int symmetry) {
    for (int i = 0; i < 64; i++) to[transform(i, symmetry)] = from[i];
}

#ifdef STANDALONE
static struct {
    const char *name;
    void (*run)(void);
} tests[256];
static size_t test_count;

void register_test(const char *name, void (*test)(void)) {
    if (test_count == COUNT(tests)) abort();
    tests[test_count].name = name;
    tests[test_count++].run = test;
}

/* With the arguments PART and PARTS, it runs only every PARTS-th test, from number PART. */
int main(int argc, char **argv) {
    size_t first = argc == 3 ? (size_t)atoi(argv[1]) : 0;
    size_t step = argc == 3 ? (size_t)atoi(argv[2]) : 1;
    size_t run = 0, failed = 0;
    for (size_t i = first; i < test_count; i += step, run++) {
        const char *cause = run_test(tests[i].run);
        if (cause) printf("FAILED %s\n%s\n", tests[i].name, cause);
        failed += cause != NULL;
    }
    printf("%zu passed, %zu failed on %s\n", run - failed, failed, boardray_backend());
    return failed > 0 || run == 0;
}
#endif
