use crate::known::{Known, name, wthor_header};
use boardray_core::Error;
use boardray_core::othello::{Color, START, Score};
use boardray_core::text::games::{Format, Outcome, Tag, parse_game, write_game};
use boardray_core::text::replay;
use fastrand::Rng;

const BOARD: &str = "---------------------------O*------*O---------------------------";

fn moves(text: &str) -> String {
    let game = parse_game(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    game.moves().map(|square| name(square.index())).collect()
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, error: Error, words: &str) {
    let (text, mut board) = (text.as_ref(), START);
    let shown = String::from_utf8_lossy(text);
    let found = replay(text, &mut board, Color::Black).expect_err(&shown);
    assert!(found.error == error && found.to_string().contains(words), "{found:?} for\n{shown}");
    assert_eq!(board, START);
}

#[test]
fn legal_pgn_is_read() {
    for text in [
        "[Event \"x\" ] f5 d6 c3",
        "[ Event\"x\"][\nRound\n\"2\"\n]f5 d6 c3",
        r#"[Event "a \"] b \\"] [Site "the 'x'] y"] f5 d6 c3"#,
        r#"[Site "C:\"] f5 d6 c3"#,
        "% a1\n1. f5 $1 d6!? 2. c3?? $14 *",
        "{a1 \n[Event \"x\"] ; } 1. f5 {[%clk 0:01]} 1... d6 2. c3 1-0 {a2}",
        "1. f5 (1. d3 {)} (1. c4 e3) ; )\n c3) d6 (1... f6 2. e6) 2. c3",
        "f5 ; d6 is usual\nd6 ; { \nc3 ; +0.5",
        "1. f5 d6 2. c3 3. *",
    ] {
        assert_eq!(moves(text), "f5d6c3", "{text}");
    }
}

#[test]
fn a_semicolon_parts_moves_where_only_moves_follow_it() {
    assert_eq!(moves("f5; d6; c3; 33-31"), "f5d6c3");
    assert_eq!(moves("1. f5 d6; 2. c3 # the tiger"), "f5d6c3");
    assert_refused("f5; d6; x3; d3", Error::Syntax, "column 9: move 3");
    assert_refused("f5; d6; c3; Black wins", Error::Ambiguous, "part two moves or begin a comment");
}

#[test]
fn no_move_vanishes_into_a_comment_or_a_tag() {
    assert_eq!(moves("#1. f5 #2. d6 #3 c3"), "f5d6c3");
    assert_eq!(moves("#1 in the club\nf5"), "f5");
    assert_refused("{f5, d6}", Error::Ambiguous, "in a comment");
    assert_refused("# 1. f5 d6", Error::Ambiguous, "in a comment");
    assert_refused("f5 (d6)", Error::Ambiguous, "may be move 2 or a variation");
    assert_refused("f5 {d6 c3", Error::Truncated, "column 4: the game is cut short: this comment");
    assert_refused("f5 (f6 c3", Error::Truncated, "this variation");
    assert_refused("[Event \"x] f5 d6\n", Error::Truncated, "this tag");
    assert_refused("[Event \"x\" f5 d6", Error::Truncated, "this tag");
    assert_refused("[Event \"x\nf5\"]", Error::Truncated, "this tag");
    assert_refused("f5 ? d6", Error::Syntax, "'?'");
}

#[test]
fn a_text_whose_moves_all_stand_in_a_comment_is_not_an_empty_game() {
    for text in
        ["# 1. f5 # 2. d6", "#1 Black f5\n#2 White d6", "{game f5d6}", ";GM[Othello]B[f5];)"]
    {
        assert_refused(text, Error::Ambiguous, "in a comment");
    }
    assert_eq!(moves("# write moves such as f5 d6 here\n"), "");
    assert_eq!(moves("# f5d6"), "");
    assert_refused("#N/A,1,f5d6", Error::Ambiguous, "may be a comment");
}

#[test]
fn a_field_may_be_named_as_the_moves() {
    assert_eq!(moves("id=4 moves=f5d6c3 score=3"), "f5d6c3");
    assert!(parse_game(b"id=4 moves=f5d6 c3").is_err());
}

#[test]
fn a_last_move_that_lost_its_letter_is_no_result() {
    assert!(parse_game(b"1: f5 2: d6 3: 3").is_err());
    assert_eq!(moves("f5 d6 60: 4"), "f5d6");
}

#[test]
fn a_text_whose_moves_all_stand_in_a_tag_is_not_an_empty_game() {
    for text in ["[Moves \"f5d6\"]", "[Event \"x\"]\n[Transcript \"1. f5 d6\"]\n*"] {
        assert_refused(text, Error::Ambiguous, "in a tag");
    }
    assert_eq!(moves("[Opening \"f5d6\"] [Moves \"0\"] *"), "");
}

#[test]
fn a_start_in_bitboards_is_not_taken_for_the_usual_one() {
    for text in [
        "0x0000000810000001 0x0000001008000000 f5d6",
        "7,0000000810000001,0000001008000000,f5d6",
        "black,white,moves\n0x810000001,0x1008000000,f5d6",
        "f5d6,0x810000001ULL,0x1008000000ULL",
        "[Position \"0x810000001 0x1008000000\"] f5 d6",
    ] {
        assert_refused(text, Error::Ambiguous, "bitboards");
    }
    for text in [
        "0x0000000810000000 0x0000001008000000 f5d6",
        "f5d6,0x3010000000,0x80808000000",
        "0x9e3779b97f4a7c15,0xdeadbeefdeadbeef,f5d6",
    ] {
        assert_eq!(moves(text), "f5d6", "{text}");
    }
}

#[test]
fn notes_and_tags_that_say_nothing_of_the_game_are_passed_over() {
    for note in [
        "#3 Ann\n",
        "[FEN \"\"]",
        "[FEN \"startpos\"]",
        "[Rules \"Atlantic\"]",
        "[Size \"128\"]",
        "[Pa \"x\"]",
        "[Moves \"f5d6\"]",
        "Moves: ",
        &format!("{BOARD} * moves "),
    ] {
        assert_eq!(moves(&format!("{note}f5 d6")), "f5d6", "{note}");
    }
}

#[test]
fn nothing_that_stands_beside_a_finished_game_is_lost() {
    let game = "d3c3b3d2e1d6d7e3f4";
    for more in [" f5", " f5d6", ",f5d6,Ann", &format!(" {game}")] {
        assert_refused(format!("{game}{more}"), Error::GameOver, "move 10");
    }
    assert_eq!(moves(&format!("a1,Ann,{game},d3c3")), game);
}

#[test]
fn a_start_that_cannot_be_read_is_not_taken_for_the_usual_one() {
    let digits = BOARD.replace('-', "0").replace('*', "1").replace('O', "2");
    for board in [&BOARD[..50], &digits] {
        assert!(parse_game(format!("Ann,{board},f5d6").as_bytes()).is_err(), "{board}");
        assert!(parse_game(format!("start,moves\n{board},f5d6").as_bytes()).is_err(), "{board}");
    }
    assert_refused(format!("[Event \"x] [FEN \"{BOARD} O\"] f5"), Error::Truncated, "this tag");
    let handicap = BOARD.replacen('-', "*", 1);
    assert_refused(format!("[Position \"{handicap}\"] f5"), Error::Ambiguous, "call the tag FEN");
    assert_eq!(moves(&format!("[Board \"3\"] [Position \"{BOARD}\"] f5")), "f5");
    let (game, tags) = (parse_game(b"f5").unwrap(), [Tag::new("Position", &handicap)]);
    assert_eq!(write_game(&game, tags, Format::Pgn, |_| ()), Err(Error::Tag));
}

#[test]
fn a_digit_alone_is_a_number_only_where_moves_are_numbered() {
    for text in [
        "1 f5 d6 2 c3",
        "1 f5 2 d6 3 c3",
        "f5 d6 2. c3",
        "f5 d6 2 c3",
        "1. f5\n1. d6\n1. c3",
        "17 f5 d6 c3",
        "1. f5 22. d6 3. c3",
        "1. f5 d6 22. c3",
    ] {
        assert_eq!(moves(text), "f5d6c3", "{text}");
    }
    for text in ["f5 d6 3 c5", "f5,d6,3,c5", "f5.d6.3.c5", "1. f5 d6 3 c5", "1001 f5 d6 3 c5"] {
        assert_refused(
            text,
            Error::Ambiguous,
            "'3' may be a move's number, or a move that has lost",
        );
    }
    assert_refused("1. f5 d6 2. c3 d3 4. c4", Error::Syntax, "before move 5 is out of step");
}

#[test]
fn the_moves_may_be_one_field_among_others() {
    for text in [
        "1001,-1,f5d6c3",
        "g17\tAnn Lee\tf5 d6 c3\t+12",
        "\"Lee, Ann\",\"f5,d6,c3\",2024-05-01",
        "f5d6c3,1,Alice2",
        "7;f5d6c3;Ann",
        "7,Ann,f5d6c3\n,,\n",
        "f5d6c3     the tiger",
        "id,opening,moves\n1,f5d6,f5d6c3\n",
    ] {
        assert_eq!(moves(text), "f5d6c3", "{text}");
    }
    let result = parse_game(b"Ann|40-24|f5d6c3").unwrap().result();
    assert_eq!(result, Some(Outcome::Score(Score { black: 40, white: 24 })));
    for text in
        ["f5d6c3 d", "f5d6c3 d3x4", "f5d6,x3", "1,2,f5d6,c3d3,x", "f5x6 c4e3", "1) f5d6 2) c"]
    {
        assert_refused(text, Error::Syntax, "is neither a square");
    }
    assert_refused("1001,1,f5d6a1", Error::NoFlips, "column 12: move 3, a1");
}

#[test]
fn a_game_that_names_its_start_is_played_from_that() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..50 {
        let known = Known::midway(rng);
        let (cells, moves) = (known.cells(['X', 'O', '-']), known.names().concat());
        let (board, side) = cells.split_once(' ').unwrap();
        for text in [
            known.pgn("x"),
            known.ggf("x"),
            format!("{cells} {moves}"),
            format!("{cells}\n{}\n", known.numbered(". ", "\n")),
            format!("[FEN \"{cells}\"] {moves}"),
            format!("17,{board},{side},{moves},Ann"),
        ] {
            assert!(parse_game(text.as_bytes()).is_ok_and(|game| known.is(&game)), "{text}");
            let mut board = [b'.'; 64];
            replay(text.as_bytes(), &mut board, Color::White).unwrap();
            assert_eq!(board, known.end, "{text}");
        }
    }
}

