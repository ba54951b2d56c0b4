/* A damaged text gives the board that was written, or a refusal. */
#include "text_forms.h"

typedef enum { LOST_CELL, SPARE_CELL, LOST_ROW, SPARE_ROW, STRANGER, HINT, MOVED_CELL, FLAWS } Flaw;

/* Damages cells, and the lengths of their rows. */
static void damage(Flaw flaw, char *cells, char *lengths) {
    int row = random_below(8), at = random_below(64);
    char *disc = strpbrk(cells + 8, "BXxb*");
    switch (flaw) {
    case LOST_CELL: lengths[row]--; break;
    case SPARE_CELL: lengths[row]++; break;
    case LOST_ROW: lengths[7] = '\0'; break;
    case SPARE_ROW: strcat(lengths, "8"); break;
    case STRANGER: cells[at] = "?Z%"[random_below(3)]; break;
    case HINT: cells[at == disc - cells ? 0 : at] = *disc == '*' ? 'x' : '*'; break;
    default: lengths[row % 7]--, lengths[row % 7 + 1]++;
    }
}

TEST(no_form_hides_a_wrong_row_length_or_count_an_unknown_cell_or_a_hint) {
    for (size_t round = 0; round < 8 * FLAWS * FORM_COUNT; round++) {
        Game game = round % 2;
        Form form = FORMS[round / (8 * FLAWS)];
        Flaw flaw = round / 2 % FLAWS;
        char board[72], spelt[73] = "", lengths[10] = "88888888", text[2048];
        /* Where nothing shows the end of a row, a moved cell leaves no trace. */
        if (flaw == MOVED_CELL && !*form.row_start && !strcmp(form.between_cells, form.between_rows))
            continue;
        random_board(game, board, spelt, 72);
        spelt[64] = '.'; /* a 65th disc would be the side to move */
        damage(flaw, spelt, lengths);
        write_rows(text, form, game, spelt, lengths);
        CHECK(parse(game, text).status != BOARDRAY_OK, "flaw %d in\n%s", flaw, text);
    }
}

TEST(no_form_with_blanks_hides_a_wrong_row_count_an_unknown_cell_or_a_hint) {
    for (size_t round = 0; round < 32 * BLANK_FORM_COUNT; round++) {
        Game game = round % 2;
        Flaw flaw = LOST_ROW + round / 2 % 4;
        char board[72], spelt[73] = "", lengths[10] = "88888888", text[2048];
        random_board(game, board, spelt, 72);
        for (int i = 0; i < 72; i++) spelt[i] = board[i] == '.' ? ' ' : spelt[i];
        damage(flaw, spelt, lengths);
        write_rows(text, BLANK_FORMS[round / 32], game, spelt, lengths);
        CHECK(parse(game, text).status != BOARDRAY_OK, "flaw %d in\n%s", flaw, text);
    }
}

TEST(an_underscore_is_a_written_cell_so_a_row_needs_eight) {
    const Form forms[] = {{"  a b c d e f g h\n", "@ ", " ", "", "\n", ""},
                          {" abcdefgh\n", "@", "", "", "\n", ""},
                          {"", "", ",", "", "\n", ""},
                          {"", "|", "|", "|", "\n", ""}};
    const char *cells = "___________________________OX______XO____________________________";
    for (size_t round = 0; round < 16 * COUNT(forms); round++) {
        char lengths[] = "88888888", text[512];
        write_rows(text, forms[round / 16], OTHELLO, cells, lengths);
        CHECK(!strcmp(parse(OTHELLO, text).board, START), "%s", text);
        lengths[round % 8] = round & 8 ? '9' : '7';
        write_rows(text, forms[round / 16], OTHELLO, cells, lengths);
        CHECK(parse(OTHELLO, text).status != BOARDRAY_OK, "%s", text);
    }
}

TEST(column_labels_that_are_indented_too_far_do_not_shift_the_board) {
    const Form forms[] = {{"    a b c d e f g h\n", "@ ", " ", "", "\n", ""},
                          {"       a b c d e f g h\n", "@  ", " ", "", "\n", ""},
                          {"     a b c d e f g h\n", "@| ", " ", "", "\n", ""},
                          {"  abcdefgh\n", "@", "", "", "\n", ""}};
    for (size_t round = 0; round < 2 * COUNT(forms); round++) {
        char cells[] = LINE, text[512];
        for (int i = 0; i < 64; i++) cells[i] = cells[i] == '-' ? " _"[round % 2] : cells[i];
        write_rows(text, forms[round / 2], OTHELLO, cells, "88888888");
        CHECK(parse(OTHELLO, text).status != BOARDRAY_OK, "%s", text);
    }
}

TEST(decorated_labels_still_show_a_board_that_is_upside_down) {
    const Form forms[] = {{"", "| **@** | ", " | ", " |", "\n", ""}, {"", "R@: ", " ", "", "\n", ""},
                          {"", "rank@ ", " ", "", "\n", ""},         {"", "0@ ", " ", "", "\n", ""},
                          {"", "|", " ", "|    @", "\n", ""}};
    for (size_t i = 0; i < COUNT(forms); i++) {
        char text[512];
        write_rows(text, forms[i], CHESS, ROOK_MIXED, "88888888");
        CHECK(!strcmp(parse(CHESS, text).board, ROOK_MIXED), "%s", text);
        /* Othello's labels run the other way. */
        write_rows(text, forms[i], OTHELLO, ROOK_MIXED, "88888888");
        EXPECT(BOARDRAY_ERROR_LABELS, parse(CHESS, text).status);
    }
    EXPECT(BOARDRAY_ERROR_LABELS,
           parse(CHESS, "**h** **g** **f** **e** **d** **c** **b** **a**\n" SIX(DOTS) DOTS DOTS).status);
}

