/* Every export that takes a pointer, against guard pages, with NULLs, and in awkward processes. */
#include "boardray_leetcode.h"
#include "harness.h"
#include "system.h"

enum { N = 7, MOST_BUFFERS = 10, MOST_BYTES = 1024 }; /* N makes a batch of one group and a tail */

typedef struct {
    size_t size;
    const void *content; /* NULL for an output */
    enum { READ = 0, WRITTEN = 1, OPTIONAL = 2, ARRAY = 4, SCRATCH = 8 } use;
} Buffer;

#define READS(size, content)                                                                       \
    { size, content, READ }
#define CHANGES(size, content)                                                                     \
    { size, content, WRITTEN }
#define WRITES(size)                                                                               \
    { size, NULL, WRITTEN }
#define MAY_WRITE(size)                                                                            \
    { size, NULL, WRITTEN | OPTIONAL }
#define FILLS(size)                                                                                \
    { size, NULL, WRITTEN | ARRAY }
#define MAY_FILL(size)                                                                             \
    { size, NULL, WRITTEN | OPTIONAL | ARRAY }
#define TEXT(text) READS(sizeof text - 1, text)

#define ROWS(a, b)                                                                                 \
    "........"                                                                                     \
    "........" a b "...BW..."                                                                      \
    "........"                                                                                     \
    "........"                                                                                     \
    "........"
#define BOARD ROWS("........", "...WB...")
#define PLAYED ROWS("...B....", "...BB...")
#define ROOK                                                                                       \
    "p..R...p"                                                                                     \
    "........"                                                                                     \
    "...p...."                                                                                     \
    "........"                                                                                     \
    "........"                                                                                     \
    "........"                                                                                     \
    "........"                                                                                     \
    "........"
#define SEVEN(text) text text text text text text text
#define FEN "8/8/8/3R3p/8/8/8/8"
#define GRID SEVEN(SEVEN(".WB")) /* two rows of 70 and a gap of 7: a block and a bit */
static const boardray_shape SHAPE = {2, 70, 77};
static const uint64_t MASKS[12] = {1, 2, 4, 8, 16, 32, 64};
#define SHAPED(use) use(147, GRID), READS(sizeof SHAPE, &SHAPE)
#define ERROR MAY_WRITE(sizeof(boardray_text_error))
#define SIZE MAY_WRITE(sizeof(size_t))
#define INT WRITES(sizeof(int))

#include "calls_batches.h"
#include "calls_records.h"
#include "calls_solve.h"

