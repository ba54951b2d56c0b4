//! The finer points of reading, in `docs/games.md`. Most games here are `f5 d6 c3`, or a part of it.

use boardray_core::othello::{Color, Position, START};
use boardray_core::text::games::internal::{Buffer, Stream, Want};
use boardray_core::text::games::{Game, Item, Outcome, Reader, Tag, Value, parse_game};
use boardray_core::text::{MAX_LENGTH, Notation, grid};
use boardray_core::{Error, Grid, Shape};

const USUAL: &str = "---------------------------OX------XO---------------------------";
/// The board after `f5`, with White to move, and the same as Edax writes it.
const AFTER_F5: &str = "---------------------------OX------XXX--------------------------";
const EDAX: &str = "8/8/8/3ppp2/3Pp3/8/8/8";
/// A game that Black wins by taking every disc.
const WHOLE: &str = "d3c3b3d2e1d6d7e3f4";
const FEN: &str = "8/8/8/3R4/8/8/8/8 w - - 0 1";

fn brief(game: &Game) -> String {
    let moves: String = game.moves().map(|square| square.to_string()).collect();
    match game.result() {
        Some(Outcome::Score(score)) => format!("{moves} {}-{}", score.black, score.white),
        Some(outcome) => format!("{moves} {outcome:?}"),
        None if moves.is_empty() => "*".into(),
        None => moves,
    }
}

/// Holds a text to its moves and result, or to its error and column.
#[track_caller]
fn one(text: &str, expected: &str) {
    let found = match parse_game(text.as_bytes()) {
        Ok(game) => brief(&game),
        Err(error) => format!("{:?} at {}", error.error, error.column),
    };
    assert_eq!(found, expected, "\n{text}");
}

/// Holds a file to its records, each with its tags or as an error and its place.
#[track_caller]
fn check<T: Value>(
    reader: fn() -> Reader<T>,
    show: fn(&T) -> String,
    file: &[u8],
    expected: &[&str],
) {
    for size in [file.len(), 1 + file.len() / 200] {
        let (mut reader, mut found) = (reader(), Vec::new());
        for (number, mut piece) in (1..).zip(file.chunks(size)) {
            while let Some(record) = reader.read(&mut piece, number * size >= file.len()) {
                found.push(match record {
                    Ok(record) => record.tags().fold(show(&record.value), |all, tag| {
                        format!("{all} {}={}", tag.name, tag.value)
                    }),
                    Err(bad) => {
                        format!("{:?} at {}:{}", bad.error.error, bad.error.line, bad.error.column)
                    }
                });
            }
        }
        let shown = String::from_utf8_lossy(&file[..file.len().min(300)]);
        assert_eq!(found, expected, "in pieces of {size}:\n{shown}");
    }
}

#[track_caller]
fn games(file: impl AsRef<[u8]>, expected: &[&str]) {
    check(Reader::games, brief, file.as_ref(), expected);
}

fn item(item: &Item) -> String {
    match item {
        Item::Game(game) => brief(game),
        Item::Position(_) => "position".into(),
    }
}

#[track_caller]
fn othello(file: &str, expected: &[&str]) {
    check(|| Reader::any(Notation::Othello), item, file.as_bytes(), expected);
}

#[track_caller]
fn chess(file: &str, expected: &[&str]) {
    check(|| Reader::any(Notation::Chess), item, file.as_bytes(), expected);
}

#[track_caller]
fn positions(file: &str, expected: &[&str]) {
    check(
        || Reader::positions(Notation::Othello),
        |_| "position".into(),
        file.as_bytes(),
        expected,
    );
}