TEST(a_spare_item_before_the_first_row_of_a_list_is_refused) {
    const char *tops[] = {"[[[], ", "[[0, ", "[[1, ", "[[null, "};
    for (size_t i = 0; i < COUNT(tops); i++) {
        char text[512];
        write_rows(text, (Form){tops[i], "'", "', '", "']", ", [", "]"}, OTHELLO, START, "88888888");
        CHECK(parse(OTHELLO, text).status != BOARDRAY_OK, "%s", text);
    }
}

static void check_right_or_refused(Game game, const char *text, const char *board) {
    Parsed out = parse(game, text);
    CHECK(out.status || !memcmp(out.board, board, 64), "misread:\n%s", text);
}

TEST(a_slip_of_one_key_never_changes_a_board_whose_cells_are_all_written) {
    for (size_t round = 0; round < 60 * FORM_COUNT; round++) {
        Game game = round % 2;
        Form form = FORMS[round / 60];
        char board[64], spelt[64], text[2048];
        random_board(game, board, spelt, 64);
        size_t length = strlen(write_rows(text, form, game, spelt, "88888888"));
        char *at = text + random_below((int)length);
        if (round / 2 % 3 == 0) {
            memmove(at, at + 1, strlen(at));
        } else {
            /* A doubled cell on one line can make the last one look like the side to move. */
            bool doubles = round / 2 % 3 == 1 && length > 64;
            memmove(at + 1, at, strlen(at) + 1);
            if (!doubles) *at = " \n,;|\"[1?"[random_below(9)];
        }
        check_right_or_refused(game, text, board);
    }
}

TEST(a_text_that_is_cut_short_at_either_end_is_never_another_board) {
    for (size_t round = 0; round < 12 * (FORM_COUNT + BLANK_FORM_COUNT); round++) {
        Game game = round % 2;
        size_t index = round / 12;
        char board[64], spelt[64], text[2048];
        random_board(game, board, spelt, 64);
        for (int i = 0; i < 64 && index >= FORM_COUNT; i++)
            spelt[i] = board[i] == '.' ? ' ' : spelt[i];
        write_rows(text, index < FORM_COUNT ? FORMS[index] : BLANK_FORMS[index - FORM_COUNT], game,
                   spelt, "88888888");
        /* The first row loses its indentation, as when a selection starts at its first mark. */
        check_right_or_refused(game, text + strspn(text, " \t"), board);
        check_right_or_refused(game, text + random_below((int)strlen(text)), board);
        /* Only the end of a line shows that the blanks before it are whole. */
        char *cut = text + random_below((int)strlen(text));
        cut[index < FORM_COUNT ? 0 : strcspn(cut, "\n")] = '\0';
        check_right_or_refused(game, text, board);
    }
}

TEST(a_box_shows_a_lost_letter_by_its_narrower_cell) {
    for (int round = 0; round < 100; round++) {
        char board[64], spelt[64], text[2048];
        random_board(CHESS, board, spelt, 64);
        for (int i = 0; i < 64; i++) spelt[i] = board[i] == '.' ? ' ' : spelt[i];
        char *at = strchr(write_rows(text, BLANK_FORMS[0], CHESS, spelt, "88888888"), 'B');
        memmove(at, at + 1, strlen(at));
        CHECK(parse(CHESS, text).status != BOARDRAY_OK, "%s", text);
    }
}

TEST(a_ninth_item_of_a_list_is_refused_even_if_it_is_empty) {
    const char *items[] = {"\"\"", "\" \"", "null", "[]", ",", "0"};
    for (size_t round = 0; round < 8 * COUNT(items); round++) {
        char text[1024], *end = text + sprintf(text, "[");
        for (size_t row = 0; row < 8; row++)
            end += sprintf(end, "[\"B\"" SIX(",\".\"") ",\"W\"%s%s]%s", row == round % 8 ? "," : "",
                           row == round % 8 ? items[round / 8] : "", row < 7 ? "," : "]");
        CHECK(parse(OTHELLO, text).status != BOARDRAY_OK, "%s", text);
    }
}

TEST(damaged_and_arbitrary_bytes_give_a_valid_board_or_a_printable_error) {
    for (size_t round = 0; round < 60 * FORM_COUNT; round++) {
        Game game = round % 2;
        char board[64], spelt[64], text[2048];
        random_board(game, board, spelt, 64);
        size_t length = strlen(write_rows(text, FORMS[round / 60], game, spelt, "88888888"));
        for (int damage = round % 10 ? 1 + random_below(4) : 2000; damage > 0; damage--)
            text[random_below((int)length)] =
                random_below(2) ? (char)(1 + random_below(255)) : text[random_below((int)length)];
        Parsed out = parse_bytes(game, text, length - random_below(3));
        if (out.status == BOARDRAY_OK)
            CHECK(strspn(out.board, game == CHESS ? ".PNBRQKpnbrqk" : ".BW") == 64, "%s", text);
        else
            CHECK(out.error.line >= 1 && out.error.column >= 1 &&
                      out.error.line + out.error.column <= length + 2,
                  "%s", text);
        for (const char *letter = out.error.message; *letter; letter++)
            CHECK(*letter >= ' ' && *letter <= '~', "%s", text);
    }
}
