/* Bad values for the 8x8 functions, and the messages. memory.c has the NULL pointers. */
#include "harness.h"

#include <limits.h>

/* Everything that a call could write. */
typedef union {
    char board[8][8], text[BOARDRAY_TEXT_CAPACITY], letter;
    bool legal;
    int number;
    uint64_t mask, pieces[12];
    boardray_othello_explanation why;
} Output;

/* The call must give `status` and write nothing, neither to `out` nor to `board`. */
#define REFUSED(status, call)                                                                      \
    do {                                                                                           \
        Output out, before;                                                                        \
        char board_before[64];                                                                     \
        memset(&out, 7, sizeof out), memset(&before, 7, sizeof before);                            \
        memcpy(board_before, board, 64);                                                           \
        EXPECT(status, call);                                                                      \
        CHECK(!memcmp(&out, &before, sizeof out) && !memcmp(board, board_before, 64), #call);      \
    } while (0)

static void othello_moves_refuse(int status, char *board, int row, int col, char color) {
    REFUSED(status, boardray_othello_check_move(IN(board), row, col, color, &out.legal));
    REFUSED(status, boardray_othello_flips(IN(board), row, col, color, &out.mask));
    REFUSED(status, boardray_othello_explain_move(IN(board), row, col, color, &out.why));
    REFUSED(status, boardray_othello_play(OUT(board), row, col, color, &out.mask));
    boardray_shape shape = {8, 8, 8};
    REFUSED(status, boardray_othello_grid_check_move(board, &shape, row, col, color, &out.legal));
    REFUSED(status, boardray_othello_grid_play(board, &shape, row, col, color, NULL));
}

static void othello_turns_refuse(int status, char *board, char color) {
    othello_moves_refuse(status, board, 2, 3, color);
    REFUSED(status, boardray_othello_legal_moves(IN(board), color, &out.mask));
    REFUSED(status, boardray_othello_next_turn(IN(board), color, &out.letter));
    REFUSED(status, boardray_othello_perft(IN(board), color, 0, &out.mask));
    REFUSED(status, boardray_othello_replay("", 0, OUT(board), &color, NULL));
    if (color != '.')
        REFUSED(status, boardray_othello_format(IN(board), color, out.text, sizeof out.text, NULL));
}

static void chess_squares_refuse(int status, char *board, int row, int col) {
    REFUSED(status, boardray_chess_attacks(IN(board), row, col, &out.mask));
    REFUSED(status, boardray_chess_captures(IN(board), row, col, &out.mask));
    REFUSED(status, boardray_chess_attackers(IN(board), row, col, 'w', &out.mask));
}

TEST(a_coordinate_off_the_board_is_refused) {
    const int bad[] = {-1, 8, 64, 256, -256, INT_MIN, INT_MAX};
    char board[64];
    for (size_t i = 0; i < 2 * COUNT(bad); i++) {
        int row = i % 2 ? bad[i / 2] : 0, col = i % 2 ? 0 : bad[i / 2];
        othello_moves_refuse(BOARDRAY_ERROR_OFF_BOARD, memcpy(board, START, 64), row, col, 'B');
        REFUSED(BOARDRAY_ERROR_OFF_BOARD, boardray_othello_undo(OUT(board), row, col, 1));
        REFUSED(BOARDRAY_ERROR_OFF_BOARD,
                boardray_othello_format_square(row, col, out.text, 3, NULL));
        REFUSED(BOARDRAY_ERROR_OFF_BOARD,
                boardray_chess_format_square(row, col, out.text, 3, NULL));
        chess_squares_refuse(BOARDRAY_ERROR_OFF_BOARD, memcpy(board, ROOK_OPEN, 64), row, col);
    }
}

TEST(every_other_byte_is_refused_as_a_color_or_a_side) {
    char board[64];
    for (int byte = 0; byte < 256; byte++) {
        if (byte != 'B' && byte != 'W')
            othello_turns_refuse(BOARDRAY_ERROR_COLOR, memcpy(board, START, 64), (char)byte);
        memcpy(board, ROOK_OPEN, 64);
        if (byte != 'b' && byte != 'w')
            REFUSED(BOARDRAY_ERROR_SIDE,
                    boardray_chess_attackers(IN(board), 0, 0, (char)byte, &out.mask));
    }
}

static bool is_one_of(int byte, const char *letters) { return byte && strchr(letters, byte); }

TEST(every_other_byte_is_refused_in_every_cell) {
    const int status = BOARDRAY_ERROR_CELL;
    char board[64];
    for (int i = 0; i < 256 * 64; i++) {
        int byte = i / 64, square = i % 64;
        memcpy(board, START, 64), board[square] = (char)byte;
        if (!is_one_of(byte, ".BW")) {
            othello_turns_refuse(status, board, "BW"[square % 2]);
            REFUSED(status, boardray_othello_undo(OUT(board), 3, 3, 1));
            REFUSED(status, boardray_othello_score(IN(board), &out.number, &out.number));
            REFUSED(status, boardray_othello_to_bits(IN(board), &out.mask, &out.mask));
            REFUSED(status, boardray_othello_draw(IN(board), 0, out.text, sizeof out.text, NULL));
        }
        memcpy(board, ROOK_OPEN, 64), board[square] = (char)byte;
        if (!is_one_of(byte, ".pBR"))
            REFUSED(status, boardray_chess_rook_captures(IN(board), &out.number));
        if (!is_one_of(byte, ".PNBRQKpnbrqk")) {
            chess_squares_refuse(status, board, 2, 3);
            REFUSED(status, boardray_chess_to_bits(IN(board), out.pieces));
            REFUSED(status, boardray_chess_draw(IN(board), 0, out.text, sizeof out.text, NULL));
            REFUSED(status, boardray_chess_format(IN(board), out.text, sizeof out.text, NULL));
        }
    }
}

TEST(the_rook_question_needs_exactly_one_rook) {
    char board[64];
    memset(board, '.', 64);
    REFUSED(BOARDRAY_ERROR_NO_ROOK, boardray_chess_rook_captures(IN(board), &out.number));
    for (int square = 1; square < 64; square++) {
        memset(board, '.', 64);
        board[square] = board[random_below(square)] = 'R';
        REFUSED(BOARDRAY_ERROR_MANY_ROOKS, boardray_chess_rook_captures(IN(board), &out.number));
    }
}

TEST(each_status_has_a_message_that_names_its_cause) {
    const char *words[] = {
        [BOARDRAY_OK] = "success",
        [BOARDRAY_ERROR_NULL] = "NULL",
        [BOARDRAY_ERROR_OFF_BOARD] = "off the board",
        [BOARDRAY_ERROR_COLOR] = "color",
        [BOARDRAY_ERROR_CELL] = "cell is invalid",
        [BOARDRAY_ERROR_NO_ROOK] = "no white rook",
        [BOARDRAY_ERROR_MANY_ROOKS] = "more than one",
        [BOARDRAY_ERROR_LENGTH] = "more bytes",
        [BOARDRAY_ERROR_GRID_SIZE] = "4096",
        [BOARDRAY_ERROR_STRIDE] = "stride",
        [BOARDRAY_ERROR_ODD_SIZE] = "even",
        [BOARDRAY_ERROR_OCCUPIED] = "occupied",
        [BOARDRAY_ERROR_NO_FLIPS] = "flips nothing",
        [BOARDRAY_ERROR_UNDO] = "undo",
        [BOARDRAY_ERROR_DEPTH] = "depth",
        [BOARDRAY_ERROR_OVERLAP] = "same square",
        [BOARDRAY_ERROR_SIDE] = "'w' or 'b'",
        [BOARDRAY_ERROR_TEXT_TOO_LONG] = "65536",
        [BOARDRAY_ERROR_NO_BOARD] = "no board",
        [BOARDRAY_ERROR_ROW_LENGTH] = "8 cells",
        [BOARDRAY_ERROR_ROW_COUNT] = "8 rows",
        [BOARDRAY_ERROR_DIGITS] = "digits",
        [BOARDRAY_ERROR_LABELS] = "labels",
        [BOARDRAY_ERROR_SYNTAX] = "something else",
        [BOARDRAY_ERROR_UNFORCED_PASS] = "passes",
        [BOARDRAY_ERROR_GAME_OVER] = "end of the game",
        [BOARDRAY_ERROR_ENCODING] = "UTF-8",
        [BOARDRAY_ERROR_AMBIGUOUS] = "two ways",
        [BOARDRAY_ERROR_FORMAT] = "not read",
        [BOARDRAY_ERROR_TRUNCATED] = "cut short",
        [BOARDRAY_ERROR_NO_RECORD] = "no further record",
        [BOARDRAY_ERROR_READER] = "start the reader",
        [BOARDRAY_ERROR_SCORE] = "points",
        [BOARDRAY_ERROR_TAG] = "a tag needs",
        [BOARDRAY_ERROR_SYMMETRY] = "symmetry",
        [BOARDRAY_ERROR_SIZE] = "4, 6 or 8",
        [BOARDRAY_ERROR_LIMIT] = "stopped",
        "unknown",
    };
    for (int status = 0; status < (int)COUNT(words); status++)
        CHECK(strstr(boardray_status_message(status), words[status]), "status %d", status);
    CHECK(strstr(boardray_status_message(-1), "unknown"), "status -1");
    CHECK(strstr(boardray_status_message(INT32_MIN), "unknown"), "the least status");
}

TEST(each_verdict_has_a_message_that_names_it) {
    const char *words[] = {
        [BOARDRAY_VERDICT_GOOD] = "good",
        [BOARDRAY_VERDICT_EDGE_FIRST] = "edge comes first",
        [BOARDRAY_VERDICT_FREE_FIRST] = "free cell comes",
        [BOARDRAY_VERDICT_OWN_FIRST] = "no opposing disc",
        [BOARDRAY_VERDICT_RUN_TO_EDGE] = "reaches the edge",
        [BOARDRAY_VERDICT_RUN_TO_FREE] = "reaches a free",
        [BOARDRAY_VERDICT_OCCUPIED] = "occupied",
        "unknown",
    };
    for (int verdict = 0; verdict < (int)COUNT(words); verdict++)
        CHECK(strstr(boardray_othello_verdict_message(verdict), words[verdict]), "verdict %d",
              verdict);
    CHECK(strstr(boardray_othello_verdict_message(-1), "unknown"), "verdict -1");
}

TEST(statuses_verdicts_and_directions_have_names) {
#define NAMED(call, prefix, name) CHECK(!strcmp(call(prefix##name), #name), #name)
    NAMED(boardray_status_name, BOARDRAY_, OK);
    NAMED(boardray_status_name, BOARDRAY_ERROR_, NULL);
    NAMED(boardray_status_name, BOARDRAY_ERROR_, TEXT_TOO_LONG);
    NAMED(boardray_status_name, BOARDRAY_ERROR_, LIMIT);
    NAMED(boardray_othello_verdict_name, BOARDRAY_VERDICT_, GOOD);
    NAMED(boardray_othello_verdict_name, BOARDRAY_VERDICT_, RUN_TO_EDGE);
    for (int d = 0; d < 8; d++) {
        const char *rows[] = {"up", "", "down"}, *cols[] = {"left", "", "right"};
        char name[16];
        strcat(strcpy(name, rows[ROW_STEPS[d] + 1]), ROW_STEPS[d] && COL_STEPS[d] ? "-" : "");
        CHECK(!strcmp(boardray_direction_name(d), strcat(name, cols[COL_STEPS[d] + 1])), "%d", d);
    }
    CHECK(!*boardray_status_name(-1) && !*boardray_status_name(999) &&
              !*boardray_othello_verdict_name(7) && !*boardray_direction_name(-1) &&
              !*boardray_direction_name(8),
          "other numbers have no name");
}

TEST(the_library_names_its_version_and_backend) {
    const char *version = boardray_version(), *backend = boardray_backend();
    CHECK(strlen(version) >= 5 && strspn(version, "0123456789.") == strlen(version), "%s", version);
    CHECK(strlen(backend) >= 4 && strstr("avx512 avx2 sse2 neon simd128 portable", backend), "%s",
          backend);
}