#[test]
fn only_a_file_with_no_last_line_break_is_cut_inside_a_move() {
    for stub in ["d", "D", "p", "2."] {
        games(format!("f5 {stub}"), &["Truncated at 1:4"]);
        games(format!("f5 {stub}\n"), &["Syntax at 1:4"]);
    }
    games("f5 x", &["Syntax at 1:4"]);
    games("f5 d\nf5", &["Syntax at 1:4", "f5"]);
    games("[Event \"x\"]\nf5 *\n[Eve", &["f5 Event=x", "Truncated at 3:2"]);
    games("[Event \"x\"]\nf5 *\n[", &["f5 Event=x", "Truncated at 3:2"]);
    games("[Event \"x\"]\nf5 *\n[Event]", &["f5 Event=x", "Syntax at 3:2"]);
    games("[Event \"x\"]", &["Truncated at 1:12"]);
    games("[Event 'a 1. f5 d6 * [Event 'b'] 1. d3 *\n", &["Truncated at 1:1", "d3 Event=b"]);
    games("[Result \"40-24\"]\nf5 0-1\n", &["Ambiguous at 2:4"]);
    games("name,moves\nAnn,f5 d\n", &["Syntax at 2:8"]);
    games("(;GM[Othello];)\nd\n", &["*", "Syntax at 2:1"]);
}

#[test]
fn a_last_score_that_has_lost_a_digit_is_cut_short() {
    games(format!("{WHOLE} 64-0"), &[&format!("{WHOLE} 64-0")]);
    games(format!("{WHOLE} 60-4"), &[&format!("{WHOLE} 60-4")]);
    // After c1, nobody can move: Black has 3 discs and White 8, which make 3-61.
    let game = format!("XO{}OOOOOOOO X c1", "-".repeat(54));
    games(format!("{game} 3-6"), &["Truncated at 1:74"]);
    games(format!("{game} 3-6\n"), &["c1 3-6"]);
}

#[test]
fn files_that_are_not_read_are_refused_at_their_start() {
    games(b"PK\x03\x04 and the rest of a zip file", &["Format at 1:1"]);
    games(b"BZh91AY&SY and the rest", &["Format at 1:1"]);
    games(b"\xff\xfef\x005\x00\n\x00d\x003\x00", &["Encoding at 1:1"]);
    games("f5\0d6\n", &["Encoding at 1:3"]);
    positions("[Event \"x\"]\nf5 *\n", &["Format at 1:1"]);
    positions("(;GM[Othello];)\n", &["position"]);
    positions("\x14\x19\x0c\x1f\0\0\0\0\0\0\0\0\x08\0\0\0", &["Format at 1:1"]);
    games("f5 x d6\0c3\n", &["Syntax at 1:4"]);
    games(format!("{USUAL} X\0f5\n"), &["Encoding at 1:67"]);
}

#[test]
fn a_wthor_file_has_the_games_that_its_header_counts() {
    let header = |century, games| [century, 25, 12, 31, games, 0, 0, 0, 0, 0, 1, 0, 8, 0, 0, 0];
    games(header(20, 0), &[]);
    games(header(0, 0), &[]);
    games(header(20, 1), &["Truncated at 1:1"]);
    games(&header(20, 1)[..3], &["Truncated at 1:1"]);
    let mut file = [&header(20, 1)[..], &[0; 68]].concat();
    (file[24], file[25]) = (56, 91);
    let bad = Reader::games().read(&mut &file[..], true).unwrap().unwrap_err().error;
    assert_eq!(bad.to_string(), "line 1, column 1: move 2 is 91, which is no square");
}

#[test]
fn blank_lines_and_comments_are_no_records() {
    games("f5\n{a note}\n...\n% d3\n#17 Ann\nd3\n", &["f5", "d3"]);
    games("f5\n#17 Ann f5d6\nd3\n", &["f5", "Ambiguous at 2:1", "d3"]);
    chess(&format!("# a set\n{FEN}\n#17 Ann f5d6\n{FEN}\n"), &["position"; 2]);
    games(
        "name,moves\nAnn,f5\n,\n\"\", \n# a note\nname,moves\n#1,d3\n",
        &["f5 name=Ann", "d3 name=#1"],
    );
    games("(;GM[Othello]B[f5];)\n# (;GM[Othello]B[d3];)\n", &["f5"]);
    games("1\r\nf5\r\nx\r\n", &["Syntax at 1:1", "f5", "Syntax at 3:1"]);
    games("f5\n# 1. f5d6\nd3\n", &["f5", "d3"]);
    othello(&format!("# {USUAL} X\n"), &["NoBoard at 2:1"]);
    othello("# (;GM[Othello];)", &[]);
    positions("# (;GM[Othello];)", &[]);
}

