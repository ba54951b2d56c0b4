/* The eight symmetries and the canonical form, against squares that are moved one by one. */
#include "harness.h"

enum { MOST = 70, UNTOUCHED = 0x5a };

TEST(the_symmetries_take_b1_where_their_bits_say) {
    const char *names[BOARDRAY_SYMMETRIES] = {"b1", "g1", "b8", "g8", "a2", "a7", "h2", "h7"};
    for (int symmetry = 0; symmetry < BOARDRAY_SYMMETRIES; symmetry++) {
        int moved = -1;
        OK(boardray_transform_square(1, symmetry, &moved));
        CHECK(moved == (names[symmetry][1] - '1') * 8 + names[symmetry][0] - 'a', "%d", symmetry);
    }
}

TEST(each_square_moves_alike_alone_in_a_mask_and_on_a_board_and_comes_back) {
    char numbers[64], board[64];
    for (int square = 0; square < 64; square++) numbers[square] = (char)(square * 4 + 3);
    for (int i = 0; i < 8 * 64; i++) {
        int square = i / 8, symmetry = i % 8, to = transform(square, symmetry);
        int moved = -1, inverse = -1;
        uint64_t mask = 0;
        OK(boardray_transform_square(square, symmetry, &moved));
        OK(boardray_transform_mask(1ull << square, symmetry, &mask));
        OK(boardray_transform_board(IN(memcpy(board, numbers, 64)), symmetry, OUT(board)));
        OK(boardray_inverse_symmetry(symmetry, &inverse));
        CHECK(moved == to && mask == 1ull << to && board[to] == numbers[square] &&
                  transform(to, inverse) == square,
              "square %d, symmetry %d", square, symmetry);
    }
}

TEST(a_bad_symmetry_square_color_or_cell_changes_nothing) {
    const int numbers[] = {-1, 8, 256, INT32_MIN};
    char board[64];
    uint64_t mask = 7;
    int answer = 7;
    memcpy(board, ROOK_OPEN, 64);
    for (size_t i = 0; i < COUNT(numbers); i++) {
        EXPECT(BOARDRAY_ERROR_SYMMETRY, boardray_inverse_symmetry(numbers[i], &answer));
        EXPECT(BOARDRAY_ERROR_SYMMETRY, boardray_transform_square(0, numbers[i], &answer));
        EXPECT(BOARDRAY_ERROR_SYMMETRY, boardray_transform_mask(1, numbers[i], &mask));
        EXPECT(BOARDRAY_ERROR_SYMMETRY, boardray_transform_board(IN(START), numbers[i], OUT(board)));
    }
    EXPECT(BOARDRAY_ERROR_OFF_BOARD, boardray_transform_square(64, 0, &answer));
    EXPECT(BOARDRAY_ERROR_COLOR, boardray_othello_canonical(OUT(board), '.', &answer));
    EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_canonical(OUT(board), 'B', &answer));
    CHECK(answer == 7 && mask == 7 && !memcmp(board, ROOK_OPEN, 64), "nothing is written");
}

typedef struct {
    uint64_t masks[MOST];
    uint8_t squares[MOST];
    char boards[MOST][64];
} Things;

/* Item `bad` has a bad symmetry, if the batch is that long. */
static void check_transforms(size_t count, size_t bad) {
    Things found, expected;
    uint8_t symmetries[MOST];
    size_t before = bad < count ? 99 : bad, at[3] = {before, before, before};
    memset(&found, 0, sizeof found);
    for (size_t i = 0; i < MOST; i++) {
        found.masks[i] = random_bits(), found.squares[i] = (uint8_t)random_below(64);
        random_cells(found.boards[i], 64, ".BWpq\xff");
        symmetries[i] = (uint8_t)(i == bad ? 8 << random_below(5) : random_below(8));
    }
    memcpy(&expected, &found, sizeof found);
    for (size_t i = 0; i < count && i < bad; i++) {
        expected.masks[i] = transform_mask(found.masks[i], symmetries[i]);
        expected.squares[i] = (uint8_t)transform(found.squares[i], symmetries[i]);
        transform_board(expected.boards[i], found.boards[i], symmetries[i]);
    }
    int status = bad < count ? BOARDRAY_ERROR_SYMMETRY : BOARDRAY_OK;
    EXPECT(status, boardray_transform_mask_batch(found.masks, symmetries, count, at));
    EXPECT(status, boardray_transform_square_batch(found.squares, symmetries, count, at + 1));
    EXPECT(status, boardray_transform_board_batch((void *)found.boards, symmetries, count, at + 2));
    CHECK(!memcmp(&found, &expected, sizeof found) && at[0] == bad && at[1] == bad && at[2] == bad,
          "item %zu of %zu is bad", bad, count);
}