/* Each call, with the buffers p[0], p[1], ... that it takes. A text buffer is one byte short. */
#define CALLS(X)                                                                                   \
    X(othello_check_move, (p[0], 2, 3, 'B', p[1]), TEXT(BOARD), WRITES(1))                         \
    X(othello_legal_moves, (p[0], 'B', p[1]), TEXT(BOARD), WRITES(8))                              \
    X(othello_flips, (p[0], 2, 3, 'B', p[1]), TEXT(BOARD), WRITES(8))                              \
    X(chess_rook_captures, (p[0], p[1]), TEXT(ROOK), INT)                                          \
    X(othello_explain_move, (p[0], 7, 7, 'B', p[1]), TEXT(BOARD),                                  \
      WRITES(sizeof(boardray_othello_explanation)))                                                \
    X(othello_start, (p[0]), WRITES(64))                                                           \
    X(othello_play, (p[0], 2, 3, 'B', p[1]), CHANGES(64, BOARD), MAY_WRITE(8))                     \
    X(othello_undo, (p[0], 2, 3, BIT(3, 3)), CHANGES(64, PLAYED))                                  \
    X(othello_next_turn, (p[0], 'B', p[1]), TEXT(BOARD), WRITES(1))                                \
    X(othello_score, (p[0], p[1], p[2]), TEXT(BOARD), INT, INT)                                    \
    X(othello_perft, (p[0], 'B', 6, p[1]), TEXT(BOARD), WRITES(8))                                 \
    X(othello_check_moves, (p[0], p[1], 'B', N, p[2], p[3]), TEXT(BOARD), TEXT(SEVEN("\23")),      \
      FILLS(N), SIZE)                                                                              \
    X(othello_check_move_batch, (p[0], p[1], p[2], N, p[3], p[4]), TEXT(SEVEN(BOARD)),             \
      TEXT(SEVEN("\23")), TEXT(SEVEN("B")), FILLS(N), SIZE)                                        \
    X(othello_legal_moves_batch, (p[0], p[1], N, p[2], p[3]), TEXT(SEVEN(BOARD)),                  \
      TEXT(SEVEN("B")), FILLS(8 * N), SIZE)                                                        \
    X(othello_play_batch, (p[0], p[1], p[2], N, p[3], p[4]), CHANGES(64 * N, SEVEN(BOARD)),        \
      TEXT(SEVEN("\23")), CHANGES(N, SEVEN("B")), FILLS(8 * N), SIZE)                              \
    X(chess_rook_captures_batch, (p[0], N, p[1], p[2]), TEXT(SEVEN(ROOK)), FILLS(N), SIZE)         \
    X(othello_grid_start, (p[0], p[1]), SHAPED(CHANGES))                                           \
    X(othello_grid_check_move, (p[0], p[1], 1, 67, 'B', p[2]), SHAPED(READS), WRITES(1))           \
    X(othello_grid_legal_moves, (p[0], p[1], 'B', p[2], p[3]), SHAPED(READS), FILLS(140),          \
      WRITES(sizeof(size_t)))                                                                      \
    X(othello_grid_play, (p[0], p[1], 1, 67, 'B', p[2]), SHAPED(CHANGES), SIZE)                    \
    X(othello_grid_next_turn, (p[0], p[1], 'B', p[2]), SHAPED(READS), WRITES(1))                   \
    X(othello_grid_score, (p[0], p[1], p[2], p[3]), SHAPED(READS), INT, INT)                       \
    X(othello_bits_legal_moves_batch, (p[0], p[1], N, p[2]), READS(8 * N, MASKS),                  \
      READS(8 * N, MASKS + 1), FILLS(8 * N))                                                       \
    X(othello_to_bits, (p[0], p[1], p[2]), TEXT(BOARD), WRITES(8), WRITES(8))                      \
    X(othello_from_bits, (1, 2, p[0]), WRITES(64))                                                 \
    X(chess_attacks, (p[0], 0, 3, p[1]), TEXT(ROOK), WRITES(8))                                    \
    X(chess_captures, (p[0], 0, 3, p[1]), TEXT(ROOK), WRITES(8))                                   \
    X(chess_attackers, (p[0], 0, 7, 'w', p[1]), TEXT(ROOK), WRITES(8))                             \
    X(chess_to_bits, (p[0], p[1]), TEXT(ROOK), WRITES(96))                                         \
    X(chess_from_bits, (p[0], p[1]), READS(96, MASKS), WRITES(64))                                 \
    X(othello_parse, (p[0], 64, p[1], p[2], p[3]), TEXT(BOARD), WRITES(64), WRITES(1), ERROR)      \
    X(chess_parse, (p[0], sizeof FEN - 1, p[1], p[2]), TEXT(FEN), WRITES(64), ERROR)               \
    X(othello_replay, (p[0], 4, p[1], p[2], p[3]), TEXT("f5d6"), CHANGES(64, BOARD),               \
      CHANGES(1, "B"), ERROR)                                                                      \
    X(othello_parse_square, (p[0], 2, p[1], p[2], p[3]), TEXT("f5"), INT, INT, ERROR)              \
    X(chess_parse_square, (p[0], 2, p[1], p[2], p[3]), TEXT("f5"), INT, INT, ERROR)                \
    X(othello_parse_move, (p[0], 15, p[1], p[2], p[3]), TEXT("rMove=1 cMove=2"), INT, INT, ERROR)  \
    X(othello_draw, (p[0], ~0ull, p[1], 242, p[2]), TEXT(BOARD), FILLS(242), SIZE)                 \
    X(chess_draw, (p[0], ~0ull, p[1], 242, p[2]), TEXT(ROOK), FILLS(242), SIZE)                    \
    X(othello_format, (p[0], 'B', p[1], 66, p[2]), TEXT(BOARD), FILLS(66), SIZE)                   \
    X(chess_format, (p[0], p[1], 21, p[2]), TEXT(ROOK), FILLS(21), SIZE)                           \
    X(othello_format_square, (0, 0, p[0], 2, p[1]), FILLS(2), SIZE)                                \
    X(chess_format_square, (0, 0, p[0], 2, p[1]), FILLS(2), SIZE)                                  \
    X(othello_draw_svg, (p[0], 1, p[1], 999, p[2]), TEXT(BOARD), FILLS(999), SIZE)                 \
    X(chess_draw_svg, (p[0], 1, p[1], 999, p[2]), TEXT(ROOK), FILLS(999), SIZE)                    \
    X(othello_explain_svg, (p[0], 2, 3, 'B', p[1], 999, p[2]), TEXT(BOARD), FILLS(999), SIZE)      \
    BATCH_CALLS(X)                                                                                 \
    SOLVE_CALLS(X)                                                                                 \
    RECORD_CALLS(X)

