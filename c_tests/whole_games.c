/* Random games, their replay and playouts, against games played cell by cell. */
#include "harness.h"

enum { MOVES = BOARDRAY_MAX_MOVES, PLIES = BOARDRAY_PLIES, GAMES = 37, NONE = BOARDRAY_NO_SQUARE };

static uint64_t discs_of(const char *board, char color) {
    uint64_t discs = 0;
    for (int square = 0; square < 64; square++)
        discs |= (uint64_t)(board[square] == color) << square;
    return discs;
}

/* Plays to the end with `numbers` numbers of the seed. Returns the lead of the side `first`. */
static int play_out(const char *from, char first, int numbers, uint64_t *seed, uint8_t *squares) {
    char board[64], color = plain_grid_next_turn(from, 8, 8, first == 'B' ? 'W' : 'B');
    uint64_t moves = color == '.' ? 0 : plain_legal_moves(from, color);
    int lead = 0;
    memcpy(board, from, 64);
    for (int ply = 0; ply < numbers; ply++) {
        squares[ply] = plain_random_square(moves, seed);
        if (moves) moves = plain_step(board, squares[ply], &color);
    }
    for (int at = 0; at < 64; at++) lead += board[at] == '.' ? 0 : board[at] == first ? 1 : -1;
    return lead;
}

TEST(random_games_are_those_of_the_seed_however_they_are_split) {
    uint8_t expected[GAMES + 1][MOVES], found[GAMES + 1][MOVES];
    uint64_t first = random_bits(), last = first;
    memset(expected, 0x5a, sizeof expected);
    for (int game = 0; game < GAMES; game++) play_out(START, 'B', MOVES, &last, expected[game]);
    for (size_t split = 0; split <= GAMES; split++) {
        uint64_t seed = first;
        memset(found, 0x5a, sizeof found);
        OK(boardray_othello_random_games(split, &seed, (uint8_t *)found));
        OK(boardray_othello_random_games(GAMES - split, &seed, (uint8_t *)(found + split)));
        CHECK(seed == last && !memcmp(found, expected, sizeof found), "split at %zu", split);
    }
}

static void check_playouts(const char *board, char color, uint64_t count) {
    boardray_playouts found, expected = {0, 0, 0};
    uint64_t seed = random_bits(), plain_seed = seed;
    uint8_t squares[64];
    int free_cells = 0;
    for (int square = 0; square < 64; square++) free_cells += board[square] == '.';
    for (uint64_t game = 0; game < count; game++) {
        int lead = play_out(board, color, free_cells > 60 ? free_cells : 60, &plain_seed, squares);
        ++*(lead > 0 ? &expected.wins : lead < 0 ? &expected.losses : &expected.draws);
    }
    OK(boardray_othello_playouts(IN(board), color, count, &seed, &found));
    CHECK(seed == plain_seed && !memcmp(&found, &expected, sizeof found), "%.64s %c", board, color);
}

TEST(playouts_count_the_results_of_the_given_side_even_if_it_must_pass) {
    char board[64];
    for (uint64_t count = 0; count < 70; count += 3) {
        if (count % 2) random_cells(board, 64, ".BW");
        else random_position(board);
        check_playouts(board, random_color(), count);
    }
    const char *corners[] = {"BW.", "B..", "B.W", "..."};
    for (size_t i = 0; i < 2 * COUNT(corners); i++) {
        memcpy(memset(board, '.', 64), corners[i / 2], 3);
        check_playouts(board, "BW"[i % 2], 9);
    }
    boardray_playouts found = {7, 7, 7};
    uint64_t seed = 7;
    EXPECT(BOARDRAY_ERROR_COLOR, boardray_othello_playouts(IN(START), '.', 1, &seed, &found));
    EXPECT(BOARDRAY_ERROR_CELL, boardray_othello_playouts(IN(ROOK_OPEN), 'B', 1, &seed, &found));
    CHECK(seed == 7 && found.wins == 7, "nothing is written");
}

