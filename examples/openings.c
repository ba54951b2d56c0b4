/* Prints the commonest openings of a file of Othello games, in any format, with symmetries merged.
 * It also checks that each finished game ends on its recorded score.
 *
 *     openings FILE [MOVES]
 */
#include <boardray.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MOVES = 60, SHOWN = 10 };

/* A position in its canonical form, and the moves of the first game that reached it. */
typedef struct {
    uint64_t player, opponent;
    unsigned long games;
    uint8_t moves[MOST_MOVES];
} Opening;

static Opening *openings; /* in the order of their positions */
static size_t count, depth = 6;
static unsigned long games, finished, wrong, bad;

static int by_position(const Opening *a, const Opening *b) {
    if (a->player != b->player) return a->player < b->player ? -1 : 1;
    return (a->opponent > b->opponent) - (a->opponent < b->opponent);
}

static int commonest_first(const void *left, const void *right) {
    const Opening *a = left, *b = right;
    return a->games == b->games ? by_position(a, b) : a->games > b->games ? -1 : 1;
}

static void tally(const Opening *opening) {
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (by_position(&openings[middle], opening) < 0) low = middle + 1;
        else high = middle;
    }
    if (low == count || by_position(&openings[low], opening) != 0) {
        openings = realloc(openings, (count + 1) * sizeof *openings);
        if (!openings) perror("openings"), exit(2);
        memmove(openings + low + 1, openings + low, (count++ - low) * sizeof *openings);
        openings[low] = *opening;
    }
    openings[low].games++;
}

/* The calls here cannot fail, since the reader has checked the game. */
static void take(const boardray_othello_game *game) {
    uint64_t players[65], opponents[65];
    char board[8][8], color;
    int black, white;
    games++;
    if (game->count >= depth) {
        boardray_othello_game_positions(game, players, opponents, NULL, NULL);
        boardray_othello_bits_canonical_batch(players, opponents, depth + 1, NULL);
        Opening opening = {players[depth], opponents[depth], 0, {0}};
        memcpy(opening.moves, game->moves, depth);
        tally(&opening);
    }
    boardray_othello_game_board(game, game->count, board, &color);
    if (color == '.' && game->black + game->white > 0) {
        boardray_othello_score(BOARDRAY_BOARD(board), &black, &white);
        finished++;
        wrong += black != game->black || white != game->white;
    }
}

static void read_games(FILE *file) {
    static boardray_reader reader;
    static char piece[1 << 16];
    for (bool last = false; !last;) {
        size_t length = fread(piece, 1, sizeof piece, file);
        last = length < sizeof piece;
        for (;;) {
            boardray_othello_game game;
            boardray_text_error error;
            boardray_status status =
                boardray_othello_read_game(&reader, piece, length, last, &game, &error);
            if (status == BOARDRAY_ERROR_NO_RECORD) break;
            if (status == BOARDRAY_OK) {
                take(&game);
            } else {
                bad++;
                fprintf(stderr, "game %lu, line %zu: %s\n", games + bad, error.line, error.message);
            }
        }
    }
}

int main(int argc, char **argv) {
    char *end = NULL;
    if (argc == 3) depth = strtoul(argv[2], &end, 10);
    if (argc < 2 || argc > 3 || depth < 1 || depth > MOST_MOVES || (end && *end)) {
        fputs("usage: openings FILE [MOVES, from 1 to 60]\n", stderr);
        return 2;
    }
    FILE *file = fopen(argv[1], "rb");
    if (file) read_games(file);
    if (!file || ferror(file)) return perror("cannot read the file"), 2;
    fclose(file);

    if (count > 0) qsort(openings, count, sizeof *openings, commonest_first);
    for (size_t i = 0; i < count && i < SHOWN; i++) {
        printf("%6lu ", openings[i].games);
        for (size_t move = 0; move < depth; move++)
            printf(" %c%d", 'a' + openings[i].moves[move] % 8, openings[i].moves[move] / 8 + 1);
        putchar('\n');
    }
    printf("%lu games, %zu openings; %lu of %lu finished games end on their recorded score\n", games,
           count, finished - wrong, finished);
    free(openings);
    return bad > 0 || wrong > 0;
}
