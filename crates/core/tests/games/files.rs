use crate::known::{Known, games, read, read_in_pieces, read_with, summary, tags, wthor_header};
use boardray_core::Error::{self, Ambiguous, Encoding, NoFlips, Syntax, TextTooLong, Truncated};
use boardray_core::text::Notation;
use boardray_core::text::games::{Reader, WthorNames};

fn wthor(games: &[Known]) -> Vec<u8> {
    [wthor_header(games.len() as u32, 0), games.iter().flat_map(Known::wthor).collect()].concat()
}

#[test]
fn every_format_gives_the_games_and_their_results() {
    let games = games(1, 200);
    let each = |write: &dyn Fn(&Known) -> String| games.iter().map(write).collect::<String>();
    let line = |known: &Known| format!("{} {}\n", known.names().concat(), known.score());
    let texts = [
        each(&|known| known.pgn("x")),
        each(&|known| known.pgn("x").replace('\n', " ")),
        each(&|known| known.pgn("x").replace(&format!(" {}\n\n", known.score()), "\n")),
        each(&|known| format!("{} {}\n", known.numbered(". ", "\n"), known.score())),
        each(&|known| format!("1 {}\n", known.ggf("x"))),
        each(&|known| known.ggf("x")),
        each(&|known| known.ggf("x").replace(']', "]\n")),
        "# games\n\n".to_owned() + &each(&line),
        each(&|known| format!("Ann\t{}\t{}\n", known.score(), known.names().join(" "))),
        "sep=;\nOur games\n;Score;Coups\n".to_owned()
            + &each(&|known| format!("7;{};{}\n;;\n", known.score(), known.names().concat())),
        "moves score\n".to_owned() + &each(&line),
        "Club games, spring\n\n".to_owned()
            + &each(&|known| format!("{} {}\n\n", known.numbered(". ", "\n"), known.score())),
        each(&|known| known.json(false) + "\n"),
        format!("[{}]", each(&|known| known.json(true) + ",").trim_end_matches(',')),
        format!(
            "{{\"games\": [{}]}}",
            each(&|known| known.json(false).replace(',', ",\n  ") + ",\n")
        ),
    ];
    let saved = texts.iter().flat_map(|text| {
        [
            text.clone(),
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.trim_end().replace('\n', "\r"),
        ]
    });
    for file in saved.map(String::into_bytes).chain([wthor(&games)]) {
        let (records, start) = (read(&file), String::from_utf8_lossy(&file[..300]));
        for (record, known) in records.iter().zip(&games) {
            let is_right = |read: &crate::known::Read<_>| {
                known.is(&read.value) && read.value.result() == known.outcome()
            };
            assert!(record.as_ref().is_ok_and(is_right), "{record:?} in\n{start}");
        }
        assert_eq!(records.len(), games.len(), "{start}");
    }
}

#[test]
fn a_bad_game_is_an_error_with_its_line_and_the_rest_are_read() {
    assert_eq!(summary("f5a1\n\r\nxyz\rf5d6\n"), [Err((NoFlips, 1)), Err((Syntax, 3)), Ok(2)]);
    assert_eq!(summary("f5d6\nc3d3\nf5f6\nd3\n"), [Ok(2), Err((NoFlips, 2)), Ok(2), Ok(1)]);
    let pgn =
        "[A \"1\"]\nf5 {\n[A \"2\"]\nf5 d6\n[A \"3\"]\n\n[A \"4\"]\nf5 {\n[A \"5\"]\n} d6 c3 *";
    assert_eq!(summary(pgn), [Err((Truncated, 2)), Ok(2), Ok(0), Ok(3)]);
    assert_eq!(summary("[Result \"33-31\"]\nf5 0-1\n"), [Err((Ambiguous, 2))]);
    assert_eq!(
        summary("id,moves\n1,f5,d6\n2\n3,\n4,f5\n"),
        [Err((Syntax, 2)), Err((Truncated, 3)), Ok(0), Ok(1)]
    );
    let error = read("2 (;GM[Othello]PB[\u{e9}];)(;B[a1];)").remove(1).unwrap_err();
    assert_eq!(
        error.to_string(),
        "record 2, line 1, column 27: move 1, a1 by Black, flips nothing"
    );
}