#[test]
fn a_table_gives_its_result_and_its_other_fields() {
    games("A title\nid, 'Moves', Final score, Odds\n7,f5,40-24,3-1\n", &["f5 40-24 id=7 Odds=3-1"]);
    games("odds,moves,Result\n3-1,f5,1-0\n", &["f5 Win(Black) odds=3-1"]);
    games(format!("board,side,moves\n{AFTER_F5},O,d6\n"), &["d6 side=O"]);
    games("name\tmoves\n\tf5\n d3\n", &["f5 name=", "Truncated at 3:2"]);
    games("A title\nfirst,second\nf5,Ann\n", &["f5 second=Ann"]);
    games("name,moves\nAnn,f5,Bob\n", &["Syntax at 2:1"]);
    games("name,moves\nA\0,f5\n", &["f5 name=A\u{fffd}"]);
    positions(
        &format!("board,side\n{USUAL},X\n{USUAL},O\n"),
        &["position side=X", "position side=O"],
    );
    positions(&format!("board,side\n{USUAL},X\n"), &["position side=X"]);
    games("name,moves\nAnn,\n", &["* name=Ann"]);
    for (row, than) in [("f5", "fewer"), ("f5,Ann,Bob", "more")] {
        let error = parse_game(format!("moves,name\n{row}").as_bytes()).unwrap_err();
        assert!(error.to_string().ends_with(&format!("{than} than its header names")), "{error}");
    }
}

#[test]
fn a_header_names_the_moves_or_is_all_names() {
    games("Table B2\nname,moves\nAnn,f5\n", &["f5 name=Ann"]);
    games("Club night, Paris\nname,moves\nAnn,f5\nBob,d3\n", &["f5 name=Ann", "d3 name=Bob"]);
    games("name,moves\n[A \"x\"],f5\nBob,d3\n", &["f5 name=[A \"x\"]", "d3 name=Bob"]);
    games("f5d6,moves\n", &["f5d6"]);
    for no_header in ["10,20", "@x,@y", "x,y"] {
        games(format!("{no_header}\nAnn,f5d6\n"), &["Syntax at 1:1", "f5d6"]);
    }
    games("id moves\n17 f5d6\n", &["f5d6"]);
}

#[test]
fn lines_are_a_game_each_unless_most_go_on_with_the_one_before() {
    games("f5\nd6\nd3\n", &["NoFlips at 3:1"]);
    games("f5\nd6 a1\n", &["NoFlips at 2:4"]);
    games("1. f5 f6\n2. e6 f4\n3. e3 *\n1. d3 *\n", &["f5f6e6f4e3", "d3"]);
    games(format!("f5\nd6 *\n{}d3 *\n", "\n".repeat(MAX_LENGTH)), &["f5d6", "d3"]);
    othello("f5a1\nd3a1\n", &["NoFlips at 1:3", "NoFlips at 2:3"]);
}

#[test]
fn a_quoted_field_may_hold_quotes_and_line_breaks() {
    games("name,moves\n\"A\n\"\"B\"\"\nC\" ,f5\nD,d3\n", &["f5 name=A\n\"B\"\nC", "d3 name=D"]);
    games("name,moves\nAnn,\"f5\n\"Bob\",d3\n", &["Truncated at 2:5", "d3 name=Bob"]);
    games("name,moves\nAnn,\"f5\nBob,d3\n", &["Truncated at 2:5", "d3 name=Bob"]);
}

