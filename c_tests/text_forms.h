/* Ways to write a board, for the tests of the readers. */
#ifndef TEXT_FORMS_H
#define TEXT_FORMS_H

#include "harness.h"

#include <stdio.h>

typedef enum { OTHELLO, CHESS } Game;

typedef struct {
    boardray_status status;
    char board[65], color;
    boardray_text_error error;
} Parsed;

Parsed parse_bytes(Game game, const char *text, size_t length);
Parsed parse(Game game, const char *text);

/* In the strings, @ is the row's own label and ~ its index from 0. */
typedef struct {
    const char *top, *row_start, *between_cells, *row_end, *between_rows, *bottom;
} Form;

/* Forms in which every cell is written, and forms in which a free cell may be a blank. None of
 * them names the side to move. */
extern const Form FORMS[], BLANK_FORMS[];
extern const size_t FORM_COUNT, BLANK_FORM_COUNT;

/* Writes rows of cells. `lengths` has a digit for each row, such as "88888888". */
char *write_rows(char *text, Form form, Game game, const char *cells, const char *lengths);

/* A random board with a free cell and a piece in its second row, as the library holds it and in
 * one of the spellings that people use. */
void random_board(Game game, char *board, char *spelt, size_t count);

#define DOTS "........\n"
#define DASHES "--------\n"
#define SIX(row) row row row row row row
#define LINE "---------------------------OX------XO---------------------------"
#define ROWS DOTS DOTS DOTS "...OX...\n...XO...\n" DOTS DOTS DOTS

#endif
