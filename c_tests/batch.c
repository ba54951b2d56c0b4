/* Batches of every length round the vector width, with a bad item in every place. */
#include "harness.h"

enum { MOST = 70, UNTOUCHED = 0x5a };

typedef struct {
    char boards[MOST][64], rooks[MOST][64], colors[MOST];
    uint8_t squares[MOST];
} Items;

/* Positions with a legal move each, or with any square if `any_square`. */
static void random_items(Items *items, bool any_square) {
    for (int i = 0; i < MOST; i++) {
        items->colors[i] = random_position(items->boards[i]);
        uint64_t moves = plain_legal_moves(items->boards[i], items->colors[i]);
        items->squares[i] = (uint8_t)random_square_of(any_square && i % 3 ? ~0ull : moves);
        random_rook_board(items->rooks[i]);
    }
}

/* Each of these runs a batch, checks that exactly the first `done` items are answered, and
 * returns its status. */
typedef boardray_status Batch(const Items *items, size_t count, size_t done, size_t *failed_at);

#define ITEM(condition) CHECK(condition, "item %zu of %zu, %zu good", i, count, done)
#define FILLED(array) memset(array, UNTOUCHED, sizeof array)
static const uint64_t UNTOUCHED_MASK = 0x5a5a5a5a5a5a5a5a;

static boardray_status check_moves(const Items *in, size_t count, size_t done, size_t *failed_at) {
    uint8_t legal[MOST + 1];
    boardray_status status = boardray_othello_check_moves(
        IN(in->boards[0]), in->squares, in->colors[0], count, FILLED(legal), failed_at);
    uint64_t moves = plain_legal_moves(in->boards[0], in->colors[0]);
    for (size_t i = 0; i <= count; i++)
        ITEM(legal[i] == (i < done ? moves >> in->squares[i] & 1 : UNTOUCHED));
    return status;
}

static boardray_status check_move(const Items *in, size_t count, size_t done, size_t *failed_at) {
    uint8_t legal[MOST + 1];
    boardray_status status = boardray_othello_check_move_batch(
        BOARDRAY_BOARDS(in->boards), in->squares, in->colors, count, FILLED(legal), failed_at);
    for (size_t i = 0; i < done; i++)
        ITEM(legal[i] == plain_check_move(in->boards[i], in->squares[i] / 8, in->squares[i] % 8,
                                          in->colors[i]));
    for (size_t i = done; i <= count; i++) ITEM(legal[i] == UNTOUCHED);
    return status;
}

static boardray_status legal_moves(const Items *in, size_t count, size_t done, size_t *failed_at) {
    uint64_t moves[MOST + 1];
    boardray_status status = boardray_othello_legal_moves_batch(
        BOARDRAY_BOARDS(in->boards), in->colors, count, FILLED(moves), failed_at);
    for (size_t i = 0; i <= count; i++)
        ITEM(moves[i] ==
             (i < done ? plain_legal_moves(in->boards[i], in->colors[i]) : UNTOUCHED_MASK));
    return status;
}

static boardray_status rooks(const Items *in, size_t count, size_t done, size_t *failed_at) {
    uint8_t counts[MOST + 1];
    boardray_status status = boardray_chess_rook_captures_batch(BOARDRAY_BOARDS(in->rooks), count,
                                                                FILLED(counts), failed_at);
    for (size_t i = 0; i <= count; i++)
        ITEM(counts[i] == (i < done ? plain_rook_captures(in->rooks[i]) : UNTOUCHED));
    return status;
}

static boardray_status play(const Items *in, size_t count, size_t done, size_t *failed_at) {
    Items found = *in, expected = *in;
    uint64_t moves[MOST + 1];
    boardray_status status = boardray_othello_play_batch(
        (char (*)[8][8])found.boards, found.squares, found.colors, count, FILLED(moves), failed_at);
    for (size_t i = 0; i < done; i++)
        ITEM(moves[i] == (in->colors[i] == '.' ? 0
                                               : plain_step(expected.boards[i], in->squares[i],
                                                            &expected.colors[i])));
    for (size_t i = done; i <= count; i++) ITEM(moves[i] == UNTOUCHED_MASK);
    CHECK(!memcmp(&found, &expected, sizeof found), "%zu games, %zu good", count, done);
    return status;
}