#[test]
fn a_board_in_another_field_is_the_start_unless_the_moves_lead_to_it() {
    one(&format!("7,{EDAX} w,d6c3"), "d6c3");
    one(&format!("7,d6c3,{AFTER_F5} O"), "d6c3");
    one(&format!("7,{AFTER_F5} O,d6c3,{USUAL} X"), "Ambiguous at 75");
    one(&format!("7,{USUAL},white,e3f3"), "e3f3");
    one(&format!("7,{USUAL},black,e3f3"), "NoFlips at 74");
    one(&format!("moves,board\nf5,{AFTER_F5} O"), "f5");
    one("2026/12/26/1,f5d6", "f5d6");
    for note in ["X".repeat(40), "-".repeat(40)] {
        one(&format!("note,moves\n{note},f5d6"), "f5d6");
    }
    one(&format!("7,{USUAL},white,f5d6"), "NoFlips at 74");
    games(format!("board,side,moves\n{USUAL},black,e3\n"), &["NoFlips at 2:72"]);
    games(format!("board,moves\n{}?,f5\n", &USUAL[..59]), &["Cell at 2:60"]);
    games(format!("moves,reply\nf5,{AFTER_F5} O d6\n"), &[&format!("f5 reply={AFTER_F5} O d6")]);
}

#[test]
fn a_field_beside_the_moves_is_refused_only_if_it_may_be_more_of_them() {
    one(&format!("{WHOLE},f5"), "GameOver at 20");
    one(&format!("{WHOLE},d3c3"), WHOLE);
    one("a1,Ann,f5d6c3", "f5d6c3");
    one("f5d6c3 Ann i", "f5d6c3");
    one("f5d6c3 i Ann", "f5d6c3");
    one("f5d6c3 9 Ann", "f5d6c3");
    one("f5d6c3 Paul Pat", "f5d6c3");
    for text in
        ["Ann,f5d6c3,a1", "Ann,d3,f5d6", "Ann,a1b2,f5d6c3", "f5d6c3 8 Ann", "Ann,f5d6c3,pass"]
    {
        assert_eq!(parse_game(text.as_bytes()).ok(), None, "{text}");
    }
    one("1.,f5d6c3,Ann", "f5d6c3");
    one("f5d6c3 x-1", "f5d6c3");
    one("f5d6c3 e4-no", "f5d6c3");
    one("f5d6c3 d3xx", "Syntax at 10");
    one("Ann,1.f5 2.d6", "f5d6");
    one("f5d6c3 1.5 Ann", "f5d6c3");
    for text in ["f5d6c3 2.d Ann", "Ann,f5d6c3,b3xx", "Ann,f5d6c3,b3passpass"] {
        assert_eq!(parse_game(text.as_bytes()).ok(), None, "{text}");
    }
}

#[test]
fn a_start_is_named_once_and_needs_a_side_only_where_that_matters() {
    one(&format!("[FEN \"{EDAX} w\"] [FEN \"{EDAX} w\"] d6"), "d6");
    one(&format!("[FEN \"{EDAX} w\"] [FEN \"{EDAX} b\"] d6"), "Ambiguous at 34");
    one(&format!("[FEN \"{EDAX}\"] d6"), "d6");
    one(&format!("[FEN \"{EDAX}\"] d6 a1"), "NoFlips at 35");
    one(&format!("[FEN \"{EDAX}\"] d3 a1"), "GameOver at 35");
    one(&format!("[FEN \"{EDAX}\"] *"), "Ambiguous at 31");
    one(&format!("[FEN \"{USUAL} O\"] e3"), "e3");
    one(&format!("[Diagram \"{AFTER_F5} O\"] [Board \"1\"] d3"), "d3");
    one(&format!("[FEN \"{USUAL} X\"] [Position \"{AFTER_F5} O\"] d3"), "d3");
    one(&format!("{USUAL}\nLegal moves for Black: d3 c4 f5 e6\nf5 d6"), "f5d6");
    one(&format!("{}\nf5", &USUAL[1..]), "RowLength at 1");
    one("[FEN \"4/1Pp1/1pP1/4 b\"]", "Format at 7");
    assert!(parse_game(b"[FEN \"unknown\"]").is_err() && parse_game(b"[FEN \"1/2\"]").is_err());
    one(&format!("({USUAL} X) f5"), "f5");
    let diagram = USUAL.replace('-', ".").as_bytes().chunks(8).collect::<Vec<_>>().join(&b'\n');
    let diagram = String::from_utf8(diagram).unwrap();
    one(&format!("{diagram}\n+--------+\nf5"), "f5");
    othello(&format!("{diagram}\nLegal moves "), &["position"]);
    one(&format!("{USUAL}, Black to move: f5"), "f5");
    let error = parse_game(format!("[FEN \"{EDAX}\"] a1").as_bytes()).unwrap_err();
    assert_eq!(error.message.to_string(), "move 1, a1 by Black, flips nothing");
}

