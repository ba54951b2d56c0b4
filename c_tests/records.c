/* Games as values, and files of games and of positions. */
#include "harness.h"

#include <stdio.h>

#define LINE "---------------------------OX------XO---------------------------"

static boardray_reader *new_reader(void) {
    boardray_reader *reader = calloc(1, sizeof *reader);
    if (!reader) abort();
    return reader;
}

/* A random game by the plain rules, with a random kind of result. */
static boardray_othello_game random_game(void) {
    boardray_othello_game game = {.color = 'B'};
    char board[64];
    memcpy(board, START, 64);
    if (random_below(2)) game.color = random_position(board);
    memcpy(game.start, board, 64);
    char next = game.color;
    int most = random_below(90);
    for (uint64_t moves = plain_legal_moves(board, next); moves && game.count < most;) {
        game.moves[game.count] = (uint8_t)random_square_of(moves);
        moves = plain_step(board, game.moves[game.count++], &next);
    }
    game.winner = "\0BW="[random_below(4)];
    if (game.winner == 'W' && random_below(2)) game.black = 20, game.white = 44;
    /* A finished game is never written without a result. */
    if (!game.winner && next == '.') game.winner = '=';
    return game;
}

static uint64_t discs(const char *board, char color) {
    uint64_t mask = 0;
    for (int square = 0; square < 64; square++) mask |= (uint64_t)(board[square] == color) << square;
    return mask;
}

TEST(the_positions_of_a_game_are_those_of_the_plain_rules) {
    for (int round = 0; round < 40; round++) {
        boardray_othello_game game = random_game();
        uint64_t players[65], opponents[65], legal[65];
        char colors[65], board[64], next = game.color, found[64], color;
        OK(boardray_othello_game_positions(&game, players, opponents, legal, colors));
        uint64_t moves = plain_legal_moves(memcpy(board, game.start, 64), next);
        for (int i = 0; i <= game.count; i++) {
            char owner = next == 'W' ? 'W' : 'B', other = next == 'W' ? 'B' : 'W';
            CHECK(colors[i] == next && legal[i] == moves && players[i] == discs(board, owner) &&
                      opponents[i] == discs(board, other),
                  "round %d, position %d", round, i);
            OK(boardray_othello_game_board(&game, i, OUT(found), &color));
            CHECK(!memcmp(found, board, 64) && color == next, "round %d, board %d", round, i);
            if (i < game.count) moves = plain_step(board, game.moves[i], &next);
        }
        EXPECT(BOARDRAY_ERROR_LENGTH,
               boardray_othello_game_board(&game, game.count + 1, OUT(found), &color));
    }
}

TEST(written_games_read_back_the_same_from_pieces_of_any_size) {
    static const char tags[] = "Event\0a \"b\"]\n[c\0Black\0Zo\xc3\xab\0Round\0";
    enum { GAMES = 20, SIZE = GAMES * 1024 };
    boardray_reader *reader = new_reader();
    char *file = malloc(SIZE), found[100];
    for (int round = 0; round < 12; round++) {
        boardray_othello_game games[GAMES], game;
        size_t size = 0, length = 0, count = 0, step = 1 + random_below(round < 6 ? 9 : 9000);
        int format = round % 3;
        for (int i = 0; i < GAMES; i++, size += length) {
            games[i] = random_game();
            OK(boardray_othello_write_game(&games[i], format, tags, sizeof tags, file + size,
                                           SIZE - size, &length));
            OK(boardray_othello_parse_game(file + size, length, &game, NULL));
            CHECK(!memcmp(&game, &games[i], sizeof game), "%s", file + size);
        }
        for (size_t at = 0; at < size; at += step) {
            size_t piece = size - at < step ? size - at : step;
            boardray_status status;
            while (!(status = boardray_othello_read_game(reader, file + at, piece,
                                                         at + piece == size, &game, NULL))) {
                CHECK(count < GAMES && !memcmp(&game, &games[count++], sizeof game), "%s", file);
                OK(boardray_reader_tags(reader, NULL, found, sizeof found, &length));
                CHECK(length == (format ? sizeof tags : 0) && !memcmp(found, tags, length), "%s",
                      file);
            }
            EXPECT(BOARDRAY_ERROR_NO_RECORD, status);
        }
        CHECK(count == GAMES, "%zu games in\n%s", count, file);
    }
    free(file), free(reader);
}

