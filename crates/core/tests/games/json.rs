//! The lists of JSON: games beside other keys, bare transcripts, and rows.

use crate::known::{games, read, read_in_pieces, summary, tags};
use boardray_core::Error::{Ambiguous, Syntax, Truncated};
use boardray_core::text::games::{Reader, parse_game};

const LIST: &str = r#""games": [{"moves": "f5"}, {"id": 2, "moves": [37, 43]}]"#;
const REMARKS: [&str; 6] = [
    r#""version": 1"#,
    r#""size": 8"#,
    r#""title": "Club games, table B2 [spring]""#,
    r#""tags": {}"#,
    "\"meta\":\n{\"players\": [\n{\"name\": \"Ann\"},\n{\"name\": \"Bob\"}\n], \"games\": 2}",
    "'complete': True",
];

#[test]
fn other_keys_beside_the_games_are_passed_over() {
    for remark in REMARKS {
        for file in [
            format!("{{{remark}, {LIST}}}"),
            format!("{{{LIST}, {remark}}}"),
            format!("{{\n  {remark},\n  {LIST},\n  {remark}\n}}\n"),
        ] {
            assert_eq!(summary(&file), [Ok(1), Ok(2)], "{file}");
            assert_eq!(summary(format!("[{file}, {file}]")), [Ok(1), Ok(2), Ok(1), Ok(2)]);
        }
    }
    let one = br#"{"version": 1, "games": [{"moves": "f5d6"}], "count": 1}"#;
    assert_eq!(parse_game(one), parse_game(b"f5d6"));
    assert!(parse_game(format!(r#"{{"version": 1, {LIST}}}"#).as_bytes()).is_err());
}

#[test]
fn the_list_may_be_longer_than_a_record() {
    let known = games(17, 8);
    let list: Vec<_> = known.iter().map(|it| it.json(false)).cycle().take(800).collect();
    let file = format!(r#"{{"version": 1, "games": [{}], "count": 800}}"#, list.join(","));
    let records = read_in_pieces(Reader::games(), file.as_bytes(), 4096);
    assert_eq!(records.len(), 800);
    assert!(
        records.iter().zip(known.iter().cycle()).all(|it| it.1.is(&it.0.as_ref().unwrap().value))
    );
}

#[test]
fn a_key_beside_the_games_that_a_game_would_use_is_refused() {
    for member in [
        r#""size": "10""#,
        r#""variant": "anti""#,
        r#""start": "8/8/8/3pP3/3Pp3/8/8/p7 b""#,
        r#""from": "---------------------------OX------XXX-------------------------- O""#,
        r#""opening": ["f5", "d6"]"#,
        r#""result": "40-24""#,
        r#""more": [{"moves": [19]}]"#,
    ] {
        let records = read(format!("{{{member}, {LIST}}}"));
        let is_told =
            matches!(&records[..], [Err(only)] if only.error.message.contains("put it in each"));
        assert!(is_told, "{member}: {records:?}");
        assert_eq!(summary(format!("{{{LIST}, {member}}}")), [Ok(1), Ok(2), Err((Syntax, 1))]);
    }
}

#[test]
fn damage_is_reported_wherever_it_is() {
    assert_eq!(summary(format!(r#"{{{LIST}, "count": 2"#)), [Ok(1), Ok(2), Err((Truncated, 1))]);
    let file = r#"{"v": 1, "games": [{"moves": "a1"}, {"moves" "f5"}, {"moves": "f5"}], "n": 3}"#;
    assert!(matches!(summary(file)[..], [Err(_), Err(_), Ok(1)]));
    assert!(summary(format!("{{\"meta\" {{\"a\": 1}},\n{LIST}}}"))[0].is_err());
}

#[test]
fn a_game_may_count_games_but_not_hold_them() {
    assert_eq!(read(r#"{"games":3,"moves":"f5"}"#).remove(0).unwrap().tags, tags([("games", "3")]));
    assert_eq!(summary(format!(r#"{{"moves": "f5", {LIST}}}"#)), [Err((Syntax, 1))]);
}

#[test]
fn a_list_of_games_is_not_joined_into_one() {
    for list in [
        r#"["f5f6", "e6f4"]"#,
        r#"["f5d6c3", "f5f6e6"]"#,
        r#"[["f5", "f6"], ["e6", "f4"]]"#,
        "[\n [\n  'f5',\n  'f6'\n ],\n [\n  'e6',\n  'f4'\n ]\n]",
        r#"{"moves": ["f5f6", "e6f4"]}"#,
        r#"{"moves": [[37, 45], [44, 29]]}"#,
    ] {
        assert!(matches!(summary(list)[..], [Err((Ambiguous, 1))]), "{list}");
        assert_eq!(parse_game(list.as_bytes()).unwrap_err().error, Ambiguous, "{list}");
    }
    for moves in [r#"["f5", "f6", "e6", "f4", "e3"]"#, r#"[["f5", "f6"], ["e6", "f4"], ["e3"]]"#] {
        assert_eq!(summary(moves), [Ok(5)], "{moves}");
    }
}

#[test]
fn a_result_is_read_within_the_marks_round_its_field() {
    for line in [
        r#"[1, "f5d6c3", "33-31"]"#,
        r#"["33-31", "f5d6c3"],"#,
        "Ann,f5d6c3,'33-31",
        r#"Ann,f5d6c3,="33-31""#,
        "| Ann | f5d6c3 | **33-31** |",
        "Ann f5d6c3 33-31.",
        "7,f5d6c3,[33-31]",
        "Ann   f5d6c3   33 - 31   Bob",
        "Ann;f5d6c3;33\u{2212}31",
        "f5d6c3 33\u{ff0d}31",
    ] {
        assert_eq!(parse_game(line.as_bytes()), parse_game(b"f5d6c3 33-31"), "{line}");
    }
    for line in ["[3-12],f5d6c3", "Ann [0-1] f5d6c3", "Game 4 - 60 moves - f5d6c3"] {
        assert_eq!(parse_game(line.as_bytes()), parse_game(b"f5d6c3"), "{line}");
    }
}