#[test]
fn a_game_that_looks_like_a_comment_is_an_error() {
    assert_eq!(summary("# as f5d6\nf5\n#2,Bob,d3c3\nd3\n"), [Ok(1), Err((Ambiguous, 3)), Ok(1)]);
    assert_eq!(summary("(;B[f5];)\n;B[d3];)\n(;B[c4];)"), [Ok(1), Err((Syntax, 2)), Ok(1)]);
}

#[test]
fn a_table_loses_no_moves_to_another_column() {
    assert_eq!(summary("id,moves,transcript\n1,3,f5d6c3\n2,2,d3c3\n"), [Ok(3), Ok(2)]);
    assert_eq!(summary("id,game,opening\n1,f5d6c3,f5d6\n"), [Ok(3)]);
    assert_eq!(summary("id,first,second\n1,f5,\n2,f5,d6\n"), [Ok(1), Err((Ambiguous, 3))]);
}

#[test]
fn a_result_that_is_not_read_stays_a_tag() {
    for file in ["[Result \"B+4\"] f5 *", "moves,result\nf5,B+4\n"] {
        assert_eq!(read(file).remove(0).unwrap().tags, tags([("ResultText", "B+4")]));
    }
}

#[test]
fn one_game_may_run_over_lines() {
    assert_eq!(summary("f5 f6\ne6 f4\ne3 c5\n"), [Ok(6)]);
    assert_eq!(summary("f5\nd6\nc3\na1\nc4\n"), [Err((NoFlips, 4))]);
    assert_eq!(summary("1. f5 d6\n2. c3 d3\n\n1. d3 c3\n2. b3\n"), [Ok(4), Ok(3)]);
    assert_eq!(summary("1. f5 d6\n2. c3 d3\n\n1. d3 c3\n2. c4 e3\n"), [Ok(4), Ok(4)]);
    assert_eq!(summary("1. f5 d6\n2. c3 d3\n1. d3 c3\n2. b3\n"), [Ok(4), Ok(3)]);
    assert_eq!(summary("f5f6\ne6f4\n"), [Ok(2), Ok(2)]);
    assert_eq!(summary("f5d6,Ann\nd3c5,Bob\n"), [Ok(2), Ok(2)]);
    assert_eq!(summary("f5 f6\ne6\n"), [Ok(3)]);
    assert_eq!(summary("f5 d6 c3 d3\nc4 f4 c5\n"), [Ok(7)]);
    assert_eq!(summary("f5 d6\nc3 d3\n\nf5 f6\n\nf5 f4\ne3\n"), [Ok(4), Ok(2), Ok(3)]);
    assert_eq!(summary("\n# nothing\n"), []);
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    let games =
        games(2, 40).into_iter().filter(|known| !known.finished).take(2).collect::<Vec<_>>();
    let pgn = games.iter().map(|known| known.pgn("x")).collect::<Vec<_>>();
    let ggf = [format!("2 {}", games[0].ggf("x")), games[1].ggf("x")];
    let binary = wthor(&games);
    for (file, start) in [
        (pgn.concat().trim_end().as_bytes(), pgn[0].len() + 1),
        (ggf.concat().as_bytes(), ggf[0].len()),
        (&binary, 84),
    ] {
        for length in start..file.len() {
            let records = read_in_pieces(Reader::games(), &file[..length], 50);
            let is_told = matches!(&records[..], [Ok(_), Err(cut)] if cut.error.error == Truncated);
            assert!(
                is_told,
                "{:?} for\n{}",
                records.last(),
                String::from_utf8_lossy(&file[..length])
            );
        }
    }
    assert_eq!(summary("[Result \"40-24\"]\n1. f5 d6\n"), [Ok(2)]);
    assert_eq!(summary("[Event \"x\"]\n1. f5 d6\n"), [Ok(2)]);
    assert_eq!(summary("f5d6\nf5d6c"), [Ok(2), Err((Truncated, 2))]);
    assert_eq!(summary("id,moves\n1,f5\n2,\"f5d6"), [Ok(1), Err((Truncated, 3))]);
    let whole = crate::known::games(2, 40)
        .into_iter()
        .find(|known| known.finished && known.score().len() == 5);
    let line = whole.map(|known| format!("{} {}", known.names().concat(), known.score())).unwrap();
    assert_eq!(summary(&line[..line.len() - 1]), [Err((Truncated, 1))]);
    assert_eq!(summary(&binary[..9]), [Err((Truncated, 1))]);
}

