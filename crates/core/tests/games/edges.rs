//! What stands at the edges of records: titles, comments, damage, and parts that are too long.

use crate::known::{read_with, summary};
use boardray_core::Error::{NoFlips, Syntax, TextTooLong, Truncated};
use boardray_core::text::Notation;
use boardray_core::text::games::Reader;

#[test]
fn moves_in_another_form_are_no_empty_game() {
    for file in [
        r#"{"moves":[{"row":4,"col":5}],"result":"40-24"}"#,
        r#"{"moves":["f5",{"row":5,"col":3}]}"#,
        "id,moves\n1,\"[(4, 5), (5, 3)]\"",
        "id,moves\n1,#N/A",
    ] {
        assert!(matches!(summary(file)[..], [Err((Syntax, _))]), "{file}");
    }
}

#[test]
fn the_keys_beside_a_list_of_games_are_counted_as_passed_over() {
    let (mut reader, mut file) =
        (Reader::games(), &br#"{"event":"x","games":[{"moves":"f5"}]}"#[..]);
    while reader.read(&mut file, true).is_some() {}
    assert_eq!(reader.comments(), 1);
}

#[test]
fn a_game_with_no_moves_gives_the_next_none_of_its_tags() {
    let file = "[Black \"Ann\"]\n[Result \"64-0\"]\n\n[Event \"b\"]\n[Black \"Bob\"]\n\n1. f5 d6 *";
    assert_eq!(summary(file), [Ok(0), Ok(2)]);
}

#[test]
fn a_title_has_nothing_that_a_game_could_need() {
    for top in ["Ann,37 43 18", "Result: 40-24", "Anti-Othello games"] {
        assert_eq!(summary(format!("{top}\nf5d6\n")), [Err((Syntax, 1)), Ok(2)], "{top}");
    }
    assert_eq!(summary("Blackpool Open, 12 May 2024\n\n[Event \"a\"]\n1. f5 *"), [Ok(1)]);
    assert_eq!(summary("Black wins\n[Event \"a\"]\n1. f5 *"), [Err((Syntax, 1)), Ok(1)]);
}

#[test]
fn a_comment_may_run_over_lines_in_a_game_without_tags() {
    assert_eq!(summary("1. f5 {the usual\nmove} d6 2. c3 d3 3. c4 *"), [Ok(5)]);
    assert_eq!(summary("f5 f6 {good\nmove}\ne6 f4"), [Ok(4)]);
}

#[test]
fn a_damaged_line_does_not_decide_the_format() {
    let wrapped = "f5d6c3d3\n?4f4f6f3\ne6e7\n\nf5f6e6f4\ne3c5c4d3\nc3f2\n";
    assert_eq!(summary(wrapped), [Err((Syntax, 2)), Ok(10)]);
    assert_eq!(summary("d3 c3 b3\nf5 a1\n"), [Ok(3), Err((NoFlips, 2))]);
    assert_eq!(summary("f5d6\nd3c5\nc4c3\ne6a1"), [Ok(2), Ok(2), Ok(2), Err((NoFlips, 4))]);
}

#[test]
fn a_game_after_a_blank_line_is_its_own_even_if_its_first_moves_could_go_on() {
    assert_eq!(summary("f5 d6\nc3\n\nd3 c5\nf6 f5\n"), [Ok(3), Ok(4)]);
    assert_eq!(summary("f5 f6\ne6 f4\n\nd3 c5\nf6 f5\n"), [Ok(4), Ok(4)]);
}

#[test]
fn an_open_bracket_ends_at_the_next_game_after_a_blank_line() {
    for bracket in ['(', '{'] {
        let file = format!("f5 d6\nc3 d3\nc4 f4 {bracket}\n\nf5 f6\ne6 f4\n\nd3 c5\nf6 f5");
        assert_eq!(summary(file), [Err((Truncated, 3)), Ok(4), Ok(4)]);
    }
}

#[test]
fn a_damaged_object_costs_no_other_and_its_parts_are_no_games() {
    let lines = "{\"id\"[1,\"moves\":\"f5\"}\n{\"id\":2,\"moves\":\"d3\"}\n";
    assert_eq!(summary(lines), [Err((Syntax, 1)), Ok(1)]);
    let nested =
        r#"{"moves":"f5d6","pv":[{"moves":"f5f6"},{"moves":"d3c5"}] "x":1} {"moves":"f5"}"#;
    assert_eq!(summary(nested), [Err((Syntax, 1)), Ok(1)]);
}

#[test]
fn a_long_comment_or_first_line_costs_no_other_record() {
    let long = "x".repeat(80_000);
    let found = summary(format!("f5d6\nf5f6\nf5f4\n# {long}\nd3\nc4c3"));
    assert_eq!(found[3..], [Err((TextTooLong, 4)), Ok(1), Ok(2)]);
    let line = "---------------------------OX------XO--------------------------- X";
    let found =
        read_with(|| Reader::positions(Notation::Othello), format!("{line}; {long}\n{line}\n"));
    assert!(matches!(found[..], [Err(_), Ok(_)]));
}

#[test]
fn a_long_comment_after_a_result_costs_its_own_game() {
    for length in [66_000, 80_000, 300_000] {
        for tag in ["", "[A \"a\"] "] {
            let long = "x".repeat(length);
            let file = format!("{tag}1. d3 *\n{tag}1. f5 f6 * {{{long}}}\n{tag}1. c4 c3 c2 *\n");
            assert_eq!(summary(file), [Ok(1), Err((TextTooLong, 2)), Ok(3)], "{tag}{length}");
        }
    }
}

#[test]
fn an_id_before_a_long_game_may_look_like_moves() {
    const GAME: &str = "f5d6c3d3c4f4f6f3e6e7";
    for id in ["abf6e6e2", "a1b2c3d4-e5f6", "Ann,f5"] {
        assert_eq!(summary(format!("{id},{GAME},7-57\n")), [Ok(10)], "{id}");
    }
    assert_eq!(summary(format!("abf6e6e2 {GAME}\n")), [Ok(10)]);
    // A game that has lost its first letter is no id, and nor is another game.
    for line in ["5d6,c3d3c4f4f6f3e6e7d7g6\n".into(), format!("d3c3,{GAME}\n")] {
        assert!(matches!(summary(&line)[..], [Err(_)]), "{line}");
    }
}

#[test]
fn a_result_on_a_line_of_its_own_ends_the_game_above() {
    assert_eq!(summary("f5d6c3\n40-24\n"), [Ok(3)]);
    assert_eq!(summary("f5d6c3\n40-24\nf5f6\n0-1\nd3\n1-0\n"), [Ok(3), Ok(2), Ok(1)]);
}

#[test]
fn a_damaged_result_does_not_cost_the_game_below() {
    for result in ["56-", "595", "-64"] {
        let file = format!("1. f5 d6 2. c3 {result}\n\nf5f6e6\n14-50\n");
        assert_eq!(summary(&file), [Err((Syntax, 1)), Ok(3)], "{file}");
    }
    assert_eq!(summary("0,f5f6e6,4\n3-21\n1,f5d6,17-47\n"), [Ok(3), Err((Syntax, 2)), Ok(2)]);
}

#[test]
fn a_title_may_name_both_sides() {
    assert_eq!(summary("Black White Moves Result\nAnn Bob f5d6c3 40-24\n"), [Ok(3)]);
}