TEST(a_bad_record_has_its_number_line_and_cause_and_reading_goes_on) {
    const char file[] = "# club\nf5d6\n\nf5 a1\nd3 40-24";
    boardray_reader *reader = new_reader(), *moved = new_reader();
    boardray_othello_game game, before;
    boardray_text_error error;
    uint64_t number;
    size_t line, length = strlen(file);
    char text[6];
    EXPECT(BOARDRAY_ERROR_NO_RECORD, boardray_reader_place(reader, &number, &line));
    OK(boardray_othello_read_game(reader, file, length, true, &game, &error));
    before = game;
    EXPECT(BOARDRAY_ERROR_NO_FLIPS,
           boardray_othello_read_game(reader, file, length, true, &game, &error));
    OK(boardray_reader_place(reader, &number, &line));
    OK(boardray_reader_text(reader, text, sizeof text, NULL));
    CHECK(number == 2 && line == 4 && error.line == 4 && error.column == 4, "%s", error.message);
    CHECK(!strcmp(text, "f5 a1") && !memcmp(&game, &before, sizeof game), "%s", text);
    *moved = *reader;
    memset(reader, 0x5a, sizeof *reader);
    OK(boardray_othello_read_game(moved, file, length, true, &game, &error));
    CHECK(game.count == 1 && game.moves[0] == 19 && game.winner == 'B' && game.white == 24, "d3");
    EXPECT(BOARDRAY_ERROR_NO_RECORD,
           boardray_othello_read_game(moved, file, length, true, &game, &error));
    EXPECT(BOARDRAY_ERROR_NO_RECORD, boardray_reader_text(moved, text, sizeof text, NULL));
    free(reader), free(moved);
}

TEST(a_reader_that_is_misused_says_so_and_reads_nothing) {
    const char file[] = "f5d6\nd3c3\n";
    boardray_reader *reader = new_reader();
    boardray_othello_game game;
    uint64_t number;
    size_t line;
    char board[8][8], color, text[8];
    bool is_game;
    EXPECT(BOARDRAY_ERROR_NULL, boardray_othello_read_game(NULL, file, 10, true, &game, NULL));
    EXPECT(BOARDRAY_ERROR_NULL,
           boardray_othello_read_position(NULL, file, 10, true, board, &color, NULL));
    EXPECT(BOARDRAY_ERROR_NULL, boardray_chess_read_position(NULL, file, 10, true, board, NULL));
    EXPECT(BOARDRAY_ERROR_NULL,
           boardray_othello_read_any(NULL, file, 10, true, &game, &is_game, NULL));
    EXPECT(BOARDRAY_ERROR_NULL, boardray_reader_place(NULL, &number, &line));
    EXPECT(BOARDRAY_ERROR_NULL, boardray_reader_text(NULL, text, sizeof text, NULL));
    EXPECT(BOARDRAY_ERROR_NULL, boardray_reader_tag(NULL, NULL, "Event", text, sizeof text, NULL));
    EXPECT(BOARDRAY_ERROR_NULL, boardray_reader_tags(NULL, NULL, text, sizeof text, NULL));
    EXPECT(BOARDRAY_ERROR_NULL, boardray_othello_read_game(reader, file, 10, true, NULL, NULL));
    EXPECT(BOARDRAY_ERROR_LENGTH,
           boardray_othello_read_game(reader, file, SIZE_MAX, true, &game, NULL));
    EXPECT(BOARDRAY_ERROR_NO_RECORD, boardray_othello_read_game(reader, NULL, 0, true, &game, NULL));
    OK(boardray_othello_read_game(reader, file, 10, true, &game, NULL));
    CHECK(game.moves[0] == 37, "the first game is still there");
    EXPECT(BOARDRAY_ERROR_READER, boardray_othello_read_game(reader, "e6", 2, true, &game, NULL));
    memset(reader, 0x5a, sizeof *reader);
    EXPECT(BOARDRAY_ERROR_READER, boardray_othello_read_game(reader, file, 10, true, &game, NULL));
    EXPECT(BOARDRAY_ERROR_READER, boardray_reader_tags(reader, NULL, NULL, 0, NULL));
    free(reader);
}