#[test]
fn a_record_that_is_too_long_costs_no_other() {
    let long = "x".repeat(200_000);
    let expected = [Ok(1), Err((TextTooLong, 2)), Ok(2)];
    assert_eq!(summary(format!("f5\n{long}\nf5d6")), expected);
    assert_eq!(
        summary(format!("[A \"\"] f5 *\n[A \"\"] f5 {{{long}}} *\n[A \"\"] f5 d6 *")),
        expected
    );
    assert_eq!(summary(format!("(;B[f5];)\n(;PB[{long}];)(;B[f5]W[d6];)")), expected);
    let padded = |length: usize| format!("f5\nf5{}d6\n", " ".repeat(length - 4));
    assert_eq!(summary(padded(65_536)), [Ok(1), Ok(2)]);
    assert_eq!(summary(padded(65_537)), [Ok(1), Err((TextTooLong, 2))]);
    assert_eq!(summary(format!("{}f5{}", "\n".repeat(200_000), " ".repeat(1000))), [Ok(1)]);
}

#[test]
fn every_one_of_many_bad_games_is_reported() {
    for (head, bad) in [
        ("", "a1\n"),
        ("", "[A \"\"]\nf5 {\n"),
        ("", "(;GM[Othello]PB["),
        ("id,moves\n", "1,\"a1\n"),
    ] {
        let file = head.to_owned() + &bad.repeat(30_000);
        let records = read_in_pieces(Reader::games(), file.as_bytes(), 4096);
        assert!(
            records.len() == 30_000 && records.iter().all(Result::is_err),
            "{bad}: {}",
            records.len()
        );
    }
}

#[test]
fn tags_are_decoded_and_have_the_names_of_pgn() {
    let tags_of = |file: &[u8]| read(file).remove(0).unwrap().tags;
    let pgn = b"[Black \"Andr\xe9\"] [White \"Zo\xc3\xab \\\"Z\\\" \\\\\"] [Result \"1-0\"] [Site \"C:\\new\"] f5 *";
    assert_eq!(
        tags_of(pgn),
        tags([("Black", "Andr\u{fffd}"), ("White", "Zo\u{eb} \"Z\" \\"), ("Site", "C:\\new")])
    );
    let ggf = b"(;GM[Othello]PC[GGS]PB[a\\]b]TI[5:00]TY[8]RE[-64:t]B[f5];)";
    assert_eq!(
        tags_of(ggf),
        tags([("Site", "GGS"), ("Black", "a]b"), ("TI", "5:00"), ("RE", "-64:t")])
    );
    let csv = b"Black player,moves,result,note\n\"Lee, \"\"A\"\"\",f5,1-0,\"one\ntwo\"\n";
    assert_eq!(tags_of(csv), tags([("Black_player", "Lee, \"A\""), ("note", "one\ntwo")]));
}

#[test]
fn wthor_games_get_their_names_from_the_name_files() {
    let file = |width: usize, count: u16, prefix: &[u8]| {
        let name =
            |number| [prefix, format!("{number}").as_bytes(), &[0; 26]].concat()[..width].to_vec();
        [wthor_header(0, count), (0..count).flat_map(name).collect()].concat()
    };
    let (players, tournaments) = (file(20, 300, b"Ren\xe9 "), file(26, 2, b"Open "));
    let (games, mut reader) = (wthor(&games(3, 1)), Reader::games());
    let record = reader.read(&mut &games[..], true).unwrap().unwrap();
    let named = record.tags_with(WthorNames::new(&players, &tournaments).unwrap());
    let named: Vec<_> = named.map(|tag| format!("{}={}", tag.name, tag.value)).collect();
    let expected = "Event=Open 1,Date=2025,Black=Ren\u{e9} 0,White=Ren\u{e9} 258,EventId=1,BlackId=0,WhiteId=258,BestScore=40";
    assert_eq!(named.join(","), expected);
    assert_eq!(record.tags().get("Black"), None);
    assert_eq!(WthorNames::new(&tournaments, &players).unwrap_err(), Error::Format);
}

#[test]
fn a_bad_wthor_game_is_an_error_and_the_rest_are_read() {
    let games = games(4, 4);
    let mut file = wthor(&games);
    (file[16 + 9], file[16 + 68 + 8], file[16 + 2 * 68 + 9]) = (0, 11, 44);
    file.push(0);
    let errors = [Error::OffBoard, NoFlips, Error::Occupied].map(|error| Err((error, 1)));
    assert_eq!(
        summary(file),
        [&errors[..], &[Ok(games[3].moves().len()), Err((Syntax, 1))]].concat()
    );
}

