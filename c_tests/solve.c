/* The endgame solver, against a minimax that plays every line to its end. */
#include "harness.h"

enum { MOST = 40, NONE = BOARDRAY_NO_SCORE };

static char other(char color) { return color == 'B' ? 'W' : 'B'; }
static int sign(int score) { return (score > 0) - (score < 0); }

/* The score of a legal move for its mover. */
static int score_of(const char *board, int square, char color) {
    char after[64];
    plain_grid_play(memcpy(after, board, 64), 8, 8, square / 8, square % 8, color);
    return -plain_solve(after, other(color));
}

/* Plays at random from the start, and leaves the board as it is at the end. */
static void random_game(boardray_othello_game *game, int most_moves, char *board) {
    char color = 'B';
    memset(game, 0, sizeof *game);
    memcpy(game->start, memcpy(board, START, 64), 64), game->color = color;
    for (uint64_t moves = plain_legal_moves(board, color); moves && game->count < most_moves;) {
        game->moves[game->count] = (uint8_t)random_square_of(moves);
        moves = plain_step(board, game->moves[game->count++], &color);
    }
}

/* Some are from games. The others are lopsided, which makes for passes and early ends. */
static void random_ending(char *board, int free_squares) {
    boardray_othello_game game;
    if (random_below(2)) {
        random_game(&game, 60 - free_squares, board);
        return;
    }
    random_cells(board, 64, "BW");
    for (int i = 0; i < free_squares; i++) board[random_below(64)] = '.';
}

/* None, or some at any alignment, that is full of what earlier calls left or of noise. */
static void *random_table(size_t *size) {
    static char memory[20000];
    if (!random_below(8)) random_cells(memory, sizeof memory, "\1\x40\xff");
    *size = (size_t)random_below(random_below(2) ? 200 : 19000);
    return random_below(4) ? memory + random_below(64) : NULL;
}

static void check_line(const char *from, char color, const uint8_t *line, int score) {
    char board[64], turn = plain_grid_next_turn(memcpy(board, from, 64), 8, 8, other(color));
    for (int ply = 0; ply < 64; ply++) {
        int square = line[ply];
        CHECK(turn == '.' ? square == BOARDRAY_NO_SQUARE
                          : square < 64 && plain_check_move(board, square / 8, square % 8, turn),
              "ply %d of %.64s %c", ply, from, color);
        if (turn == '.' || square >= 64) continue;
        plain_step(board, square, &turn);
        CHECK(plain_solve(board, turn == '.' ? color : turn) ==
                  (turn == other(color) ? -score : score),
              "ply %d of %.64s %c", ply, from, color);
    }
}

/* Returns the mask of the legal moves. */
static uint64_t check_position(const char *board, char color) {
    uint64_t moves = plain_legal_moves(board, color);
    int8_t expected[64], scores[64];
    uint8_t line[64];
    int best = moves ? NONE : plain_solve(board, color);
    for (int square = 0; square < 64; square++) {
        expected[square] = (int8_t)(moves >> square & 1 ? score_of(board, square, color) : NONE);
        if (expected[square] > best) best = expected[square];
    }
    boardray_solution found[4];
    size_t size;
    void *table = random_table(&size);
    OK(boardray_othello_solve_outcome(IN(board), color, table, size, 0, found));
    OK(boardray_othello_solve(IN(board), color, table, size, 0, found + 1));
    OK(boardray_othello_solve_moves(IN(board), color, table, size, 0, scores, found + 2));
    OK(boardray_othello_best_line(IN(board), color, table, size, 0, line, found + 3));
    CHECK(!memcmp(scores, expected, 64), "%.64s %c", board, color);
    for (int call = 0; call < 4; call++) {
        int move = found[call].move, got = move < 0 || move > 63 ? NONE : expected[move];
        CHECK(found[call].score == (call ? best : sign(best)), "call %d gave %d for %.64s %c", call,
              found[call].score, board, color);
        CHECK(!moves ? move == -1 : got != NONE && (call ? got == best : sign(got) == sign(best)),
              "call %d gave square %d for %.64s %c", call, move, board, color);
    }
    check_line(board, color, line, best);
    return moves;
}

TEST(every_way_to_solve_agrees_with_minimax_whatever_the_table) {
    int passes = 0, early_ends = 0;
    for (int i = 0; i < 170; i++) {
        char board[64], color = random_color();
        random_ending(board, i < 160 ? i % 8 : i < 169 ? 8 + i % 8 / 7 : 10);
        if (check_position(board, color) || !memchr(board, '.', 64)) continue;
        ++*(plain_legal_moves(board, other(color)) ? &passes : &early_ends);
    }
    CHECK(passes > 3 && early_ends > 0, "%d passes and %d early ends", passes, early_ends);
}

TEST(the_free_squares_go_to_the_winner_and_to_nobody_in_a_draw) {
    const char *rows[] = {"BW.", "B..", "B.W", "..."};
    const int scores[] = {64, 64, 0, 0};
    for (size_t i = 0; i < 2 * COUNT(rows); i++) {
        char board[64];
        boardray_solution found;
        memcpy(memset(board, '.', 64), rows[i / 2], 3);
        OK(boardray_othello_solve(IN(board), "BW"[i % 2], NULL, 0, 0, &found));
        CHECK(found.score == (i % 2 ? -1 : 1) * scores[i / 2], "case %zu gave %d", i, found.score);
        check_position(board, "BW"[i % 2]);
    }
}