#[test]
fn a_square_of_a_large_board_has_at_most_two_digits() {
    let mut cells = [b'.'; 144];
    cells[133..135].copy_from_slice(b"WB");
    let mut board = Grid::new(&mut cells[..], Shape::new(12, 12, 12).unwrap()).unwrap();
    let mut replay = |text: &[u8]| grid::replay(text, &mut board, Color::Black).err();
    assert_eq!(replay(b"a123").map(|it| (it.error, it.column)), Some((Error::Syntax, 1)));
    assert_eq!(replay(b"a12"), None);
}

#[test]
fn a_result_needs_a_game_and_agrees_with_its_tag() {
    one("40-24", "Syntax at 1");
    one("[Event \"x\"] 56-64", "Syntax at 13");
    games("[Result \"40-24\"]\nf5 50-14\n", &["Ambiguous at 2:4"]);
    games("[Result \"1-0\"]\nf5 40-24\n", &["f5 40-24"]);
    games("[Result \"0-1\"]\nf5 40-24\n", &["Ambiguous at 2:4"]);
    let mut cells = START;
    let mut board = Grid::new(&mut cells[..], Shape::new(8, 8, 8).unwrap()).unwrap();
    assert_eq!(
        grid::replay(b"40-24", &mut board, Color::Black).map_err(Error::from),
        Err(Error::Syntax)
    );
}

#[test]
fn numbers_count_moves_or_pairs_and_a_digit_may_have_lost_its_letter() {
    one("1. f5 d6 1. c3", "f5d6c3");
    one("1. f5 d6 25. c3", "f5d6c3");
    one("1. f5 d6 8. c3", "Syntax at 10");
    one("1. f5 d6 2. c3 d3 4. c4", "Syntax at 19");
    one("f5 d6 1 c3", "Ambiguous at 7");
    one("2 f5", "f5");
    one(&format!("{AFTER_F5} O 1 d6"), "d6");
    one(&format!("{AFTER_F5} O 1 d6 c3"), "d6c3");
    one(&format!("{AFTER_F5} O 12 d6 c3 d3"), "d6c3d3");
    one(&format!("{AFTER_F5} O 1 d6 c3 d3"), "Ambiguous at 68");
    one(&format!("{AFTER_F5} O 2 d6"), "Ambiguous at 68");
    one("f5 2 x", "Syntax at 6");
    // White must pass after c1, which the numbers may count.
    let start = format!("XO------{}XO------ X", "-".repeat(48));
    one(&format!("{start} 1. c1 3. c8"), "c1c8");
    one(&format!("{start} 1 c1 3 c8"), "c1c8");
    // A number that is behind, or ahead by ten or more, is only mistyped.
    one("1. f5 2. d6 2. c3", "f5d6c3");
    one("1. f5 2. d6 3. c3 4. d3 3. c4", "f5d6c3d3c4");
    one("1. f5 d6 2. c3 d3 15. c4", "f5d6c3d3c4");
}

#[test]
fn a_comment_or_a_variation_is_skipped_unless_it_may_be_the_game() {
    one("f5 (a1) d6", "f5d6");
    one("f5 (d6 is usual) f6", "f5f6");
    one("{f5=Ann's}", "*");
    one("{Ann likes f5}", "Ambiguous at 1");
    one("# Ann's f5", "*");
    one("{ f5 }", "Ambiguous at 1");
    one("{1.f5}", "Ambiguous at 1");
    one("f5 % d6", "Syntax at 4");
    one("f5; +12: even\nd6", "f5d6");
    one("f5; 2: d6", "f5d6");
    one("#1 f5 #2 2026", "f5");
    one("#1 f5 #2 dx", "Syntax at 10");
    one("f5;d6;12", "Syntax at 7");
}

