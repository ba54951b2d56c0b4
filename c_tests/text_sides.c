/* Reading the side to move. */
#include "text_forms.h"

TEST(one_line_may_name_the_side_to_move) {
    const char *cases[][2] = {
        {LINE, "."},
        {LINE " X", "B"},
        {LINE "*", "B"},
        {LINE "o\r\n", "W"},
        {LINE "\tw", "W"},
        {LINE " Black", "B"},
        {LINE " white;", "W"},
        {LINE ",b,12", "B"},
        {LINE " -", "."},
        {LINE " *", "B"},
        {LINE "; a note", "."},
        {"[\"" LINE "\"\nX]", "B"},
        {LINE "\n\nO\n", "W"},
        {LINE ": O", "W"},
        {LINE "\nO wins", "."},
        {LINE " Black: 2  White: 2", "."},
        {LINE " X 2, O 2", "."},
        {LINE " White wins", "."},
        {LINE " black_discs=4 white_discs=1", "."},
        {LINE " Black 34 - White 30", "."},
        {LINE " Black 9", "."},
        {LINE " Black (Ann) vs White (Bob)", "."},
        {LINE ",Black,4,White,1", "."},
        {LINE " W+2", "."},
        {LINE " O: +12", "W"},
        {LINE " O = -12", "W"},
        {LINE " O :12", "W"},
        {LINE " O : 12", "."},
        {LINE " white best d3", "W"},
        {LINE " white played d3", "."},
        {LINE " O Black wins by 2", "W"},
        {LINE " O X wins", "W"},
        {"{\"board\": \"" LINE "\", \"white_score\": 1}", "."},
        {"{\"board\": \"" LINE "\", \"o\": -1}", "."},
        {"{\"board\": \"" LINE "\", \"black_to_move\": false}", "W"},
        {"{\"board\": \"" LINE "\", \"white_turn\": true}", "W"},
        {"{\"board\": \"" LINE "\", \"black_count\": 2, \"turn\": \"white\"}", "W"},
        {LINE " White to move", "W"},
        {LINE " Turn: O", "W"},
        {LINE " X; c0 \"White to move next\";", "B"},
        {"{\"board\": \"" LINE "\", \"white\": 2, \"w\": 2}", "."},
        {"{\"last\": {\"color\": \"B\"}, \"board\": \"" LINE "\", \"toMove\": \"O\"}", "W"},
        {LINE "\\nnote", "."},
        {LINE " O; D3:+0; C4:-12; (X-O-X-O)\n", "W"},
        {"setboard " LINE " X # the start", "B"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Parsed out = parse(OTHELLO, cases[i][0]);
        CHECK(!strcmp(out.board, START) && out.color == *cases[i][1], "%s: %s", cases[i][0],
              out.error.message);
    }
}

static void check_side(const char *before, const char *after, char side) {
    for (int form = 0; form < 3; form++) {
        char text[1024], *end = text + sprintf(text, "%s\n", before);
        if (form == 0) strcpy(end, LINE);
        if (form == 1) strcpy(end, ROWS "  abcdefgh");
        if (form == 2)
            write_rows(end, (Form){"[", "['", "', '", "']", ", ", "]"}, OTHELLO, LINE, "88888888");
        sprintf(end + strlen(end), "\n%s", after);
        Parsed out = parse(OTHELLO, text);
        CHECK(!strcmp(out.board, START) && out.color == side, "%s gave %c %s", text, out.color,
              out.error.message);
    }
}

TEST(a_phrase_names_the_side_above_or_below_any_form) {
    const char *phrases[] = {
        "W",
        "White to move",
        "**White** to move",
        "○ to move",
        "White (o) to play:",
        "White's turn (O)",
        "Player 2 (O) to move",
        "Side to move: O",
        "current_player = 'W'",
        "rMove = 4, cMove = 3, color = \"W\"",
        "Legal moves for White: none",
        "No legal moves for Black. White to move",
        "Black 4, White 1. White to move: ",
        "# White to play",
        "color =\n\"W\"",
        "Turn: **White**",
        "player = \"O\"",
        "\"Player\": \"O\"",
        "It is White's turn",
        "Position with O to move",
        "Player O to move next",
        "If you like puzzles, White to play and win",
        "**Turn**: White",
        "Turn 12: White",
        "self.turn = \"W\"",
        "turn=W move=12",
        "Turn: O White: 2",
        "Current player is White",
        "White player's turn",
        "White  to move",
        "White is on move",
        "Player O, your move:",
        "Player 2's turn (O)",
        "Turn: Player 2 (O)",
        "Turn - White",
        "\"next_turn\": \"W\"",
        "\"activeColor\": \"w\"",
        "White's legal moves: e3",
        "Valid moves (O): e3",
        "Legal moves for Black: d3\nWhite to move",
        "White\xc2\xa0to\xc2\xa0move",
    };
    for (size_t i = 0; i < COUNT(phrases); i++) {
        check_side(phrases[i], "", 'W');
        check_side("", phrases[i], 'W');
    }
    check_side("", "white", 'W');
    check_side("", "4\n3\n\"W\"", 'W');
    check_side("1", "W\nL\nQ", 'W');
}

TEST(a_caption_names_no_side) {
    const char *captions[] = {
        "Black: 4  White: 1",
        "White: Bob",
        "X 9 O 8",
        "White wins",
        "Winner: White",
        "Your color: White",
        "last_color = \"B\"",
        "Player: O",
        "First turn: Black",
        "Legal moves for Black: d3\nLegal moves for White: e3",
        "b = \"\"\"",
        "Player: \"X\"",
        "If it is White's turn",
        "What happens when it is Black to move?",
        "Plan B to play safe",
        "White's move was d3",
        "B. Smith",
        "Black\n9\nWhite\n8",
        "Black on d3 (row 2, col 3) is legal",
        "Discs so far: Black 4, White 1",
        "X = Black, O = White",
        "\"player\": \"White Rabbit\"",
        "\"player\": \"X-Man\"",
        "Turn: B. Smith",
        "Color: Black and white",
        "White's move (d3) flips 2",
        "Black turn count: 3",
        "Black to move: no",
        "White: X Li",
        "Black: O-Neil",
        "(Black) X (White) O",
        "Black: Ann X White: Bob O",
        "· · ·",
        "(;-)",
        "BOB-BOB",
        "O.B.",
    };
    for (size_t i = 0; i < COUNT(captions); i++) {
        check_side(captions[i], "", '.');
        check_side("", captions[i], '.');
    }
    check_side("Black", "White", '.');
}

TEST(a_note_that_contradicts_the_text_is_refused_with_both_readings) {
    const char *cases[][2] = {
        {"White to move\n" LINE " X", "the side to move is White here, but Black elsewhere"},
        {ROWS "Turn: B\nO to play", "the side to move is White here, but Black elsewhere"},
        {"Black (O) to move\n" ROWS, "'O' is Black by this note, but White as a cell"},
        {ROWS "Black is O, White is X", "'O' is Black by this note"},
        {ROWS "O - Black, X - White", "'O' is Black by this note"},
        {"Black O 2  White X 2\n" ROWS, "'O' is Black by this note"},
        {"White X to move\n" ROWS, "'X' is White by this note"},
        {"Black ○ 2  White ● 2\n...○●...\n" SIX(DOTS) DOTS, "U+25CB is Black by this note"},
        {"...OX...  Black: O\n" SIX(DOTS) DOTS, "'O' is Black by this note"},
        {ROWS "X = White", "'X' is White by this note, but Black as a cell"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Parsed out = parse(OTHELLO, cases[i][0]);
        CHECK(out.status == BOARDRAY_ERROR_AMBIGUOUS && strstr(out.error.message, cases[i][1]),
              "%s gave %s", cases[i][0], out.error.message);
    }
}
