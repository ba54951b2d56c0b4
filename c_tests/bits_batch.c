/* Many games as bitboards, against the plain scan of a grid of the game's own size. */
#include "harness.h"

enum { MOST = 70, UNTOUCHED = 0x5a };

#define FILLED(array) memset(array, UNTOUCHED, sizeof array)
#define SAME(a, b) !memcmp(&a, &b, sizeof a)

static int square_of(int cell, int size) {
    int margin = (8 - size) / 2;
    return (cell / size + margin) * 8 + cell % size + margin;
}

static uint64_t mask_of(const char *cells, int size, char letter) {
    uint64_t mask = 0;
    for (int i = 0; i < size * size; i++)
        mask |= (uint64_t)(cells[i] == letter) << square_of(i, size);
    return mask;
}

static uint64_t moves_of(const char *cells, int size, char color) {
    bool legal[64];
    plain_grid_legal_moves(cells, size, size, color, legal);
    return mask_of((const char *)legal, size, true);
}

static char other(char color) { return color == 'B' ? 'W' : 'B'; }

static uint8_t points_of(const char *cells, int size, char color) {
    int own = 0, others = 0, all = size * size;
    for (int i = 0; i < all; i++) own += cells[i] == color, others += cells[i] == other(color);
    if (plain_grid_next_turn(cells, size, size, color) != '.') return (uint8_t)own;
    return (uint8_t)(own > others ? all - others : own < others ? own : all / 2);
}

static uint8_t step_of(char *cells, int size, int square, char *color) {
    if (square == BOARDRAY_NO_SQUARE) return BOARDRAY_STEP_SAT_OUT;
    for (int i = 0; i < size * size; i++)
        if (square_of(i, size) == square &&
            plain_grid_play(cells, size, size, i / size, i % size, *color)) {
            char next = plain_grid_next_turn(cells, size, size, *color);
            if (next == '.') return BOARDRAY_STEP_OVER;
            if (next == *color) return BOARDRAY_STEP_AGAIN;
            *color = next;
            return BOARDRAY_STEP_NEXT;
        }
    return BOARDRAY_STEP_ILLEGAL;
}

typedef struct {
    uint64_t players[MOST], opponents[MOST], moves[MOST];
    uint8_t steps[MOST], points[2][MOST];
} Games;

/* Plays the first `count` games to their ends, with wrong moves and rests among the right ones. */
static void play_games(int size, size_t count, int *seen) {
    char cells[MOST][64], colors[MOST];
    uint8_t squares[MOST];
    Games found, expected;
    memset(&found, UNTOUCHED, sizeof found);
    for (size_t i = 0; i < count; i++) {
        for (int at = 0; at < size * size; at++) cells[i][at] = START[square_of(at, size)];
        if (i % 4 == 3) random_cells(cells[i], 64, ".BW");
        colors[i] = 'B';
        found.players[i] = mask_of(cells[i], size, 'B');
        found.opponents[i] = mask_of(cells[i], size, 'W');
        found.moves[i] = moves_of(cells[i], size, 'B');
    }
    memcpy(&expected, &found, sizeof found);
    for (int step = 0; step < size * size * 3 / 2; step++) {
        for (size_t i = 0; i < count; i++) {
            int legal =
                expected.moves[i] ? random_square_of(expected.moves[i]) : BOARDRAY_NO_SQUARE;
            int others[] = {BOARDRAY_NO_SQUARE, random_below(64), legal + (64 << random_below(2))};
            squares[i] = (uint8_t)(random_below(4) ? legal : others[random_below(3)]);
            seen[expected.steps[i] = step_of(cells[i], size, squares[i], &colors[i])]++;
            expected.players[i] = mask_of(cells[i], size, colors[i]);
            expected.opponents[i] = mask_of(cells[i], size, other(colors[i]));
            expected.moves[i] = moves_of(cells[i], size, colors[i]);
            expected.points[0][i] = points_of(cells[i], size, colors[i]);
            expected.points[1][i] = points_of(cells[i], size, other(colors[i]));
        }
        OK(boardray_othello_bits_play_batch(found.players, found.opponents, squares, size, count,
                                            found.moves, found.steps));
        OK(boardray_othello_bits_score_batch(found.players, found.opponents, size, count,
                                             found.points[0], found.points[1]));
        CHECK(SAME(found, expected), "step %d of %zu games of size %d", step, count, size);
    }
}

TEST(steps_and_scores_of_every_size_agree_with_the_plain_scan) {
    const size_t counts[] = {0, 1, 3, 4, 7, 9, 31, 32, 33, 64, MOST};
    for (int size = 4; size <= 8; size += 2) {
        int seen[5] = {0};
        for (size_t i = 0; i < COUNT(counts); i++) play_games(size, counts[i], seen);
        for (int step = 0; step < 5; step++) CHECK(seen[step] > 20, "step %d, size %d", step, size);
    }
}