/* Spoils an item so that it gives `error`. */
static void spoil(Items *items, size_t i, boardray_status error) {
    char *board = items->boards[i], *rook = items->rooks[i];
    switch (error) {
    case BOARDRAY_ERROR_OFF_BOARD: items->squares[i] += (uint8_t)(64 << random_below(2)); break;
    case BOARDRAY_ERROR_COLOR: items->colors[i] = "bwX"[random_below(4)]; break;
    case BOARDRAY_ERROR_CELL: board[random_below(64)] = rook[random_below(64)] = '?'; break;
    case BOARDRAY_ERROR_NO_ROOK: *(char *)memchr(rook, 'R', 64) = '.'; break;
    case BOARDRAY_ERROR_MANY_ROOKS: rook[0] = rook[63] = 'R'; break;
    case BOARDRAY_ERROR_OCCUPIED: board[items->squares[i]] = random_color(); break;
    default: memset(board, '.', 64);
    }
}

static void check_batch(Batch *batch, const boardray_status *errors) {
    Items items;
    random_items(&items, batch != play);
    for (size_t count = 0; count <= MOST; count++) {
        size_t failed_at = 99;
        OK(batch(&items, count, count, &failed_at));
        CHECK(failed_at == 99, "success leaves *failed_at alone");
        if (count > 17 && (count < 63 || count > 65)) continue;
        for (size_t bad = 0; bad < count; bad++)
            for (const boardray_status *error = errors; *error; error++) {
                Items spoilt = items;
                spoil(&spoilt, bad, *error);
                if (bad + 1 < count) spoil(&spoilt, bad + 1, errors[0]);
                EXPECT(*error, batch(&spoilt, count, bad, &failed_at));
                CHECK(failed_at == bad, "item %zu of %zu has error %d, not %zu", bad, count, *error,
                      failed_at);
            }
    }
}

#define ERRORS(...) (const boardray_status[]){__VA_ARGS__, 0}

TEST(check_moves_stops_at_a_bad_item_in_any_place) {
    check_batch(check_moves, ERRORS(BOARDRAY_ERROR_OFF_BOARD));
}

TEST(check_move_batch_stops_at_a_bad_item_in_any_place) {
    check_batch(check_move,
                ERRORS(BOARDRAY_ERROR_OFF_BOARD, BOARDRAY_ERROR_COLOR, BOARDRAY_ERROR_CELL));
}

TEST(legal_moves_batch_stops_at_a_bad_item_in_any_place) {
    check_batch(legal_moves, ERRORS(BOARDRAY_ERROR_COLOR, BOARDRAY_ERROR_CELL));
}

TEST(rook_captures_batch_stops_at_a_bad_item_in_any_place) {
    check_batch(rooks,
                ERRORS(BOARDRAY_ERROR_CELL, BOARDRAY_ERROR_NO_ROOK, BOARDRAY_ERROR_MANY_ROOKS));
}

TEST(play_batch_stops_at_a_bad_item_in_any_place) {
    check_batch(play, ERRORS(BOARDRAY_ERROR_OFF_BOARD, BOARDRAY_ERROR_COLOR, BOARDRAY_ERROR_CELL,
                             BOARDRAY_ERROR_OCCUPIED, BOARDRAY_ERROR_NO_FLIPS));
}

/* The kernels gather their doubts bit by bit, where equal ones must not cancel out. */
static void check_alike(Batch *batch, const char *top_row, char color, uint8_t square,
                        boardray_status error) {
    Items items;
    memset(&items, '.', sizeof items);
    for (int i = 0; i < MOST; i++) {
        memcpy(items.boards[i], top_row, 8);
        memcpy(items.rooks[i], top_row, 8);
        items.colors[i] = color, items.squares[i] = square;
    }
    for (size_t count = 1; count <= MOST; count++) {
        size_t failed_at = 99;
        EXPECT(error, batch(&items, count, 0, &failed_at));
        CHECK(failed_at == 0, "%zu times %s, %c on %d", count, top_row, color, square);
    }
}