TEST(transforms_in_batches_of_every_length_stop_at_a_bad_item) {
    for (size_t count = 0; count <= MOST; count++) {
        check_transforms(count, count);
        check_transforms(MOST, count);
    }
    uint8_t squares[] = {0, 64, 0}, symmetries[] = {1, 1, 8};
    size_t at = 99;
    EXPECT(BOARDRAY_ERROR_OFF_BOARD, boardray_transform_square_batch(squares, symmetries, 3, &at));
    CHECK(at == 1 && !memcmp(squares, "\7\100\0", 3), "a bad square stops it too");
}

TEST(the_padding_after_a_game_stays_under_every_symmetry) {
    uint8_t squares[] = {255, 1, 255, 255}, symmetries[] = {1, 1, 7, 8};
    size_t at = 99;
    EXPECT(BOARDRAY_ERROR_SYMMETRY, boardray_transform_square_batch(squares, symmetries, 4, &at));
    CHECK(at == 3 && !memcmp(squares, "\377\6\377\377", 4), "item %zu", at);
}

TEST(two_equal_bad_symmetries_do_not_cancel_out) {
    uint64_t masks[] = {1, 1};
    size_t at = 99;
    EXPECT(BOARDRAY_ERROR_SYMMETRY,
           boardray_transform_mask_batch(masks, (const uint8_t[]){9, 9}, 2, &at));
    CHECK(at == 0 && masks[0] == 1 && masks[1] == 1, "item %zu", at);
}

typedef struct {
    uint64_t players[MOST], opponents[MOST];
    char boards[MOST][64], colors[MOST];
    uint8_t symmetries[MOST], squares[MOST];
} Positions;

/* Many have discs of one side or of both that some symmetry leaves in place, to make ties. */
static void random_positions(Positions *all) {
    memset(all, UNTOUCHED, sizeof *all);
    for (int i = 0; i < MOST; i++) {
        uint64_t player = random_bits() & random_bits(), opponent = random_bits() & random_bits();
        int symmetry = random_below(8);
        for (int turn = 0; turn < 3 && i % 3; turn++) {
            player |= transform_mask(player, symmetry);
            if (i % 3 == 2) opponent |= transform_mask(opponent, symmetry);
        }
        all->players[i] = player = i % 17 ? player : 0;
        all->opponents[i] = opponent &= ~player;
        all->colors[i] = random_color();
        const char *letters = all->colors[i] == 'B' ? ".BW" : ".WB";
        for (int at = 0; at < 64; at++)
            all->boards[i][at] = letters[(player >> at & 1) + 2 * (opponent >> at & 1)];
    }
}

static void make_canonical(Positions *all, size_t i) {
    uint64_t player = all->players[i], opponent = all->opponents[i];
    char board[64];
    all->symmetries[i] = 0;
    for (uint8_t symmetry = 1; symmetry < 8; symmetry++) {
        uint64_t a = transform_mask(player, symmetry), b = transform_mask(opponent, symmetry);
        if (a < all->players[i] || (a == all->players[i] && b < all->opponents[i]))
            all->players[i] = a, all->opponents[i] = b, all->symmetries[i] = symmetry;
    }
    transform_board(all->boards[i], memcpy(board, all->boards[i], 64), all->symmetries[i]);
}

