/* The rows of memory.c for games, and for files of games and of positions. */
#include "system.h"

/* A reader is too large for a row's one page, so it has pages of its own. It lies in turn against
 * the guard after them, against the one before, and one byte further in. */
static inline boardray_reader *new_reader(void) {
    static _Thread_local char *pages;
    static _Thread_local int turn;
    size_t size = (sizeof(boardray_reader) / page_size() + 1) * page_size();
    if (!pages) pages = guarded_pages(size);
    const size_t offsets[] = {size - sizeof(boardray_reader), 0, 1};
    return memset(pages + offsets[turn++ % 3], 0, sizeof(boardray_reader));
}

/* A reader that has just read a game. */
static inline boardray_reader *used_reader(void) {
    boardray_reader *reader = new_reader();
    boardray_othello_game game;
    OK(boardray_reader_set_format(reader, BOARDRAY_FORMAT_PGN));
    OK(boardray_othello_read_game(reader, "[Black \"Ann\"] f5 {x}", 20, true, &game, NULL));
    return reader;
}

static const boardray_wthor_names NO_NAMES = {NULL, 0, NULL, 0};
#define GAME_SIZE sizeof(boardray_othello_game)
/* f5 d6, with a 0 for each move that is not there and for the result. */
static const char TWO_MOVES[GAME_SIZE] = BOARD "B\2\45\53";
static const char TURNED[GAME_SIZE] = BOARD "B\2\23\42";
#define GAME READS(GAME_SIZE, TWO_MOVES)
#define NAMES {sizeof NO_NAMES, &NO_NAMES, OPTIONAL}

#define RECORD_CALLS(X)                                                                            \
    X(othello_parse_game, (p[0], 4, p[1], p[2]), TEXT("f5d6"), WRITES(GAME_SIZE), ERROR)           \
    X(othello_game_board, (p[0], 1, p[1], p[2]), GAME, WRITES(64), WRITES(1))                      \
    X(othello_game_positions, (p[0], p[1], p[2], p[3], p[4]), GAME, FILLS(24), FILLS(24),          \
      MAY_FILL(24), MAY_FILL(3))                                                                   \
    X(othello_write_game, (p[0], BOARDRAY_FORMAT_PGN, p[1], 4, p[2], 34, p[3]), GAME,              \
      TEXT("A\0b\0"), FILLS(34), SIZE)                                                             \
    X(othello_read_game, (new_reader(), p[0], 4, true, p[1], p[2]), TEXT("f5d6"),                  \
      WRITES(GAME_SIZE), ERROR)                                                                    \
    X(othello_read_position, (new_reader(), p[0], 64, true, p[1], p[2], p[3]), TEXT(BOARD),        \
      WRITES(64), WRITES(1), ERROR)                                                                \
    X(chess_read_position, (new_reader(), p[0], sizeof FEN - 1, true, p[1], p[2]), TEXT(FEN),      \
      WRITES(64), ERROR)                                                                           \
    X(othello_read_any, (new_reader(), p[0], 4, true, p[1], p[2], p[3]), TEXT("f5d6"),             \
      WRITES(GAME_SIZE), WRITES(1), ERROR)                                                         \
    X(reader_place, (used_reader(), p[0], p[1]), WRITES(8), WRITES(sizeof(size_t)))                \
    X(reader_text, (used_reader(), p[0], 16, p[1]), FILLS(16), SIZE)                               \
    X(reader_tag, (used_reader(), p[0], p[1], p[2], 3, p[3]), NAMES, TEXT("Black\0"), FILLS(3),    \
      SIZE)                                                                                        \
    X(reader_tags, (used_reader(), p[0], p[1], 10, p[2]), NAMES, FILLS(10), SIZE)                               \
    X(reader_notes, (used_reader(), p[0], 5, p[1]), FILLS(5), SIZE)                                \
    X(othello_parse_tags, (p[0], 10, p[1], 5, p[2]), TEXT("[A \"b\"] f5"), FILLS(5), SIZE)          \
    X(othello_parse_notes, (p[0], 6, p[1], 5, p[2]), TEXT("f5 {x}"), FILLS(5), SIZE)               \
    X(othello_write_annotated, (p[0], BOARDRAY_FORMAT_PGN, p[1], 4, p[2], 5, p[3], 34, p[4], p[5]), \
      GAME, TEXT("A\0b\0"), TEXT("1c\0x\0"), FILLS(34), SIZE, SIZE)                                \
    X(othello_game_play, (p[0], 18), CHANGES(GAME_SIZE, TWO_MOVES))                                \
    X(othello_game_undo, (p[0]), CHANGES(GAME_SIZE, TWO_MOVES))                                    \
    X(othello_game_normalize, (p[0], p[1]), CHANGES(GAME_SIZE, TURNED), MAY_WRITE(sizeof(int)))    \
    X(othello_parse_line, (p[0], 64, p[1], p[2], p[3]), TEXT(BOARD), WRITES(64), WRITES(1), ERROR) \
    X(chess_parse_fen, (p[0], sizeof FEN - 1, p[1], p[2]), TEXT(FEN), WRITES(64), ERROR)           \
    X(chess_parse_rook_input, (p[0], sizeof FEN - 1, p[1], p[2], p[3]), TEXT(FEN), WRITES(64),     \
      WRITES(sizeof(int)), ERROR)