TEST(a_wthor_game_has_names_if_their_files_are_given) {
    const char file[16 + 68] = {20, 25, 1, 1, 1, [10] = (char)0xe9, 7, [18] = 1, [22] = 33, 0, 56, 64};
    const char players[16 + 2 * 20] = {20, 25, 1, 1, [8] = 2, [16] = 'A', [36] = 'Z', (char)0xe9};
    const boardray_wthor_names names = {players, sizeof players, NULL, 0};
    const boardray_wthor_names swapped = {NULL, 0, players, sizeof players};
    const char *cases[][2] = {{"Black", "Z\xc3\xa9"}, {"White", "A"}, {"Date", "2025"},
                              {"BlackId", "1"},       {"Event", ""},  {"Blac", ""}};
    boardray_reader *reader = new_reader();
    boardray_othello_game game;
    char value[8];
    OK(boardray_othello_read_game(reader, file, sizeof file, true, &game, NULL));
    CHECK(game.count == 2 && game.moves[1] == 43 && game.black == 33 && game.white == 31, "f5 d6");
    for (size_t i = 0; i < COUNT(cases); i++) {
        OK(boardray_reader_tag(reader, &names, cases[i][0], value, sizeof value, NULL));
        CHECK(!strcmp(value, cases[i][1]), "%s is %s", cases[i][0], value);
    }
    EXPECT(BOARDRAY_ERROR_FORMAT, boardray_reader_tag(reader, &swapped, "Black", value, 8, NULL));
    free(reader);
}

TEST(positions_are_read_one_a_line_or_among_games) {
    const char othello[] = LINE " O\n" LINE "\n" LINE " O e3\n";
    const char chess[] = "8/8/8/3R4/8/8/8/8 w - - id \"a\";\n8/8\n";
    size_t length = strlen(othello);
    boardray_reader *reader = new_reader();
    boardray_othello_game game;
    char board[64], color;
    for (int i = 0; i < 3; i++) {
        bool is_game;
        OK(boardray_othello_read_any(reader, othello, length, true, &game, &is_game, NULL));
        CHECK(is_game == (i == 2) && game.count == is_game && game.color == "W.W"[i] &&
                  !memcmp(game.start, START, 64),
              "record %d", i);
    }
    memset(reader, 0, sizeof *reader);
    for (int i = 0; i < 2; i++) {
        OK(boardray_othello_read_position(reader, othello, length, true, OUT(board), &color, NULL));
        CHECK(color == "W."[i] && !memcmp(board, START, 64), "position %d", i);
    }
    memset(reader, 0, sizeof *reader);
    OK(boardray_chess_read_position(reader, chess, strlen(chess), true, OUT(board), NULL));
    boardray_text_error error = {0};
    boardray_status status =
        boardray_chess_read_position(reader, chess, strlen(chess), true, OUT(board), &error);
    CHECK(board[27] == 'R' && status && error.line == 2, "%d, %s", status, error.message);
    free(reader);
}

TEST(a_game_that_is_not_possible_is_refused_and_nothing_is_written) {
    const struct {
        size_t at;
        char byte;
        boardray_status status;
    } cases[] = {
        {offsetof(boardray_othello_game, start), 'x', BOARDRAY_ERROR_CELL},
        {offsetof(boardray_othello_game, color), '.', BOARDRAY_ERROR_COLOR},
        {offsetof(boardray_othello_game, count), 65, BOARDRAY_ERROR_LENGTH},
        {offsetof(boardray_othello_game, count), 10, BOARDRAY_ERROR_GAME_OVER},
        {offsetof(boardray_othello_game, moves), 64, BOARDRAY_ERROR_OFF_BOARD},
        {offsetof(boardray_othello_game, moves), 27, BOARDRAY_ERROR_OCCUPIED},
        {offsetof(boardray_othello_game, moves), 0, BOARDRAY_ERROR_NO_FLIPS},
        {offsetof(boardray_othello_game, winner), 'W', BOARDRAY_ERROR_SCORE},
        {offsetof(boardray_othello_game, white), 1, BOARDRAY_ERROR_SCORE},
    };
    boardray_othello_game game;
    char text[65] = "", color = 0;
    uint64_t masks[2][65];
    for (size_t i = 0; i < COUNT(cases); i++) {
        OK(boardray_othello_parse_game("d3c3b3d2e1d6d7e3f4 64-0", 23, &game, NULL));
        ((char *)&game)[cases[i].at] = cases[i].byte;
        EXPECT(cases[i].status, boardray_othello_game_board(&game, 0, OUT(text), &color));
        EXPECT(cases[i].status,
               boardray_othello_game_positions(&game, masks[0], masks[1], NULL, text));
        EXPECT(cases[i].status, boardray_othello_write_game(&game, 0, NULL, 0, text, 65, NULL));
    }
    OK(boardray_othello_parse_game("f5", 2, &game, NULL));
    EXPECT(BOARDRAY_ERROR_FORMAT, boardray_othello_write_game(&game, 3, NULL, 0, text, 65, NULL));
    EXPECT(BOARDRAY_ERROR_TAG, boardray_othello_write_game(&game, 1, "A", 2, text, 65, NULL));
    EXPECT(BOARDRAY_ERROR_TAG, boardray_othello_write_game(&game, 1, "A\0x", 3, text, 65, NULL));
    EXPECT(BOARDRAY_ERROR_TAG, boardray_othello_write_game(&game, 1, "]\0x", 4, text, 65, NULL));
    CHECK(!text[0] && !color, "something was written");
}