#[test]
fn a_file_that_is_not_read_is_refused_once_by_name() {
    let with = |at: usize, byte| {
        let mut file = wthor(&games(5, 3));
        file[at] = byte;
        file
    };
    for (file, error, name) in [
        (with(12, 10), Error::Format, "10x10"),
        (with(13, 1), Error::Format, "puzzles"),
        (wthor_header(0, 5), Error::Format, "names"),
        (b"(;FF[4]GM[2];B[f5](;W[d6])(;W[f6]))\n".into(), Error::Format, "SGF"),
        (b"\x1f\x8b\x08\n\n1".into(), Error::Format, "gzip"),
        (b"\xff\xfef\x005\0\n\0d\x003\0".into(), Encoding, "UTF-16"),
    ] {
        let records = read(file);
        let is_named = matches!(&records[..], [Err(only)] if only.error.error == error && only.error.message.contains(name));
        assert!(is_named, "{name}: {records:?}");
    }
}

#[test]
fn a_reader_that_has_finished_a_file_reads_another() {
    let mut reader = Reader::games();
    for file in [wthor(&games(6, 1)), b"f5\nd6\n".into(), b"id,moves\n1,f5".into(), b"d3".into()] {
        let mut piece = &file[..];
        assert_eq!(reader.read(&mut piece, true).unwrap().unwrap().number, 1);
        assert!(reader.read(&mut piece, true).is_none() && reader.read(&mut piece, true).is_none());
    }
}

#[test]
fn a_row_whose_id_is_a_spreadsheets_error_is_no_comment() {
    let found = summary("1,f5d6\n#REF!,f5d6c3\n#F5D6\n3,f5f6\n");
    assert_eq!(found, [Ok(2), Err((Ambiguous, 2)), Ok(2)]);
}

#[test]
fn a_column_does_not_depend_on_the_pieces() {
    let error = read("f5d6\nf5f6\nf5f4\n \u{feff} a1\n").remove(3).unwrap_err().error;
    assert_eq!((error.line, error.column), (4, 4));
}

#[test]
fn one_game_a_line_is_read_however_its_moves_are_numbered_or_parted() {
    for (first, second) in [
        ("1) f5 2) d6 3) c3", "1) f5 2) f6"),
        ("7,Ann,f5d6c3 {won}", "8,Bob,f5 f6 {lost}"),
        ("1 f5 d6 2 c3", "1 f5 f6"),
        ("#1. f5 #2. d6 #3. c3", "#1. f5 #2. f6"),
        ("g7\tAnn Lee\tf5 d6 c3\t40-24", "g8\tBob\tf5 f6\t24-40"),
    ] {
        let file = format!("{first}\n{second}\n");
        assert_eq!(summary(&file), [Ok(3), Ok(2)], "{file}");
        let items = read_with(|| Reader::any(Notation::Othello), &file);
        assert!(matches!(items[..], [Ok(_), Ok(_)]), "{file}");
    }
}

#[test]
fn short_games_between_blank_lines_do_not_split_a_wrapped_one() {
    assert_eq!(summary("f5d6\n\nf5f6\n\nf5f4\n\nf5d6c3d3\nc4f4\n"), [Ok(2), Ok(2), Ok(2), Ok(6)]);
}

#[test]
fn a_damaged_first_line_is_no_title_and_a_hash_on_a_move_hides_none() {
    assert_eq!(summary("17,Ann,f5d6c3d93\n18,Bob,f5f6\n"), [Err((Syntax, 1)), Ok(2)]);
    assert_eq!(summary("f5#d6c3\n"), [Err((Syntax, 1))]);
    assert_eq!(summary("f5d6# the usual reply\n"), [Ok(2)]);
}

#[test]
fn a_record_after_one_that_is_too_long_has_its_own_line() {
    let file = format!("[A \"\"] f5 {{{}}} *\n[A \"\"] a1 *", "word\r\n".repeat(50_001));
    assert_eq!(summary(file), [Err((TextTooLong, 1)), Err((NoFlips, 50_003))]);
}

#[test]
fn a_hash_in_the_middle_of_a_line_of_json_hides_no_game() {
    let file = "{\"v\":1,\n \"games\": [#\"id\":7,\"moves\":\"f5\"},\n{\"moves\":\"d3c3\"}]}";
    assert_eq!(summary(file), [Err((Syntax, 2)), Ok(2)]);
}