typedef struct {
    uint64_t black[GAMES][PLIES], white[GAMES][PLIES], legal[GAMES][PLIES], flips[GAMES][PLIES];
    char colors[GAMES][PLIES];
} Plies;

static uint8_t games[GAMES][MOVES];
static Plies expected, found;

/* Some are cut short, and game 1 is the shortest that there is. Returns the number of passes. */
static int make_games(void) {
    int passes = 0;
    for (int game = 0; game < GAMES; game++) {
        char board[64], color = 'B';
        uint64_t legal = plain_legal_moves(memcpy(board, START, 64), color);
        int length = game % 5 ? MOVES : game;
        for (int ply = 0; ply < PLIES; ply++) {
            int square = !legal || ply >= length ? NONE
                         : game == 1             ? "\23\22\21\13\4\53\63\24\35"[ply]
                                                 : random_square_of(legal);
            expected.black[game][ply] = discs_of(board, 'B');
            expected.white[game][ply] = discs_of(board, 'W');
            expected.legal[game][ply] = legal, expected.colors[game][ply] = color;
            expected.flips[game][ply] =
                square == NONE ? 0 : plain_flips(board, square / 8, square % 8, color);
            if (ply < MOVES) games[game][ply] = (uint8_t)square;
            if (square == NONE) continue;
            legal = plain_step(board, square, &color);
            passes += color == expected.colors[game][ply];
        }
    }
    return passes;
}

/* Replays `count` games, of which `good` must be written and the rest left alone. */
static void check_replay(size_t count, size_t good, int status, int ply) {
    size_t at = 99;
    int at_ply = -1;
    memset(&found, 0x5a, sizeof found);
    EXPECT(status, boardray_othello_replay_batch(
                       (uint8_t *)games, count, (uint64_t *)found.black, (uint64_t *)found.white,
                       (uint64_t *)found.legal, (char *)found.colors, (uint64_t *)found.flips, &at,
                       &at_ply));
    CHECK(at == (status ? good : 99) && at_ply == ply, "game %zu, ply %d", at, at_ply);
#define RIGHT(part)                                                                                \
    (!memcmp(found.part, expected.part, good * sizeof *found.part) &&                              \
     (good == GAMES || (char)found.part[good][0] == 0x5a))
    CHECK(RIGHT(black) && RIGHT(white) && RIGHT(legal) && RIGHT(colors) && RIGHT(flips),
          "%zu of %zu games", good, count);
}

TEST(a_replay_gives_every_position_of_whole_and_unfinished_games) {
    CHECK(make_games() > 3 && expected.colors[1][9] == '.', "there are passes and an early end");
    for (size_t count = 0; count <= GAMES; count++) check_replay(count, count, BOARDRAY_OK, -1);
}

static void check_bad_move(size_t game, int ply, int square, int status) {
    uint8_t right = games[game][ply], last = games[GAMES - 1][0];
    games[GAMES - 1][0] = 0; /* An earlier ply of a later game is not the one to name. */
    games[game][ply] = (uint8_t)square;
    check_replay(GAMES, game, status, ply);
    games[game][ply] = right, games[GAMES - 1][0] = last;
}

TEST(a_bad_move_names_its_game_and_ply) {
    make_games();
    for (size_t game = 2; game < GAMES - 1; game++) {
        int ply = random_below((int)game);
        uint64_t taken = expected.black[game][ply] | expected.white[game][ply];
        uint64_t idle = ~(taken | expected.legal[game][ply]);
        check_bad_move(game, ply, games[game][ply] + 64, BOARDRAY_ERROR_OFF_BOARD);
        check_bad_move(game, ply, random_square_of(taken), BOARDRAY_ERROR_OCCUPIED);
        check_bad_move(game, ply, random_square_of(idle), BOARDRAY_ERROR_NO_FLIPS);
    }
    check_bad_move(1, 9, 0, BOARDRAY_ERROR_GAME_OVER);
    check_bad_move(0, 59, 19, BOARDRAY_ERROR_GAME_OVER);
    check_bad_move(5, 6, random_square_of(expected.legal[5][5]), BOARDRAY_ERROR_GAME_OVER);
}