#define DEFINE(name, arguments, ...)                                                               \
    static boardray_status run_##name(void **p) { return boardray_##name arguments; }
CALLS(DEFINE)

static const struct Call {
    const char *name;
    boardray_status (*run)(void **p);
    Buffer buffers[MOST_BUFFERS];
} calls[] = {
#define DESCRIBE(name, arguments, ...) {#name, run_##name, {__VA_ARGS__}},
    CALLS(DESCRIBE)};

/* One page between two that cannot be touched. */
typedef struct {
    char *page, *start;
    size_t page_size;
} Guarded;

/* Puts a buffer `offset` bytes after the first guard, or if negative -offset - 1 before the second.
 */
static Guarded guard(Buffer buffer, int offset) {
    size_t size = page_size();
    char *page = memset(guarded_pages(size), 0x5a, size);
    char *start = offset >= 0 ? page + offset : page + size - buffer.size + (offset + 1);
    if (buffer.content) memcpy(start, buffer.content, buffer.size);
    if (buffer.use == READ) make_read_only(page, size);
    return (Guarded){page, start, size};
}

static void release(Guarded guarded) { release_pages(guarded.page, guarded.page_size); }

#ifdef __wasm__
#define NEEDS_GUARD_PAGES() LEAVE_OUT("its protected pages")
#else
#define NEEDS_GUARD_PAGES() (void)0
#endif

typedef struct {
    boardray_status status;
    bool changed; /* any buffer but an optional one of fixed size */
    char bytes[MOST_BUFFERS][MOST_BYTES];
} Outcome;

/* Makes a call with its buffers at `offset`, and with NULL for buffer number `null`. */
static void call_at(const struct Call *call, int offset, int null, Outcome *outcome) {
    Guarded guarded[MOST_BUFFERS];
    void *p[MOST_BUFFERS];
    int count = 0;
    memset(outcome, 0, sizeof *outcome);
    for (; call->buffers[count].size; count++) {
        guarded[count] = guard(call->buffers[count], offset);
        p[count] = count == null ? NULL : guarded[count].start;
        memcpy(outcome->bytes[count], guarded[count].start, call->buffers[count].size);
    }
    outcome->status = call->run(p);
    for (int i = 0; i < count; i++) {
        Buffer buffer = call->buffers[i];
        outcome->changed |= (buffer.use & (OPTIONAL | ARRAY)) != OPTIONAL &&
                            memcmp(outcome->bytes[i], guarded[i].start, buffer.size);
        if (!(buffer.use & SCRATCH)) memcpy(outcome->bytes[i], guarded[i].start, buffer.size);
        for (char *byte = guarded[i].page; byte < guarded[i].page + guarded[i].page_size; byte++)
            CHECK(*byte == 0x5a ||
                      (byte >= guarded[i].start && byte < guarded[i].start + buffer.size),
                  "%s wrote beside buffer %d", call->name, i);
        release(guarded[i]);
    }
}

