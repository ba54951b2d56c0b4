//! Nothing that could change the answer is passed over, and damage never makes a game.

use crate::known::{Known, games, read, read_with, summary, tags, wthor_header};
use boardray_core::Error::{self, Ambiguous, NoBoard, NoFlips, Syntax, TextTooLong, Truncated};
use boardray_core::othello::{self, Color, START, Score};
use boardray_core::text::games::{Format, Item, Outcome, Reader, parse_game};
use boardray_core::text::{Notation, grid, parse_chess, parse_fen, parse_line, parse_othello};
use boardray_core::{Grid, Shape};

const USUAL: &str = "---------------------------OX------XO---------------------------";
const AFTER_F5: &str = "---------------------------OX------XXX--------------------------";
/// A game that Black wins by taking every disc.
const WHOLE: &str = "d3c3b3d2e1d6d7e3f4";

fn result(text: &str) -> Option<Outcome> {
    read(text).remove(0).unwrap_or_else(|error| panic!("{error} in\n{text}")).value.result()
}

fn score(black: u32, white: u32) -> Option<Outcome> {
    Some(Outcome::Score(Score { black, white }))
}

#[test]
fn a_date_or_a_time_is_no_result() {
    for field in ["03-12", "3-12", "12-25", "12:30", "12:52", "2024-05-01"] {
        assert_eq!(result(&format!("{field},{WHOLE}")), None, "{field}");
        assert_eq!(result(&format!("Ann,f5d6c3,{field}")), None, "{field}");
    }
    assert_eq!(result("f5d6c3 03-12"), None);
    assert_eq!(result("03-12,f5d6c3,40-24"), score(40, 24));
    assert_eq!(result(&format!("Ann,13-0,{WHOLE}")), score(13, 0));
    assert_eq!(result("Ann,f5d6c3,04-60"), score(4, 60));
    assert_eq!(summary("40-24,f5d6c3,24-40\n"), [Err((Ambiguous, 1))]);
}

#[test]
fn the_column_called_result_is_the_result() {
    let record = read("moves,match_score,result\nf5d6,20-44,40-24\n").remove(0).unwrap();
    assert_eq!(
        (record.value.result(), record.tags),
        (score(40, 24), tags([("match_score", "20-44")]))
    );
    assert_eq!(result("moves,final_score\nf5d6,40-24\n"), score(40, 24));
    assert_eq!(result("moves,match_score\nf5d6,3-1\n"), None);
}

#[test]
fn a_result_that_no_board_can_have_is_none() {
    for margin in ["RE[-127.000]", "RE[+66]", "TY[8k]RE[-127.000]"] {
        assert_eq!(result(&format!("(;GM[Othello]{margin}B[f5];)")), None, "{margin}");
    }
    let mut game = [92; 68];
    game[..10].copy_from_slice(&[0, 0, 0, 0, 0, 0, 225, 225, 56, 64]);
    let record = read([&wthor_header(1, 0)[..], &game].concat()).remove(0).unwrap();
    assert_eq!(record.value, parse_game(b"f5d6").unwrap());
    assert!(record.tags.iter().all(|tag| tag.0 != "BestScore"));
}

#[test]
fn joined_wthor_files_are_read_to_their_end() {
    let file = |count, games: &[Known]| {
        [wthor_header(count, 0), games.iter().flat_map(Known::wthor).collect()].concat()
    };
    let games = games(8, 5);
    let lengths: Vec<_> = games.iter().map(|known| Ok(known.moves().len())).collect();
    assert_eq!(
        summary([file(2, &games[..2]), file(0, &[]), file(3, &games[2..])].concat()),
        lengths
    );
    let short = summary([file(3, &games[..2]), file(3, &games[2..])].concat());
    assert_eq!(short, [&lengths[..2], &[Err((Truncated, 1))], &lengths[2..]].concat());
    assert_eq!(
        summary(file(2, &games)),
        [&lengths[..2], &[Err((Syntax, 1))], &lengths[2..]].concat()
    );
}