TEST(a_game_is_cut_to_its_buffer_as_snprintf_does) {
    boardray_othello_game game;
    OK(boardray_othello_parse_game("f5 d6", 5, &game, NULL));
    game.black = 33, game.white = 31;
    for (size_t capacity = 0; capacity < 14; capacity++) {
        char text[16] = "...............", expected[16] = "...............";
        size_t length;
        const char *volatile whole = "f5d6 33-31\n";
        int wanted = snprintf(expected, capacity, "%s", whole);
        OK(boardray_othello_write_game(&game, BOARDRAY_FORMAT_LINES, NULL, 0, text, capacity,
                                       &length));
        CHECK(length == (size_t)wanted && !memcmp(text, expected, 16), "capacity %zu", capacity);
    }
}

TEST(a_piece_that_is_refilled_too_early_is_an_error) {
    enum { SIZE = 200 };
    boardray_reader *reader = new_reader();
    boardray_othello_game game;
    for (size_t changed = 0; changed < SIZE; changed += 5) {
        char piece[SIZE];
        for (int at = 0; at < SIZE; at += 5) memcpy(piece + at, "f5d6\n", 5);
        OK(boardray_othello_read_game(memset(reader, 0, sizeof *reader), piece, SIZE, false, &game,
                                      NULL));
        piece[changed + 2] = 'f';
        boardray_status status;
        while (!(status = boardray_othello_read_game(reader, piece, SIZE, false, &game, NULL))) {}
        EXPECT(BOARDRAY_ERROR_READER, status);
    }
    free(reader);
}

TEST(a_format_that_is_named_holds_for_each_file) {
    const char file[] = "f5f6\ne6f4\n";
    boardray_reader *reader = new_reader();
    boardray_othello_game game;
    EXPECT(BOARDRAY_ERROR_NULL, boardray_reader_set_format(NULL, BOARDRAY_FORMAT_PGN));
    EXPECT(BOARDRAY_ERROR_FORMAT, boardray_reader_set_format(reader, BOARDRAY_FORMAT_POSITIONS + 1));
    OK(boardray_reader_set_format(reader, BOARDRAY_FORMAT_PGN));
    for (int round = 0; round < 2; round++) {
        OK(boardray_othello_read_game(reader, file, 10, true, &game, NULL));
        CHECK(game.count == 4, "%d moves", game.count);
        EXPECT(BOARDRAY_ERROR_READER, boardray_reader_set_format(reader, BOARDRAY_FORMAT_LINES));
        EXPECT(BOARDRAY_ERROR_NO_RECORD,
               boardray_othello_read_game(reader, file, 10, true, &game, NULL));
    }
    free(reader);
}

TEST(a_game_whose_moves_change_loses_its_result) {
    boardray_othello_game game, whole;
    char text[64];
    OK(boardray_othello_parse_game("d3c3b3d2e1d6d7e3f4 64-0", 23, &whole, NULL));
    game = whole;
    game.count--;
    OK(boardray_othello_write_game(&game, BOARDRAY_FORMAT_LINES, NULL, 0, text, 64, NULL));
    CHECK(!strcmp(text, "d3c3b3d2e1d6d7e3\n"), "%s", text);
    game = whole;
    OK(boardray_othello_game_undo(&game));
    CHECK(game.count == 8 && !game.winner && !game.black, "%d moves", game.count);
    EXPECT(BOARDRAY_ERROR_NO_FLIPS, boardray_othello_game_play(&game, 0));
    OK(boardray_othello_game_play(&game, 29));
    CHECK(game.count == 9 && !game.winner, "%d moves", game.count);
    OK(boardray_othello_write_game(&game, BOARDRAY_FORMAT_LINES, NULL, 0, text, 64, NULL));
    CHECK(!strcmp(text, "d3c3b3d2e1d6d7e3f4 64-0\n"), "%s", text);
    OK(boardray_othello_parse_game("", 0, &game, NULL));
    EXPECT(BOARDRAY_ERROR_UNDO, boardray_othello_game_undo(&game));
}