#[test]
fn ggf_is_read_in_either_case_and_refused_by_its_cause() {
    one("(;GM[Othello]b[f5]w[d6];)", "f5d6");
    one(&format!("(;GM[Othello]BO[8 {USUAL} -]W[e3];)"), "Syntax at 88");
    one(&format!("(;GM[Othello]BO[8 {AFTER_F5} -]W[d6];)"), "d6");
    one("(;GM[Othello]B[f5]BO[8];)", "Syntax at 19");
    one("(;GM[Othello]PB[AnnBO[8 cells]B[f5];)", "Syntax at 14");
    one("(;GM[Othello]PB[Result=1-0]B[f5];)", "f5");
    one("(;GM[Othello]RE[+3]B[f5];)", "f5 Win(Black)");
    one("(;PB[Ann]B[f5];", "Truncated at 1");
    games("(;GM[Othello]TY[8k]RE[+2]PB[8]B[f5];)", &["f5 Win(Black) TY=8k RE=+2 Black=8"]);
    games("(;GM[Othello]PB[k]RE[+2]B[f5];)", &["f5 33-31 Black=k"]);
    games("(;GM[Othello]RE[unknown]PB[\\u00zz]B[f5];)", &["f5 RE=unknown Black=\\u00zz"]);
    let error = parse_game(b"(;GM[Othello]B[f5]B[d6];)").unwrap_err();
    assert_eq!(
        error.message.to_string(),
        "move 2, d6, is given to the other side, but it is White's turn"
    );
    let error = parse_game(b"(;GM[Othello]TY[88];)").unwrap_err();
    assert!(error.message.to_string().contains("octagon"), "{error}");
}

#[test]
fn a_ggf_game_ends_at_its_close_or_at_the_next() {
    let next = "(;GM[Othello]B[d3];)";
    games(format!("(;GM[Othello]PB[;)(;]B[f5];){next}"), &["f5 Black=;)(;", "d3"]);
    games(format!("(;GM[Othello]B[f5]){next}"), &["Syntax at 1:19", "d3"]);
    games("(;GM[Othello]B[f5](;PB[Ann]B[d3];)", &["Truncated at 1:1", "d3 Black=Ann"]);
    games(format!("(;GM[Othello]B[f5{next}"), &["Truncated at 1:1", "d3"]);
    games(format!("{next}\nx\ny\n{next}"), &["d3", "Syntax at 2:1", "Syntax at 3:1", "d3"]);
    games(format!("{next}\n{next}x\n"), &["d3", "d3", "Syntax at 2:21"]);
    games(format!("2 {next}"), &["d3", "Truncated at 1:23"]);
    othello("(;GM[Othello];)", &["*"]);
}