#[test]
fn json_gives_its_moves_in_any_of_three_forms() {
    for moves in [r#""f5d6c3""#, r#""1. f5 d6\n2. c3""#, r#"["F5", "d6", "c3"]"#, "[37,43,18]"] {
        assert_eq!(parse_game(format!(r#"{{"moves":{moves}}}"#).as_bytes()), parse_game(b"f5d6c3"));
    }
    for moves in ["[37,64]", "[37,-1]", "[37.5]", "[37,null]", "[37,43", "{}"] {
        assert!(parse_game(format!(r#"{{"moves":{moves}}}"#).as_bytes()).is_err(), "{moves}");
    }
    let object = format!(
        r#"{{"name":"\u00e9\ud83d\ude00\"","start":"{AFTER_F5} O","moves":["d6"],"tags":{{"Round":2}}}}"#
    );
    let record = read(object).remove(0).unwrap();
    assert_eq!(Ok(record.value), parse_game(format!("{AFTER_F5} O d6").as_bytes()));
    assert_eq!(record.tags, tags([("name", "é😀\""), ("Round", "2")]));
    assert_eq!(summary(r#"{"id":1}"#), [Err((Syntax, 1))]);
    assert_eq!(
        summary(format!(r#"{{"board":"{USUAL} X","moves":["d3"]}}"#)),
        [Err((Ambiguous, 1))]
    );
}

#[test]
fn a_text_with_content_and_no_record_is_an_error() {
    for text in ["name,moves\n", "# 1. f5 d6\n", "{a note}\n", "Club games\n"] {
        assert!(matches!(summary(text)[..], [Err((NoBoard | Syntax, _))]), "{text}");
    }
    assert_eq!(summary(" \n# nothing yet\n"), []);
}

#[test]
fn an_engines_commands_are_games() {
    assert_eq!(summary("position startpos moves d3 e3 f2\n"), [Ok(3)]);
    assert_eq!(summary(format!("position fen {AFTER_F5} w moves d6\n")), [Ok(1)]);
    assert_eq!(summary("(;GM[Othello]TY[0]B[f5];)"), [Ok(1)]);
    assert_eq!(summary("Ｆ５Ｄ６\nｄ３ｃ３\n"), [Ok(2), Ok(2)]);
    assert_eq!(result("+f5-d6+c3: -02 10\n"), score(31, 33));
    assert_eq!(summary("+f5+d6: +02 10\n"), [Err((Syntax, 1))]);
}

#[test]
fn a_board_with_moves_after_it_is_no_position() {
    let fen = "8/8/8/3R4/8/8/8/8 w - - 0 1";
    let othello = parse_othello(format!("{USUAL} X f5d6c3").as_bytes()).map_err(Error::from);
    let chess =
        parse_chess(format!("position fen {fen} moves d5d7").as_bytes()).map_err(Error::from);
    assert_eq!((othello, chess), (Err(Ambiguous), Err(Ambiguous)));
    let file = format!("board,moves\n{USUAL} X,f5d6\n");
    assert!(matches!(&read_with(|| Reader::positions(Notation::Othello), file)[..], [Err(_)]));
    assert_eq!(
        parse_game(format!("{USUAL} X\nThen came f5 and d6").as_bytes()).map_err(Error::from),
        Err(Ambiguous)
    );
    assert_eq!(summary(format!("# START {AFTER_F5}\nc4\nc5\n")), [Err((Ambiguous, 2))]);
}

#[test]
fn the_strict_readers_take_one_form_each() {
    assert_eq!(parse_line(format!(" {USUAL} O\r\n").as_bytes()), Ok((START, Some(Color::White))));
    assert_eq!(parse_fen(b"8/8/8/3R4/8/8/8/8 w - - 0 1\n").map(|board| board[27]), Ok(b'R'));
    assert!(parse_line(format!("board {USUAL}").as_bytes()).is_err());
    assert!(parse_fen(b"fen 8/8/8/3R4/8/8/8/8").is_err());
}

#[test]
fn in_pgn_with_tags_a_semicolon_begins_a_comment() {
    assert_eq!(summary("[Event \"x\"]\n1. f5 d6 ; c3\n*\n"), [Ok(2)]);
    assert_eq!(summary("1. f5 d6 ; c3\n"), [Ok(3)]);
    assert_eq!(summary("f5 d6; c3 {a note}\n"), [Ok(3)]);
    assert_eq!(summary("1. f5 ,d6 2. c3\n"), [Ok(3)]);
}

#[test]
fn dashes_may_pad_a_game_but_skip_no_turn() {
    assert_eq!(summary("[A \"x\"]\n1. f5 d6\n2. c3 --\n3. -- --\n40-24\n"), [Ok(3)]);
    assert_eq!(summary("f5 -- d3\n"), [Err((Error::UnforcedPass, 1))]);
}

#[test]
fn every_size_refuses_a_skipped_number() {
    let replay = |text: &[u8]| {
        let mut board = Grid::new([0; 36], Shape::new(6, 6, 6).unwrap()).unwrap();
        othello::grid::start(&mut board).unwrap();
        grid::replay(text, &mut board, Color::Black).map_err(Error::from)
    };
    assert_eq!(replay(b"1. e4 (1. c2) c5 2. b2 c2 3. b3"), Ok(Some(Color::White)));
    assert_eq!(replay(b"1. e4 c5 2. b2 c2 4. b3"), Err(Syntax));
}

#[test]
fn what_is_left_open_costs_its_own_game() {
    assert_eq!(
        summary("[Event \"a\" 1. f5 d6 * [Event \"b\"] 1. d3 *"),
        [Err((Truncated, 1)), Ok(1)]
    );
    let open = "[A \"a\"] 1. f5 { d6 * [A \"b\"] 1. f5 {x} d6 * [A \"c\"] 1. d3 *";
    assert_eq!(summary(open), [Err((Truncated, 1)), Ok(2), Ok(1)]);
    for value in ["x".repeat(80_000), "f5 d6 * ".repeat(30_000)] {
        let file = format!("[A \"{value}\"]\n[B \"b\"]\n\n1. f5 d6 *\n\n[A \"c\"]\n1. d3 *\n");
        assert_eq!(summary(file), [Err((TextTooLong, 1)), Ok(1)]);
    }
    assert_eq!(
        summary("1. f5 d6 *\n2. e6 f4\n\n1. d3 c3\n2. c4 *\n"),
        [Ok(2), Err((Syntax, 2)), Ok(3)]
    );
}

#[test]
fn a_header_is_found_after_any_comments_and_has_its_own_limit() {
    assert_eq!(summary("# a comment\n".repeat(20_000) + "name,moves\nAnn,f5\n"), [Ok(1)]);
    let records = read(format!("{}moves\n{}f5\n", "name,".repeat(2000), ",".repeat(2000)));
    assert!(matches!(&records[..], [Err(only)] if only.error.message.contains("header is longer")));
}

#[test]
fn fields_may_be_lined_up_and_a_sentence_is_no_game() {
    assert_eq!(summary("f5d6c3    Plum\nd3c3    Quince, Yellow Line\n"), [Ok(3), Ok(2)]);
    let record = read("Moves\t  |  Name\n--------\nC4e3\t  |  Alder\n").remove(0).unwrap();
    assert_eq!(record.tags, tags([("Name", "Alder")]));
    assert_eq!(summary("Tiger: f5d6c3\nNotes: f5d6 next time\n"), [Ok(3), Err((Ambiguous, 2))]);
    let file = format!("obf,seen\n{USUAL} X;,3\n{AFTER_F5} O;,1\n");
    let records = read_with(|| Reader::any(Notation::Othello), file);
    assert!(matches!(&records[..], [Ok(_), Ok(last)] if matches!(last.value, Item::Position(_))));
}

#[test]
fn a_format_that_is_named_is_not_guessed() {
    let named = |format: &str, file: &str| {
        let records = read_with(|| Reader::games().with_format(format.parse().unwrap()), file);
        let length =
            |record: Result<crate::known::Read<_>, boardray_core::text::games::RecordError>| {
                record
                    .map(|read: crate::known::Read<boardray_core::text::games::Game>| {
                        read.value.moves().len()
                    })
                    .map_err(|bad| bad.error.error)
            };
        records.into_iter().map(length).collect::<Vec<_>>()
    };
    assert_eq!(named("pgn", "f5f6\ne6f4\n"), [Ok(4)]);
    assert_eq!(named("lines", "f5\nd6\n"), [Ok(1), Err(NoFlips)]);
    assert_eq!(named("table", "x\nf5\n"), [Ok(1)]);
    assert_eq!(named("positions", &format!("{USUAL} X\n{USUAL} X f5\n")), [Ok(0), Err(Ambiguous)]);
    for format in ["ggf", "json", "wthor"] {
        assert!(matches!(named(format, "f5d6\n")[..], [Err(_)]), "{format}");
    }
    assert_eq!(Format::ALL.map(|format| format.name().parse()), Format::ALL.map(Ok));
    assert_eq!("sgf".parse::<Format>(), Err(Error::Format));
}

#[test]
fn short_games_at_the_top_do_not_make_the_rest_lines() {
    assert_eq!(summary("1. f5 *\n\n1. d3 *\n\n1. f5 f6\n2. e6 f4 *\n"), [Ok(1), Ok(1), Ok(4)]);
    assert_eq!(summary("1. f5 d6 *\n".repeat(40) + "1. f5 f6\n2. e6 f4 *\n")[40..], [Ok(4)]);
    assert_eq!(summary("f5 d6\n\nd3 c5\n\nc4 e3\n\nf5 d6\nc3 d3\n"), [Ok(2), Ok(2), Ok(2), Ok(4)]);
    assert_eq!(summary("1. f5 d6\n1. d3 c5\n1. f5 f6\n2. e6 f4\n")[..2], [Ok(2), Ok(2)]);
    assert_eq!(summary("f5d6\nf5f6\nf5f4\n2. e6 f4\n")[3], Err((Syntax, 4)));
}

#[test]
fn a_row_is_never_taken_for_the_header() {
    assert_eq!(summary("name,game\nAnn,forfeit\nBob,f5d6\n"), [Err((Syntax, 2)), Ok(2)]);
    let records = read_with(|| Reader::games().with_format(Format::Table), "f5d6,x\nd3c5,y\n");
    assert!(matches!(&records[..], [Err(only)] if only.error.message.contains("no header")));
}

#[test]
fn damaged_json_makes_no_game_and_a_cut_list_says_so() {
    let bad = r#"{"a":1 "v":[{"x":1},{"moves":"d3"}],"moves":"f5"} {"a":2,"moves":"f5d6"}"#;
    assert_eq!(summary(bad), [Err((Syntax, 1)), Ok(2)]);
    assert_eq!(summary(r#"[{"moves":"f5"},"#), [Ok(1), Err((Truncated, 1))]);
}

#[test]
fn a_second_value_for_the_moves_the_result_or_the_start_is_not_passed_over() {
    assert_eq!(summary("sequence,moves\nf5d6,f5d6c3d3\n100,f5\n"), [Ok(4), Ok(1)]);
    assert_eq!(result("[Result \"40-24\"]\n[Result \"?\"]\n1. f5"), score(40, 24));
    for text in [
        r#"{"moves":"f5d6","moves":"d3c5"}"#,
        r#"{"fen":"8/8/8","moves":"f5d6"}"#,
        "[Result \"1-0\"] [Result \"0-1\"] f5 *",
        "(;GM[Othello]RE[+4]RE[-4]B[f5];)",
        "(;GM[Othello]FEN[8/8/8/3pP3/3Pp3/8/8/p7 b]B[f5];)",
    ] {
        assert_eq!(summary(text), [Err((Ambiguous, 1))], "{text}");
    }
    assert_eq!(
        read("moves,setup\nf5,random\n").remove(0).unwrap().tags,
        tags([("SetUpText", "random")])
    );
}