TEST(the_canonical_form_is_the_least_image_under_the_least_symmetry) {
    for (size_t count = 0; count <= MOST; count++) {
        Positions expected, singly, bits, boards;
        random_positions(&expected);
        singly = bits = boards = expected;
        for (size_t i = 0; i < count; i++) {
            int of_bits = -1, of_board = -1;
            make_canonical(&expected, i);
            OK(boardray_othello_bits_canonical(singly.players + i, singly.opponents + i, &of_bits));
            OK(boardray_othello_canonical(OUT(singly.boards[i]), singly.colors[i], &of_board));
            CHECK(of_bits == expected.symmetries[i] && of_board == of_bits, "%.64s",
                  bits.boards[i]);
        }
        OK(boardray_othello_bits_canonical_batch(bits.players, bits.opponents, count,
                                                 bits.symmetries));
        OK(boardray_othello_canonical_batch((void *)boards.boards, boards.colors, count,
                                            boards.symmetries, NULL));
#define SAME(found, part) !memcmp(found.part, expected.part, sizeof expected.part)
        CHECK(SAME(singly, players) && SAME(singly, opponents) && SAME(singly, boards), "singly");
        CHECK(SAME(bits, players) && SAME(bits, opponents) && SAME(bits, symmetries), "%zu", count);
        CHECK(SAME(boards, boards) && SAME(boards, symmetries), "%zu boards", count);
    }
}

TEST(canonical_boards_stop_at_a_bad_item_in_any_place) {
    for (size_t i = 0; i < 2 * MOST; i++) {
        Positions found, expected;
        size_t bad = i / 2, at = 99;
        random_positions(&found);
        *(i % 2 ? &found.colors[bad] : &found.boards[bad][random_below(64)]) = '?';
        expected = found;
        for (size_t good = 0; good < bad; good++) make_canonical(&expected, good);
        EXPECT(i % 2 ? BOARDRAY_ERROR_COLOR : BOARDRAY_ERROR_CELL,
               boardray_othello_canonical_batch((void *)found.boards, found.colors, MOST,
                                                found.symmetries, &at));
        CHECK(at == bad && SAME(found, boards) && SAME(found, symmetries), "item %zu", bad);
    }
}

static void make_canonical_with_move(Positions *all, size_t i) {
    uint64_t player = all->players[i], opponent = all->opponents[i];
    uint8_t square = all->squares[i];
    make_canonical(all, i);
    all->squares[i] = 255;
    for (uint8_t symmetry = 0; symmetry < 8 && square < 64; symmetry++)
        if (transform_mask(player, symmetry) == all->players[i] &&
            transform_mask(opponent, symmetry) == all->opponents[i] &&
            transform(square, symmetry) < all->squares[i])
            all->squares[i] = (uint8_t)transform(square, symmetry), all->symmetries[i] = symmetry;
}

TEST(a_move_goes_to_its_least_square_in_the_canonical_form_until_a_bad_one) {
    for (size_t bad = 0; bad <= MOST; bad++) {
        Positions expected, found;
        size_t at = MOST;
        random_positions(&expected);
        for (size_t i = 0; i < MOST; i++)
            expected.squares[i] =
                (uint8_t)(i == bad ? 64 + random_below(191) : i % 7 ? random_below(64) : 255);
        found = expected;
        for (size_t i = 0; i < bad; i++) {
            uint64_t player = found.players[i], opponent = found.opponents[i];
            int square = found.squares[i], symmetry = -1;
            make_canonical_with_move(&expected, i);
            EXPECT(square < 64 ? BOARDRAY_OK : BOARDRAY_ERROR_OFF_BOARD,
                   boardray_othello_bits_canonical_move(&player, &opponent, &square, &symmetry));
            CHECK(square == 255 ||
                      (player == expected.players[i] && opponent == expected.opponents[i] &&
                       square == expected.squares[i] && symmetry == expected.symmetries[i]),
                  "square %d of %.64s", found.squares[i], found.boards[i]);
        }
        EXPECT(bad < MOST ? BOARDRAY_ERROR_OFF_BOARD : BOARDRAY_OK,
               boardray_othello_bits_canonical_move_batch(
                   found.players, found.opponents, found.squares, MOST, found.symmetries, &at));
        CHECK(at == bad && SAME(found, players) && SAME(found, opponents) && SAME(found, squares) &&
                  SAME(found, symmetries),
              "item %zu is bad", bad);
    }
}

TEST(the_four_first_moves_get_one_label) {
    const int squares[] = {19, 26, 37, 44};
    for (size_t i = 0; i < COUNT(squares); i++) {
        uint64_t black = BIT(3, 4) | BIT(4, 3), white = BIT(3, 3) | BIT(4, 4);
        int square = squares[i];
        OK(boardray_othello_bits_canonical_move(&black, &white, &square, NULL));
        CHECK(square == 19, "%d became %d", squares[i], square);
    }
}