#[test]
fn a_start_without_its_side_takes_it_from_the_moves_if_they_tell() {
    assert_eq!(
        parse_game(format!("{BOARD} e3").as_bytes()).unwrap().start().turn(),
        Some(Color::White)
    );
    let either = format!("XO-XO{} c1", "-".repeat(59));
    assert_eq!(parse_game(either.as_bytes()).unwrap_err().error, Error::Ambiguous);
    let mut board = START;
    replay(either.as_bytes(), &mut board, Color::White).unwrap();
    assert_eq!(&board[..5], b"BWWWW");
}

#[test]
fn ggf_is_read_as_the_server_writes_it() {
    let game = |properties: &str| format!("(;GM[Othello]{properties};)");
    let start = format!("BO[8 {BOARD} *]");
    assert_eq!(
        moves(&format!(
            "1 {}\n",
            game(&format!("PB[a;)b]TY[s8kr4]KB[1]KW[2]{start}\nB[F5//1]W[d6]"))
        )),
        "f5d6"
    );
    assert_eq!(moves(&format!("set game {}", game(&format!("{start}B[f5]")))), "f5");
    for (margin, result) in [
        ("RE[-2.00]", Some(Outcome::Score(Score { black: 31, white: 33 }))),
        ("RE[+64.000:r]", Some(Outcome::Score(Score { black: 64, white: 0 }))),
        ("RE[+2.00]TY[8k]", Some(Outcome::Win(Color::Black))),
        ("RE[-0.50]", Some(Outcome::Win(Color::White))),
        ("RE[?]", None),
    ] {
        assert_eq!(parse_game(game(margin).as_bytes()).unwrap().result(), result, "{margin}");
    }
    assert_refused(
        game(&format!("{start}B[f5]B[d6]")),
        Error::Syntax,
        "given to the other side, but it is White's",
    );
    assert_refused(game(&format!("{start}B[pass]")), Error::UnforcedPass, "Black passes");
    assert_refused(game("PW[xB[f5]"), Error::Syntax, "a bracket is missing");
    assert_refused(game("BO[8 -- *]"), Error::RowLength, "BO has 3 characters");
    assert_refused("(;GM[Othello]B[f5]W[d", Error::Truncated, "never closed by ;)");
    assert_refused(game("") + &game(""), Error::Syntax, "one game at a time");
}

#[test]
fn other_forms_sizes_and_rules_are_refused_by_name() {
    for (text, name) in [
        ("(;FF[4]GM[2]SZ[8];B[f5])", "SGF"),
        ("(;GM[2];B[fe])", "SGF"),
        ("(;PB[x];B[fe])", "SGF"),
        ("(;GM[Amazons];)", "another game"),
        ("(;GM[Othello]TY[10];)", "10x10"),
        ("(;GM[Othello]BO[6 ---];)", "6x6"),
        ("(;GM[Othello]TY[s8r20a];)", "anti-Othello"),
        ("[Variant \"Anti-Reversi\"] f5", "anti-Othello"),
        ("[FEN \"6/6/2pP2/2Pp2/6/6 b\"] e4", "6 rows"),
    ] {
        assert_refused(text, Error::Format, name);
    }
    assert_refused(wthor_header(0, 0), Error::Format, "WTHOR");
}