TEST(a_search_that_is_stopped_or_refused_writes_nothing) {
    struct {
        boardray_solution solution;
        int8_t scores[64];
        uint8_t line[64];
    } found, before;
    memcpy(&before, memset(&found, 0x5a, sizeof found), sizeof found);
    const char *boards[] = {START, START, ROOK_OPEN};
    const int statuses[] = {BOARDRAY_ERROR_LIMIT, BOARDRAY_ERROR_COLOR, BOARDRAY_ERROR_CELL};
    for (int i = 0; i < 3; i++) {
#define SEARCH IN(boards[i]), "B.B"[i], NULL, 0, 1000
        EXPECT(statuses[i], boardray_othello_solve(SEARCH, &found.solution));
        EXPECT(statuses[i], boardray_othello_solve_outcome(SEARCH, &found.solution));
        EXPECT(statuses[i], boardray_othello_solve_moves(SEARCH, found.scores, &found.solution));
        EXPECT(statuses[i], boardray_othello_best_line(SEARCH, found.line, &found.solution));
    }
    CHECK(!memcmp(&found, &before, sizeof found), "nothing is written");
}

TEST(a_limit_of_as_many_nodes_as_a_search_takes_is_enough_and_one_fewer_is_not) {
    char board[64];
    boardray_othello_game game;
    boardray_solution found, again;
    random_game(&game, 50, board);
    OK(boardray_othello_solve(IN(board), 'B', NULL, 0, 0, &found));
    OK(boardray_othello_solve(IN(board), 'B', NULL, 0, found.nodes, &again));
    EXPECT(BOARDRAY_ERROR_LIMIT,
           boardray_othello_solve(IN(board), 'B', NULL, 0, found.nodes - 1, &again));
    CHECK(boardray_othello_table_size(-1) <= boardray_othello_table_size(10) &&
              boardray_othello_table_size(10) < boardray_othello_table_size(INT32_MAX),
          "a table grows with the search");
}

TEST(a_batch_is_solved_as_far_as_its_first_bad_item) {
    uint64_t players[MOST], opponents[MOST];
    int8_t expected[MOST], found[MOST + 1];
    for (int i = 0; i < MOST; i++) {
        char board[64];
        random_ending(board, i % 8);
        OK(boardray_othello_to_bits(IN(board), players + i, opponents + i));
        expected[i] = (int8_t)plain_solve(board, 'B');
    }
    for (size_t bad = 0; bad <= MOST; bad += 5) {
        uint64_t ours[MOST + 1], theirs[MOST + 1];
        size_t at = MOST, size;
        void *table = random_table(&size);
        memcpy(ours, players, sizeof players), memcpy(theirs, opponents, sizeof opponents);
        OK(boardray_othello_to_bits(IN(START), ours + bad, theirs + bad));
        if (bad % 2) ours[bad] |= theirs[bad];
        memset(found, 0x5b, sizeof found);
        EXPECT(bad == MOST ? BOARDRAY_OK : bad % 2 ? BOARDRAY_ERROR_OVERLAP : BOARDRAY_ERROR_LIMIT,
               boardray_othello_bits_solve_batch(ours, theirs, MOST, table, size, 30000, found,
                                                 &at));
        CHECK(at == bad && !memcmp(found, expected, bad), "item %zu is bad", bad);
        for (size_t i = bad; i <= MOST; i++) CHECK(found[i] == 0x5b, "item %zu after %zu", i, bad);
    }
}

TEST(a_review_gives_what_each_late_move_cost_and_the_one_that_decided) {
    int decided = 0;
    boardray_othello_game game;
    boardray_review found;
    char board[64];
    for (int i = 0; i < 20; i++) {
        char color = 'B';
        int free_squares = 3 + i % 5, deciding = -1;
        random_game(&game, i % 4 ? 60 : 58, board);
        int first = game.count < 60 - free_squares ? game.count : 60 - free_squares;
        OK(boardray_othello_review(&game, free_squares, NULL, 0, 0, &found));
        memcpy(board, START, 64);
        for (int ply = 0; ply < first; ply++) plain_step(board, game.moves[ply], &color);
        int black_score = color == 'W' ? -plain_solve(board, 'W') : plain_solve(board, 'B');
        for (int ply = first; ply < game.count; ply++) {
            boardray_reviewed_move move = found.moves[ply - first];
            int score = score_of(board, game.moves[ply], color), best = plain_solve(board, color);
            CHECK(move.color == color && move.square == game.moves[ply] && move.score == score &&
                      move.best_score == best && score_of(board, move.best % 64, color) == best,
                  "ply %d of game %d", ply, i);
            if (sign(score) != sign(best)) deciding = ply - first;
            plain_step(board, game.moves[ply], &color);
        }
        CHECK(found.ply == first && found.count == game.count - first &&
                  found.black_score == black_score && found.deciding == deciding,
              "game %d", i);
        decided += deciding >= 0;
    }
    CHECK(decided > 0, "some game is thrown away");
    random_game(&game, 8, board);
    EXPECT(BOARDRAY_ERROR_TRUNCATED, boardray_othello_review(&game, 20, NULL, 0, 0, &found));
    EXPECT(BOARDRAY_ERROR_DEPTH, boardray_othello_review(&game, -1, NULL, 0, 0, &found));
    EXPECT(BOARDRAY_ERROR_LIMIT, boardray_othello_review(&game, 60, NULL, 0, 1000, &found));
    game.moves[0] = 0;
    EXPECT(BOARDRAY_ERROR_NO_FLIPS, boardray_othello_review(&game, 20, NULL, 0, 0, &found));
}