TEST(a_batch_of_equal_bad_items_stops_at_the_first) {
    Batch *const batches[] = {check_move, play, legal_moves};
    for (size_t i = 0; i < COUNT(batches); i++) {
        check_alike(batches[i], ".WB....?", 'B', 0, BOARDRAY_ERROR_CELL);
        check_alike(batches[i], ".WB.....", '?', 0, BOARDRAY_ERROR_COLOR);
    }
    for (int square = 64; square < 72; square++) {
        check_alike(check_move, ".WB.BWWW", 'B', (uint8_t)square, BOARDRAY_ERROR_OFF_BOARD);
        check_alike(play, ".WB.BWWW", 'B', (uint8_t)square, BOARDRAY_ERROR_OFF_BOARD);
    }
    check_alike(play, "WWB.....", 'B', 0, BOARDRAY_ERROR_OCCUPIED);
    check_alike(play, ".WW.....", 'B', 0, BOARDRAY_ERROR_NO_FLIPS);
    check_alike(rooks, "R......?", 'B', 0, BOARDRAY_ERROR_CELL);
    check_alike(rooks, "p.......", 'B', 0, BOARDRAY_ERROR_NO_ROOK);
    check_alike(rooks, "R......R", 'B', 0, BOARDRAY_ERROR_MANY_ROOKS);
}

TEST(play_batch_does_not_blame_a_finished_game_before_the_bad_one) {
    Items games;
    size_t failed_at = 99;
    random_items(&games, false);
    games.colors[0] = '.';
    spoil(&games, 2, BOARDRAY_ERROR_NO_FLIPS);
    EXPECT(BOARDRAY_ERROR_NO_FLIPS, play(&games, 3, 2, &failed_at));
    CHECK(failed_at == 2, "item %zu", failed_at);
}

TEST(play_batch_plays_games_through_passes_to_their_ends) {
    Items games;
    random_items(&games, false);
    for (int step = 0; step <= 60; step++) {
        OK(play(&games, MOST, MOST, NULL));
        for (int i = 0; i < MOST; i++) {
            uint64_t moves = games.colors[i] == '.'
                                 ? 0
                                 : plain_step(games.boards[i], games.squares[i], &games.colors[i]);
            games.squares[i] = moves ? (uint8_t)random_square_of(moves) : 255;
            if (!moves) games.boards[i][i % 64] = '?'; /* a finished game is not looked at */
        }
    }
}

TEST(bitboard_batches_of_every_length_agree_with_the_plain_scan) {
    Items items;
    uint64_t players[MOST] = {0}, opponents[MOST] = {0}, moves[MOST + 1];
    random_items(&items, false);
    for (size_t i = 0; i < MOST; i++)
        OK(boardray_othello_to_bits(IN(items.boards[i]), &players[i], &opponents[i]));
    for (size_t count = 0, done = 0; count <= MOST; done = ++count) {
        OK(boardray_othello_bits_legal_moves_batch(players, opponents, count, FILLED(moves)));
        for (size_t i = 0; i <= count; i++)
            ITEM(moves[i] ==
                 (i < count ? plain_legal_moves(items.boards[i], 'B') : UNTOUCHED_MASK));
    }
}

TEST(an_empty_batch_succeeds_with_null_arrays) {
    OK(boardray_othello_check_moves(IN(START), NULL, 'B', 0, NULL, NULL));
    OK(boardray_othello_check_move_batch(NULL, NULL, NULL, 0, NULL, NULL));
    OK(boardray_othello_legal_moves_batch(NULL, NULL, 0, NULL, NULL));
    OK(boardray_othello_play_batch(NULL, NULL, NULL, 0, NULL, NULL));
    OK(boardray_othello_bits_legal_moves_batch(NULL, NULL, 0, NULL));
    OK(boardray_chess_rook_captures_batch(NULL, 0, NULL, NULL));
}

TEST(an_error_of_the_whole_call_blames_no_item) {
    uint64_t moves = 7;
    size_t failed_at = 99;
    bool legal = true;
    const uint8_t square = 0;
    EXPECT(BOARDRAY_ERROR_LENGTH,
           boardray_othello_legal_moves_batch(BOARDRAY_BOARDS(START), "B", SIZE_MAX / 64, &moves,
                                              &failed_at));
    EXPECT(BOARDRAY_ERROR_LENGTH,
           boardray_othello_bits_legal_moves_batch(&moves, &moves, SIZE_MAX, &moves));
    EXPECT(BOARDRAY_ERROR_COLOR,
           boardray_othello_check_moves(IN(START), &square, '.', 1, &legal, &failed_at));
    EXPECT(BOARDRAY_ERROR_CELL,
           boardray_othello_check_moves(IN(ROOK_OPEN), &square, 'B', 1, &legal, &failed_at));
    CHECK(moves == 7 && failed_at == 99 && legal, "nothing is written");
}
