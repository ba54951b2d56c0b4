//! The words that name the side to move, and those that do not.

use crate::texts::{LINE, drawn, edit, has_disc, names, reads, refused, rows};
use boardray_core::Error::{Ambiguous, Syntax};
use boardray_core::othello::Color::{self, Black, White};

#[track_caller]
fn note_names(note: &str, side: Option<Color>) {
    for board in [LINE.into(), rows("-", ""), rows("-", " ")] {
        names(&format!("{note}\n{board}"), side);
        names(&format!("{board}\n{note}\n"), side);
    }
}

#[test]
fn a_phrase_or_a_setting_names_the_side() {
    for note in [
        "White (2 discs) to move",
        "O’s turn",
        "**O** to move",
        "**o to move**",
        "side_to_move = O",
        "side-to-move: O",
        r#"\"turn\": \"white\""#,
        r#"Turn: **"O"**"#,
        "Turn:\nO\nA note",
        "Turn: O \nA note",
        "Turn: O\tdepth 3",
        "Turn: O  depth 3",
        "Turn: White.",
        "Turn: **O** depth 3",
        "player = \"O\" depth 3",
    ] {
        names(&format!("{note}\n{}", rows(".", "")), Some(White));
    }
    let game = format!(r#"{{"game": {{"board": "{LINE}", "turn": "white"}}}}"#);
    names(&game, Some(White));
    names(&format!("{}\n2 3 W", rows(".", "")), Some(White));
    names("[FEN \"8/8/8/3pP3/3Pp3/8/8/8 w\"]", Some(White));
    names(&format!("* to move\n{}", rows(".", "")), Some(Black));
    let column = rows(".", ",\n").replacen('.', "X", 1);
    has_disc(&format!("[{}]\nW", column.replace(",\n", "\n")), 0, Some(White));
}

#[test]
fn nothing_else_names_a_side() {
    for note in [
        "white",
        "*",
        "Mario to move",
        "anti-white to move",
        "anti-white moves",
        "Turn: O'Neill",
        "Turn: O'Neill: 3 min",
        "Turn:\nWhite wins",
        "Turn:\nO, as usual",
        "Legal moves for Oscar",
        "No legal moves for White",
        "Turn: B.White",
        "hat goes for ever down cold blue air",
    ] {
        reads(&format!("{note}\n{}", rows(".", "")));
    }
    reads(&format!("{}\n2\nW", rows(".", "")));
    reads(&format!("Black\nA note\n{}\nWhite", rows(".", "")));
    reads(&format!(r#"{{"board": "{LINE}", "last": {{"turn": "white"}}}}"#));
    reads(&edit(&rows(".", ""), 8, "@ white"));
}

#[test]
fn the_word_after_one_line_is_the_side_unless_it_starts_a_caption() {
    for rest in
        [",white,easy", " O\nnotes by X", " O; notes by X", " O; c0 \"Zoë: Black to move\"; "]
    {
        names(&format!("{LINE}{rest}"), Some(White));
    }
    for no_pair in [" O 12; X 4", " O,*,X,1", " O,4,Z,1"] {
        names(&format!("{LINE}{no_pair}"), Some(White));
    }
    for caption in ["black 9", "white is ok", "white has won", "White played d3"] {
        reads(&format!("{LINE} {caption}"));
    }
    for score in ["4", "-12", "+0.5"] {
        reads(&format!("{LINE} {score}"));
    }
    refused(&format!("{LINE} 4 O"), Syntax, 1);
    refused(&format!("{LINE} XO;"), Syntax, 1);
    refused(&format!("White to move\n{LINE} X; d3:+0;"), Ambiguous, 1);
}

#[test]
fn a_legend_is_refused_only_if_it_swaps_the_colors_of_the_board() {
    let plain = rows(".", "");
    reads(&format!("Black beat O\n{plain}"));
    reads(&format!("Black (O)\n{}", plain.replace('X', "B").replace('O', "W")));
    refused(&edit(&plain, 2, "@   Black (O)"), Ambiguous, 2);
    refused(&format!("X \"white\"\n{plain}"), Ambiguous, 1);
    let named = drawn(".", " ", |_, row| format!("White: {row}"));
    has_disc(&edit(&named, 2, "White: X . . . . . . ."), 8, None);
}

#[test]
fn the_other_color_later_on_the_line_takes_the_side_away_only_as_one_of_a_pair() {
    for rest in ["next X", "winner X margin 4", "after X d3", "+4 X -4", ",12,X"] {
        names(&format!("{LINE} O {rest}"), Some(White));
    }
    names(&format!("{LINE},white,12,black"), Some(White));
    for pair in [" O 2 X 2", " O 2 discs, X 2 discs", " O Ann X Bob", ",white,ann,black,bob"] {
        names(&format!("{LINE}{pair}"), None);
    }
}

#[test]
fn a_capital_before_one_line_is_the_side_unless_it_names_the_board() {
    names(&format!("O {LINE}"), Some(White));
    names(&format!("X,{LINE},12"), Some(Black));
    for name in ["B = ", "b'", "Plan B "] {
        names(&format!("{name}{LINE}"), None);
    }
}

#[test]
fn more_phrases_and_settings_name_the_side() {
    for note in [
        "White moves",
        "Black passes. White (O) plays.",
        "White is next",
        "White must move",
        "Move: White",
        "Move 12 (White)",
        "Your move, White",
        "Your turn (O)",
        "White moves first",
        "White plays and wins",
        "White: to move",
        "Whose turn? White",
        "| Turn | White |",
        "Turn: White. Good luck",
        "Player 'O' move:",
        "white_to_move = 1",
        "Player O, enter your move:",
        "Turn #10: White",
        "Turn 10 - White",
        "turn=Color.WHITE",
        "side: Disc::White,",
        "\"whiteToMove\": true",
        "\"isBlackTurn\": false",
        "is_black_turn = False",
        "Black moves\nWhite to move",
    ] {
        note_names(note, Some(White));
    }
}

#[test]
fn counts_headings_and_dashed_letters_are_notes() {
    for note in [
        "White moves: 4",
        "Legal White moves",
        "Last move: White",
        "Good move, White",
        "You play White",
        "Black has no move",
        "after 3 white moves",
        "Black moves | White moves",
        "White moves next to the corner",
        "White is next to resign",
        "-X",
        "-O-",
        "- X",
    ] {
        note_names(note, None);
    }
}

#[test]
fn a_phrase_or_a_setting_is_read_whatever_stands_round_it() {
    for note in [
        "=== White to move ===",
        "⚪'s turn",
        "rMove = 4 cMove = 3 color = \"W\"",
        "Last: X Next: O",
        "White to move   Player 1 (X): Ann",
        "Black lost a turn, White to move",
    ] {
        note_names(note, Some(White));
    }
    for note in
        ["Nice turn, White", "Player 1 color: X", "Time to move: 30", "\"prev_turn\": \"X\""]
    {
        note_names(note, None);
    }
}

#[test]
fn a_phrase_is_refused_if_its_disc_is_the_other_side_s() {
    for note in ["White to move: X", "White's turn (X)", "O-Black"] {
        refused(&format!("{}\n{note}", rows(".", "")), Ambiguous, 9);
    }
}

#[test]
fn a_legend_is_refused_in_a_sentence_too() {
    let plain = rows(".", "");
    for legend in [
        "X = white discs, O = black discs",
        "White is X and Black is O",
        "X denotes a white disc, O a black one",
        "X represents White",
        "White is shown as X",
        "O = black player",
        "WHITE_DISC = 'X'",
    ] {
        refused(&format!("{plain}\n{legend}"), Ambiguous, 9);
        let swap = |it| {
            if it == 'X' {
                'O'
            } else if it == 'O' {
                'X'
            } else {
                it
            }
        };
        reads(&format!("{plain}\n{}", legend.chars().map(swap).collect::<String>()));
    }
    reads(&format!("{plain}\nX: White Rabbit"));
}

#[test]
fn a_phrase_that_is_taken_back_or_past_names_no_side() {
    for note in [
        "black_to_move: bool = False",
        "'blackToMove' => false,",
        "black_to_move\tFALSE",
        "| Black to move | false |",
        "\"blackToMove\": null",
        "blackToMove:\nfalse",
        "Black to move? No",
        "End of Black's turn",
        "Result of Black's move:",
        "Prev turn: X",
        "No more valid moves for Black",
        "It isn't Black's turn",
    ] {
        note_names(note, None);
    }
    for note in [
        "Black's turn is over. White to move",
        "Black's turn is over White to move",
        "White to move. Result?",
        "It was White to move",
        "Best result for White to move is +2",
        "X took 1 White piece, O took 0 Black pieces. O to move",
        "White to move (No. 12)",
        "White to move  Last: f5",
        "White to move after Black's f5",
        "White to move; passed: false",
        "Turn: O result: none",
    ] {
        note_names(note, Some(White));
    }
    for caption in ["X just moved", "X resigns", "X passed"] {
        reads(&format!("{LINE} {caption}"));
    }
}

#[test]
fn only_an_object_that_holds_the_board_names_its_side() {
    let last = r#""lastMove": {"color": "B"}"#;
    for (more, side) in [("", None), (r#", "turn": "W""#, Some(White))] {
        let state = format!(r#""state": {{"board": "{LINE}"{more}}}"#);
        names(&format!("{{{state}, {last}}}"), side);
        names(&format!("{{{last}, {state}}}"), side);
        names(&format!(r#"{{"state": {{"board": "{LINE}"}}, {last}{more}}}"#), side);
    }
}

#[test]
fn the_labels_under_a_prompt_are_not_its_value() {
    let board = drawn(".", "  ", |number, row| format!("{number}  {row}"));
    for prompt in ["Your move:", "=== Your turn ===", "Current player:"] {
        for labels in ["a  b  c  d  e  f  g  h", "1  2  3  4  5  6  7  8"] {
            reads(&format!("{prompt}\n   {labels}\n{board}"));
        }
    }
}