#[test]
fn a_pgn_game_ends_with_its_result_or_at_the_next_tags() {
    for (result, first) in
        [("*", "f5 A=x"), ("40-24", "f5 40-24 A=x"), ("1/2-1/2 {}", "f5 Draw A=x")]
    {
        games(format!("[A \"x\"]\nf5 {result}\nd3 *\n"), &[first, "d3"]);
    }
    games("[A \"x\"]\n0-1\nd3 *\n", &[" Win(White) A=x", "d3"]);
    games("[A \"x\"]\nf5-d6\nc3 *\n", &["f5d6c3 A=x"]);
    games("[A \"x\"]\nf5 [A \"y\"] d3\n", &["f5 A=x", "d3 A=y"]);
    games("[A \"x\"]\n* [A \"y\"] d3 *\n", &["* A=x", "d3 A=y"]);
    games("[A \"x\"]\nf5 [d6] c3 *\n", &["f5d6c3 A=x"]);
    games("[A \"x\"]\n\n[A \"y\"]\nd3\n", &["* A=x", "d3 A=y"]);
    games("[A \"x\"]\n\n[B \"y\"]\nd3\n", &["d3 A=x B=y"]);
    games("[A \"x\"]\n[A \"y\"]\nd3\n", &["d3 A=x A=y"]);
    games("[A \"f5 ] * [B\"]\n[C \"1-0\"]\nd3 *\n", &["d3 A=f5 ] * [B C=1-0"]);
    games("[A\n\"[x\"]\nd3 *\n", &["d3 A=[x"]);
    games("[_é \"x\"]\nd3 *\n", &["d3 _é=x"]);
    games("[A “x”]\nd3 *\n", &["d3 A=x"]);
    games("1. f5\n1... d6\n2. c3\n\n1. c4\n", &["f5d6c3", "c4"]);
    games("1. f5\nd6\n\nc3\n", &["f5d6c3"]);
    games("[A \"x\"]\nf5 [note] d6 *\n", &["Syntax at 2:5"]);
    games("[A\n\n[B \"y\"]\nd3 *\n", &["Syntax at 1:2"]);
    games("[A\nf5 *\n[A \"y\"]\nd3 *\n", &["Syntax at 1:2", "d3 A=y"]);
    games("[A \"x\"]\n[B\n[C \"y\"]\nf5 *\nd3 *\n", &["Syntax at 2:2", "d3"]);
    games("[Result \"1-0\"]\nf5\n[A \"y\"]\nd3 *\n", &["f5 Win(Black)", "d3 A=y"]);
    games("[A \"x\"]\nf5 - d6\nc3 *\n", &["f5d6c3 A=x"]);
    games("[A \"x\"]\nf5 * d6\nc3 *\n", &["Syntax at 2:6"]);
    games("[A \"x\"]\nx\n[B \"y\"]\nd3 *\n", &["Syntax at 2:1"]);
    games("[A\n\"f5\"]\n[B \"y\"]\nd3 *\n", &["d3 A=f5 B=y"]);
    games("[A\nf5\nd6\nc3 *\nd3 *\n", &["Syntax at 1:2", "d3"]);
    games("[A \"x\n[A \"y\"]\nd3 *\n", &["Truncated at 1:1"]);
    games("[        A \"x\"]\n\n[A \"y\"]\nd3\n", &["* A=x", "d3 A=y"]);
    one("[¿A \"x\"] f5", "Syntax at 2");
}

#[test]
fn a_comment_in_pgn_ends_no_game() {
    for comment in ["; a tie, 32-32", "# a tie, 32-32", "\n% a tie, 32-32", "{a\n[B \"y\"] 1-0\n}"]
    {
        games(format!("[A \"x\"]\nf5 {comment}\nd6 *\n"), &["f5d6 A=x"]);
    }
    games("[A \"x\"]\n#1 f5 *\nd3 *\n", &["f5 A=x", "d3"]);
    games("[A \"x\"]\nf5 % 1-0\nd3 *\n", &["Syntax at 2:4", "d3"]);
    games("[A \"x\"]\nf5 {a [B \"y\"]\n[A \"z\"]\nd3 *\n", &["Truncated at 2:4", "d3 B=y A=z"]);
    games("[A \"x\"]\nf5 {a\n[%clk 1]\n[A \"z\"]\nd3 *\n", &["Truncated at 2:4", "d3 A=z"]);
    games("[A \"x\"]\nf5 *\n{f5 d6} [A \"y\"]\nd3 *\n", &["f5 A=x", "d3 A=y"]);
}

#[test]
fn a_record_that_is_too_long_costs_only_itself() {
    for length in [MAX_LENGTH + 1, 4 * MAX_LENGTH] {
        let long = "x".repeat(length);
        games(format!("f5\nf5\n{long}\nd3\n"), &["f5", "f5", "TextTooLong at 3:1", "d3"]);
        games(format!("f5\nf5\n{}d3\n", " ".repeat(length)), &["f5", "f5", "d3"]);
        let file = format!("(;GM[Othello]PB[{long}];)(;GM[Othello]B[d3];)");
        games(file, &["TextTooLong at 1:1", "d3"]);
        games(format!("[A \"{long}\"]\nf5 *\nd3 *\n"), &["TextTooLong at 1:1", "d3"]);
    }
    // The reader's memory may be full at any byte of the tag's end.
    for length in (4090..4097).chain(2040..2050).map(|more| MAX_LENGTH + more) {
        games(format!("[A \"{}\"] *\nd3 *\n", "x".repeat(length)), &["TextTooLong at 1:1", "d3"]);
    }
    let line = "(;GM[Othello]B[d3];)".repeat(5000);
    games(line, &["d3"; 5000]);
}