TEST(buffers_may_touch_guard_pages_be_unaligned_and_be_read_only) {
    NEEDS_GUARD_PAGES();
    const int offsets[] = {-1, 1, -2, 3, -4, 7};
    for (const struct Call *call = calls; call < calls + COUNT(calls); call++) {
        Outcome aligned, outcome;
        call_at(call, 0, -1, &aligned);
        CHECK(aligned.status == BOARDRAY_OK && aligned.changed, "%s gave %d", call->name,
              aligned.status);
        for (size_t i = 0; i < COUNT(offsets); i++) {
            call_at(call, offsets[i], -1, &outcome);
            CHECK(!memcmp(&outcome, &aligned, sizeof outcome), "%s at offset %d", call->name,
                  offsets[i]);
        }
    }
}

TEST(null_for_each_pointer_in_turn_is_refused_unless_it_is_optional) {
    for (const struct Call *call = calls; call < calls + COUNT(calls); call++)
        for (int null = 0; call->buffers[null].size; null++) {
            Outcome outcome;
            bool optional = call->buffers[null].use & OPTIONAL;
            call_at(call, -1, null, &outcome);
            CHECK(outcome.status == (optional ? BOARDRAY_OK : BOARDRAY_ERROR_NULL) &&
                      outcome.changed == optional,
                  "%s with NULL for buffer %d gave %d", call->name, null, outcome.status);
        }
}

TEST(the_outputs_of_a_failure_may_touch_guard_pages_and_be_unaligned) {
    NEEDS_GUARD_PAGES();
    const struct Call failing[] = {
        {"batch", run_chess_rook_captures_batch, {TEXT(SEVEN(BOARD)), WRITES(N), SIZE}},
        {"text",
         run_othello_replay,
         {TEXT("f5\xf0\x9f"), CHANGES(64, BOARD), CHANGES(1, "B"), ERROR}},
    };
    for (int i = 0; i < 8; i++) {
        Outcome outcome;
        call_at(&failing[i % 2], i / 2 - 2, -1, &outcome);
        CHECK(outcome.status && !outcome.changed && outcome.bytes[2 + i % 2][0] != 0x5a, "%s",
              failing[i % 2].name);
    }
}

/* Makes a call whose output number `output` starts with the bytes of buffer `input`, as a copy of
 * it or as the very same bytes. If `spoilt`, its first buffer starts with a bad byte. */
static void call_over(const struct Call *call, int output, int input, bool same, bool spoilt,
                      Outcome *outcome) {
    void *p[MOST_BUFFERS];
    memset(outcome, 0, sizeof *outcome);
    for (int i = 0; call->buffers[i].size; i++) {
        Buffer buffer = call->buffers[i];
        p[i] = buffer.content ? memcpy(outcome->bytes[i], buffer.content, buffer.size)
                              : outcome->bytes[i];
    }
    if (spoilt) outcome->bytes[0][0] = '?';
    memcpy(outcome->bytes[output], outcome->bytes[input], MOST_BYTES);
    if (same) p[input] = p[output];
    outcome->status = call->run(p);
    for (int i = 0; call->buffers[i].size; i++)
        if (call->buffers[i].use & SCRATCH) memset(outcome->bytes[i], 0, MOST_BYTES);
}