TEST(discs_that_overlap_or_lie_outside_the_game_are_refused_in_any_place) {
    uint8_t squares[MOST];
    memset(squares, 19, sizeof squares);
    for (int i = 0; i < 3 * MOST; i++) {
        Games found, before;
        int size = 8 - i % 3 * 2;
        int status = i % 3 ? BOARDRAY_ERROR_OFF_BOARD : BOARDRAY_ERROR_OVERLAP;
        memset(&found, UNTOUCHED, sizeof found);
        for (int game = 0; game < MOST; game++) {
            found.players[game] = mask_of(START, 8, 'B');
            found.opponents[game] = mask_of(START, 8, 'W');
        }
        (i % 2 ? found.players : found.opponents)[i / 3] |=
            size == 8 ? BIT(3, 3) | BIT(3, 4) : size == 6 ? BIT(3, 7) : BIT(1, 1);
        memcpy(&before, &found, sizeof found);
        EXPECT(status, boardray_othello_bits_play_batch(found.players, found.opponents, squares,
                                                        size, MOST, found.moves, found.steps));
        EXPECT(status, boardray_othello_bits_score_batch(found.players, found.opponents, size, MOST,
                                                         found.points[0], found.points[1]));
        if (size == 8)
            EXPECT(status, boardray_othello_bits_legal_moves_batch(found.players, found.opponents,
                                                                   MOST, found.moves));
        CHECK(SAME(found, before), "game %d of size %d", i / 3, size);
    }
}

TEST(the_free_cells_of_a_drawn_small_game_are_split) {
    const uint64_t player = BIT(2, 2), opponent = BIT(5, 5);
    uint8_t points[2] = {0};
    OK(boardray_othello_bits_score_batch(&player, &opponent, 4, 1, points, points + 1));
    CHECK(points[0] == 8 && points[1] == 8, "%d to %d", points[0], points[1]);
}

TEST(any_number_of_equal_finished_games_get_the_official_score) {
    uint64_t players[MOST], opponents[MOST] = {0};
    uint8_t points[2][MOST];
    for (size_t count = 1; count <= MOST; count++) {
        players[count - 1] = BIT(3, 3);
        OK(boardray_othello_bits_score_batch(players, opponents, 8, count, points[0], points[1]));
        for (size_t i = 0; i < count; i++)
            CHECK(points[0][i] == 64 && points[1][i] == 0, "game %zu of %zu", i, count);
    }
}

typedef struct {
    uint64_t black[MOST], white[MOST];
    uint8_t points[2][MOST];
    char boards[MOST][64];
} Forms;

/* Item `bad` is spoilt, if the batch is that long. */
static void check_boards(size_t count, size_t bad) {
    Forms given, found, expected;
    size_t before = bad < count ? 99 : bad, at[3] = {before, before, before};
    memset(&found, UNTOUCHED, sizeof found);
    memset(&expected, UNTOUCHED, sizeof expected);
    for (size_t i = 0; i < MOST; i++) {
        char *board = given.boards[i];
        random_cells(board, 64, (const char *[]){".BW", "BW", ".B", "....BW"}[random_below(4)]);
        given.black[i] = mask_of(board, 8, 'B'), given.white[i] = mask_of(board, 8, 'W');
        if (i == bad) board[random_below(64)] = 'b', given.black[i] |= 4, given.white[i] |= 4;
        if (i >= bad || i >= count) continue;
        expected.black[i] = given.black[i], expected.white[i] = given.white[i];
        expected.points[0][i] = points_of(board, 8, 'B');
        expected.points[1][i] = points_of(board, 8, 'W');
        memcpy(expected.boards[i], board, 64);
    }
    const char(*boards)[8][8] = BOARDRAY_BOARDS(given.boards);
    EXPECT(bad < count ? BOARDRAY_ERROR_CELL : BOARDRAY_OK,
           boardray_othello_to_bits_batch(boards, count, found.black, found.white, at));
    EXPECT(bad < count ? BOARDRAY_ERROR_CELL : BOARDRAY_OK,
           boardray_othello_score_batch(boards, count, found.points[0], found.points[1], at + 1));
    EXPECT(bad < count ? BOARDRAY_ERROR_OVERLAP : BOARDRAY_OK,
           boardray_othello_from_bits_batch(given.black, given.white, count, (void *)found.boards,
                                            at + 2));
    CHECK(SAME(found, expected) && at[0] == bad && at[1] == bad && at[2] == bad,
          "item %zu of %zu is bad", bad, count);
}

TEST(conversions_and_scores_of_every_length_stop_at_a_bad_item) {
    for (size_t count = 0; count <= MOST; count++) {
        check_boards(count, count);
        check_boards(MOST, count);
    }
}