#[test]
fn from_the_third_on_a_record_comes_as_soon_as_its_line_has() {
    let mut reader = Reader::games();
    for (piece, moves) in
        [("f5d6\nf5f6\nf5f4\nc4", "f5d6"), ("", "f5f6"), ("", "f5f4"), ("\n", "c4")]
    {
        let record = reader.read(&mut piece.as_bytes(), false);
        assert_eq!(record.map(|record| brief(&record.unwrap().value)).as_deref(), Some(moves));
    }
}

#[test]
fn a_reader_of_anything_blames_the_moves_or_the_board() {
    othello("Hello", &["NoBoard at 1:1"]);
    othello("-- f5", &["UnforcedPass at 1:1"]);
    games("X.......\nO.......\nX......\nO.......\n", &["RowLength at 3:1"]);
}

#[test]
fn a_chess_position_is_refused_if_moves_follow_it() {
    for moves in ["e4 e5", "Rxd8+ Kg7", "O-O", "Rd8 e7e8q"] {
        chess(&format!("{FEN}\n{moves}\n"), &["Ambiguous at 2:1"]);
    }
    chess(&format!("{FEN} moves d5d7\n"), &["Ambiguous at 1:35"]);
    chess(&format!("{}1. Rd7\n", "........\n".repeat(8)), &["Ambiguous at 9:1"]);
    for note in
        ["12 moves left", "see d5", "1. Puzzle", "1. position_d5", "bad", "e4!!!!!!", "Table_b2"]
    {
        chess(&format!("{FEN}\n{note}\n"), &["position"]);
    }
    for text in [
        format!("{FEN} moves"),
        format!("Opening: 1. e4\n{FEN}"),
        format!("{FEN}\n1. Table_b2"),
        format!("{FEN}\ndeadbee5"),
    ] {
        chess(&text, &["position"]);
    }
}

#[test]
fn games_records_and_tags_compare_and_print_as_what_they_hold() {
    let mut reader = Reader::games();
    let record = reader.read(&mut &b"\xef\xbb\xbf[A \"x\\\"\"] f5 *"[..], true).unwrap().unwrap();
    let game = format!("Game {{ start: \"{USUAL} X\", moves: f5, result: None }}");
    assert_eq!(
        format!("{record:?}"),
        format!("Record {{ number: 1, line: 1, value: {game}, .. }}")
    );
    assert_eq!(record.value.start(), Position::START);
    let tag = record.tags().next().unwrap();
    assert_eq!(format!("{:?}", tag.value), r#""x\"""#);
    assert_eq!([Tag::new("A", "x\""), Tag::new("A", "x")].map(|other| other == tag), [true, false]);
}

#[test]
fn the_text_of_a_record_has_no_byte_order_mark() {
    let (mut reader, file) = (Reader::any(Notation::Othello), "\u{feff}\u{feff}f5\nd6");
    assert_eq!(reader.read(&mut file.as_bytes(), true).unwrap().unwrap().text, b"f5\nd6");
}

/// C can ask for the tags at any time.
#[test]
fn a_call_that_gives_no_record_leaves_no_tags() {
    let mut file = [0; 16 + 68];
    file[..16].copy_from_slice(&[20, 25, 12, 31, 2, 0, 0, 0, 0, 0, 233, 7, 8, 0, 0, 0]);
    let (mut stream, mut piece) = (Stream::NEW, &file[..]);
    let mut buffer = [0; size_of::<Buffer>()];
    for has_record in [true, false] {
        let found = stream.read(&mut buffer, &mut piece, false, Want::Games);
        let has_tags = stream.record(&buffer, ()).tags().next().is_some();
        assert_eq!((found.is_some(), has_tags), (has_record, has_record));
    }
}