TEST(the_four_forms_of_an_opening_are_normalised_to_one) {
    const char *forms[] = {"f5d6 1-0", "c4e3 1-0", "e6f4 1-0", "d3c5 1-0"};
    const int symmetries[] = {0, 3, 4, 7};
    boardray_othello_game game, usual;
    OK(boardray_othello_parse_game(forms[0], 8, &usual, NULL));
    for (int i = 0, symmetry; i < 4; i++) {
        OK(boardray_othello_parse_game(forms[i], 8, &game, NULL));
        OK(boardray_othello_game_normalize(&game, &symmetry));
        CHECK(!memcmp(&game, &usual, sizeof game) && symmetry == symmetries[i], "%s", forms[i]);
    }
}

TEST(tags_and_notes_are_carried_over_or_counted) {
    const char file[] = "[Black \"Z\xe9\"] 1. f5 {good} d6 $2 *", notes[] = "1c\0good\0002g\0$2";
    boardray_reader *reader = new_reader();
    boardray_othello_game game;
    char tags[16], found[16], text[200];
    size_t tags_length, length, lost;
    OK(boardray_othello_read_game(reader, file, strlen(file), true, &game, NULL));
    OK(boardray_reader_notes(reader, found, sizeof found, &length));
    CHECK(length == sizeof notes && !memcmp(found, notes, length), "%zu bytes", length);
    OK(boardray_othello_parse_notes(file, strlen(file), found, sizeof found, &length));
    CHECK(length == sizeof notes && !memcmp(found, notes, length), "%zu bytes", length);
    OK(boardray_othello_parse_tags(file, strlen(file), tags, sizeof tags, &tags_length));
    CHECK(tags_length == 9 && !memcmp(tags, "Black\0Z\xe9", 9), "%zu bytes", tags_length);
    OK(boardray_othello_write_annotated(&game, BOARDRAY_FORMAT_PGN, tags, 9, notes, length, text,
                                        sizeof text, NULL, &lost));
    CHECK(!lost && strstr(text, "\"Z\xe9\"") && strstr(text, "1. f5 {good} d6 $2 *"), "%s", text);
    OK(boardray_othello_write_annotated(&game, BOARDRAY_FORMAT_LINES, tags, 9, notes, length, text,
                                        sizeof text, NULL, &lost));
    CHECK(lost == 3 && !strcmp(text, "f5d6\n"), "%zu lost from %s", lost, text);
    EXPECT(BOARDRAY_ERROR_TAG, boardray_othello_write_annotated(&game, 1, NULL, 0, "1x\0y", 5, text,
                                                                sizeof text, NULL, NULL));
    free(reader);
}

TEST(the_strict_readers_take_their_one_form) {
    const char fen[] = " 8/8/8/3R4/8/8/8/8 w - - 0 1\n", noted[] = "board: " LINE;
    char board[64], color;
    OK(boardray_othello_parse_line(LINE " O\n", 67, OUT(board), &color, NULL));
    CHECK(!memcmp(board, START, 64) && color == 'W', "%c", color);
    CHECK(boardray_othello_parse_line(noted, strlen(noted), OUT(board), &color, NULL), "a note");
    OK(boardray_chess_parse_fen(fen, strlen(fen), OUT(board), NULL));
    CHECK(board[27] == 'R' && boardray_chess_parse_fen(LINE, 64, OUT(board), NULL), "%.64s", board);
}

TEST(a_pasted_rook_input_may_have_a_short_row) {
    const char *cells = "..........." "p..." "........" "p..R...." "................................";
    char text[400] = "Example 2:\n\nInput: board = [";
    for (int row = 0; row < 8; row++) {
        for (int col = 0; col < (row == 1 ? 7 : 8); col++)
            sprintf(strchr(text, 0), "%s\"%c\"", col ? "," : "[", *cells++);
        strcat(text, row < 7 ? "]," : "]]");
    }
    char board[64];
    int row, count;
    EXPECT(BOARDRAY_ERROR_ROW_LENGTH, boardray_chess_parse(text, strlen(text), OUT(board), NULL));
    OK(boardray_chess_parse_rook_input(text, strlen(text), OUT(board), &row, NULL));
    OK(boardray_chess_rook_captures(BOARDRAY_BOARD(board), &count));
    CHECK(row == 1 && count == 2, "row %d, %d captures", row, count);
}