TEST(planes_have_a_flag_for_each_cell_of_the_size) {
    uint64_t masks[2][9];
    uint8_t planes[2 * 9 * 64 + 1];
    for (int round = 0; round < 3 * 2 * 10; round++) {
        int size = 4 + round % 3 * 2, depth = 1 + round / 3 % 2, count = round / 6;
        for (int i = 0; i < 2 * 9; i++) masks[i % 2][i / 2] = random_bits();
        OK(boardray_othello_bits_planes_batch(masks[0], depth == 2 ? masks[1] : NULL, size,
                                              (size_t)count, FILLED(planes)));
        for (int i = 0; i < (int)sizeof planes; i++) {
            int plane = i / (size * size), square = square_of(i % (size * size), size);
            CHECK(planes[i] == (plane < count * depth
                                    ? masks[plane % depth][plane / depth] >> square & 1
                                    : UNTOUCHED),
                  "flag %d of %d x %d planes of size %d", i, count, depth, size);
        }
    }
}

TEST(a_bad_size_or_count_changes_nothing) {
    const int sizes[] = {-8, 0, 2, 5, 7, 10, 264};
    uint64_t masks[] = {1, 2, 3};
    uint8_t bytes[] = {2, 9, 9};
    for (const int *size = sizes; size < sizes + COUNT(sizes); size++) {
        EXPECT(BOARDRAY_ERROR_SIZE, boardray_othello_bits_play_batch(masks, masks + 1, bytes, *size, 1,
                                                          masks + 2, bytes + 1));
        EXPECT(BOARDRAY_ERROR_SIZE,
               boardray_othello_bits_score_batch(masks, masks + 1, *size, 1, bytes, bytes + 1));
        EXPECT(BOARDRAY_ERROR_SIZE, boardray_othello_bits_planes_batch(masks, NULL, *size, 1, bytes));
    }
    EXPECT(BOARDRAY_ERROR_LENGTH,
           boardray_othello_bits_planes_batch(masks, masks, 8, SIZE_MAX / 128 + 1, bytes));
    EXPECT(BOARDRAY_ERROR_LENGTH, boardray_random_square_batch(masks, SIZE_MAX, masks + 2, bytes));
    CHECK(masks[0] == 1 && masks[1] == 2 && masks[2] == 3 && !memcmp(bytes, "\2\11\11", 3),
          "written");
}

TEST(a_seed_gives_the_squares_of_splitmix64) {
    /* SplitMix64's first numbers from the seed 0 are e220a8..., 6e789e... and 06c45d.... */
    const uint64_t full[] = {~0ull, ~0ull, ~0ull};
    uint64_t seed = 0;
    uint8_t squares[3];
    OK(boardray_random_square_batch(full, 3, &seed, squares));
    CHECK(squares[0] == 0xe2 / 4 && squares[1] == 0x6e / 4 && squares[2] == 0x06 / 4, "%d",
          *squares);
}

TEST(the_lowest_bit_of_a_random_number_can_decide_the_square) {
    /* SplitMix64 turns these into the two numbers on either side of 2^64 / 3. */
    uint64_t seeds[] = {0x70a618ea11ce50de, 0x16c03c800b360140};
    const uint64_t three_squares = 7;
    for (int side = 0; side < 2; side++) {
        uint8_t square = 9;
        OK(boardray_random_square_batch(&three_squares, 1, &seeds[side], &square));
        CHECK(square == side, "square %d", square);
    }
}

TEST(random_squares_agree_with_a_plain_draw_however_the_masks_are_split) {
    uint64_t seed = 1958, plain_seed = seed, masks[MOST];
    uint8_t squares[MOST + 1];
    for (size_t round = 0; round < 2000; round++) {
        size_t count = round % (MOST + 1);
        for (size_t i = 0; i < count; i++) {
            masks[i] = ~0ull;
            for (int thin = random_below(8); thin > 0; thin--) masks[i] &= random_bits();
        }
        OK(boardray_random_square_batch(masks, count, &seed, FILLED(squares)));
        for (size_t i = 0; i <= count; i++)
            CHECK(squares[i] ==
                      (i < count ? plain_random_square(masks[i], &plain_seed) : UNTOUCHED),
                  "item %zu of %zu", i, count);
        CHECK(seed == plain_seed, "round %zu", round);
    }
}

TEST(each_square_of_a_mask_is_drawn_as_often_as_any_other) {
    const uint64_t mask = 0x8000ff0000100301; /* 13 squares */
    uint64_t seed = 1;
    int drawn[256] = {0};
    for (int i = 0; i < 130000; i++) {
        uint8_t square = 0;
        OK(boardray_random_square_batch(&mask, 1, &seed, &square));
        drawn[square]++;
    }
    for (int i = 0; i < 256; i++) /* 400 is four standard deviations */
        CHECK(i < 64 && mask >> i & 1 ? abs(drawn[i] - 10000) < 400 : !drawn[i], "%d times on %d",
              drawn[i], i);
}