TEST(an_output_of_fixed_size_may_overlap_any_input) {
    int pairs = 0, refused = 0;
    for (const struct Call *call = calls; call < calls + COUNT(calls); call++)
        for (int output = 0; call->buffers[output].size; output++)
            for (int input = 0; call->buffers[input].size; input++) {
                Buffer to = call->buffers[output], from = call->buffers[input];
                if (to.content || to.use & ARRAY || from.use & WRITTEN) continue;
                for (int spoilt = 0; spoilt < 2; spoilt++, pairs++) {
                    Outcome apart, together;
                    call_over(call, output, input, false, spoilt, &apart);
                    call_over(call, output, input, true, spoilt, &together);
                    refused += apart.status != BOARDRAY_OK;
                    CHECK(!memcmp(&apart, &together, sizeof apart), "%s with buffer %d over %d%s",
                          call->name, output, input, spoilt ? ", spoilt" : "");
                }
            }
    CHECK(pairs > 200 && refused > 50, "%d of %d calls were refused", refused, pairs);
}

static void check_leetcode_rows(int count, int offset) {
    Guarded guarded[2 * 8 + 3];
    char *rows[2][8];
    int lengths[8];
    for (int i = 0; i < 2 * count; i++) {
        guarded[i] =
            guard((Buffer)READS(8, (i % 2 ? ROOK_MIXED : OTHELLO_LEGAL) + i / 2 * 8), offset);
        rows[i % 2][i / 2] = guarded[i].start, lengths[i / 2] = 8;
    }
    Guarded *lists = guarded + 2 * count;
    lists[0] = guard((Buffer)READS(count * sizeof(char *), rows[0]), offset);
    lists[1] = guard((Buffer)READS(count * sizeof(char *), rows[1]), offset);
    lists[2] = guard((Buffer)READS(count * sizeof(int), lengths), offset);
    void *othello = lists[0].start, *chess = lists[1].start, *sizes = lists[2].start;
    CHECK(checkMove(othello, count, sizes, 4, 3, 'B'), "%d rows at offset %d", count, offset);
    CHECK(numRookCaptures(chess, count, sizes) == 3, "%d rows at offset %d", count, offset);
    CHECK(boardray_leetcode_check_move(othello, count, sizes, 4, 3, 'B') &&
              boardray_leetcode_rook_captures(chess, count, sizes) == 3,
          "%d rows at offset %d", count, offset);
    for (int i = 0; i < 2 * count + 3; i++) release(guarded[i]);
}

TEST(leetcode_rows_may_touch_guard_pages_be_unaligned_and_be_read_only) {
    NEEDS_GUARD_PAGES();
    for (int i = 0; i < 8; i++) check_leetcode_rows(i % 2 ? 8 : 5, i / 2 - 2);
}

/* Returns the name of a call that does not succeed, or NULL. */
static void *call_everything(void *unused) {
    static char table[4096];
    boardray_solution solution;
    uint64_t leaves = 0;
    for (const struct Call *call = calls; call < calls + COUNT(calls); call++) {
        Outcome outcome;
        call_at(call, 0, -1, &outcome);
        if (outcome.status != BOARDRAY_OK) return (void *)call->name;
    }
    if (boardray_othello_perft(IN(ENDING), 'B', 60, &leaves) || leaves < 1000)
        return "the deepest perft";
    boardray_status status =
        boardray_othello_solve(IN(START), 'B', table, sizeof table, 20000, &solution);
    return status != BOARDRAY_ERROR_LIMIT ? "the deepest search" : unused;
}

TEST(every_call_fits_a_thread_stack_of_128_kb) {
    void *failed = on_small_stack(128 * 1024, call_everything);
    CHECK(!failed, "%s", (char *)failed);
}

TEST(every_call_works_after_fork) {
    CHECK(!call_everything(NULL), "before the fork");
#ifdef HAS_FORK
    CHECK(succeeds_after_fork(call_everything), "after it");
#else
    LEAVE_OUT("its fork");
#endif
}
