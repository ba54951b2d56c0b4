/* What the C harnesses share.
 *
 * build.rs finds each line that starts with TEST(, and `cargo test` runs that function on every
 * backend. Compiled with -DSTANDALONE, the harnesses are a program of their own. */
#ifndef HARNESS_H
#define HARNESS_H

#include "boardray.h"
#include "plain.h"

#include <stdlib.h>
#include <string.h>

#ifdef STANDALONE
void register_test(const char *name, void (*test)(void));
#define TEST(name)                                                                                 \
    static void c_test_##name(void);                                                               \
    __attribute__((constructor)) static void register_##name(void) {                               \
        register_test(#name, c_test_##name);                                                       \
    }                                                                                              \
    static void c_test_##name(void)
#else
#define TEST(name) void c_test_##name(void)
#endif

/* Runs a test. Returns its first failure, or NULL if it passed. */
const char *run_test(void (*test)(void));

/* Fails the test unless the condition holds. The other arguments, as for printf, name the case. */
#define CHECK(condition, ...)                                                                      \
    ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition, __VA_ARGS__))
#if defined __MINGW32__ && !defined __clang__
__attribute__((format(gnu_printf, 4, 5))) /* Its plain printf means a Windows that had no %zu. */
#elif defined __GNUC__
__attribute__((format(printf, 4, 5)))
#endif
void fail(const char *file, int line, const char *condition, const char *format, ...);

/* Fails the test unless the call returns the status. */
#define EXPECT(status, call) expect(__FILE__, __LINE__, #call, status, call)
#define OK(call) EXPECT(BOARDRAY_OK, call)
void expect(const char *file, int line, const char *call, int expected, int found);

/* Prints the test's name, and a part of it that this system cannot run. */
#define LEAVE_OUT(part) leave_out(__func__ + sizeof "c_test_" - 1, part)
void leave_out(const char *test, const char *part);

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define BIT(row, col) ((uint64_t)1 << ((row) * 8 + (col)))

/* Boards are 64 flat cells here. These make them arguments. */
#define IN(cells) ((const char (*)[8])(cells))
#define OUT(cells) ((char (*)[8])(cells))

/* Random numbers, seeded anew for each test. */
uint64_t random_bits(void);
int random_below(int limit);
char random_color(void);
int random_square_of(uint64_t squares);

/* Fills cells with letters, in a mix that differs from call to call. */
void random_cells(char *cells, size_t count, const char *letters);
void random_rook_board(char *board);
/* A position from a random game that is not over. Returns the side to move. */
char random_position(char *board);

/* Steps through every filling of the ray from a square in direction d. Start with the ray filled
 * with letters[0]; it returns false once it is back there. */
bool next_filling(char *board, int square, int d, const char *letters);
void fill_ray(char *board, int square, int d, char letter);

/* Where a square goes under each of the board's eight symmetries. */
int transform(int square, int symmetry);
uint64_t transform_mask(uint64_t squares, int symmetry);
void transform_board(char *to, const char *from, int symmetry);

/* The examples of the two problems. */
extern const char START[], OTHELLO_LEGAL[], OTHELLO_MIDDLE[];
extern const char ROOK_OPEN[], ROOK_WALLED[], ROOK_MIXED[];

#endif
