use crate::questions::{START, WIPEOUT, ask};
use crate::running::Folder;
use serde_json::json;

const PGN: &str = r#"[Black "Lee, Ann"] [White "Bob"] 1. f5 d6 2. c3 40-24
[Black "Anne"] [White "Bob"] 1. d3 c5 2. f6 20-44
[Black "Cy"] [White "ANN LEE"] 1. c4 c3 32-32
"#;

/// A WTHOR file with a game of one move, f5, for each pair of players' numbers.
pub fn wthor(pairs: &[[u8; 2]]) -> Vec<u8> {
    let mut file = vec![0; 16];
    (file[0], file[4]) = (20, pairs.len() as u8);
    for &[black, white] in pairs {
        file.extend([0, 0, black, 0, white, 0, 40, 40, 56]);
        file.extend([0; 59]);
    }
    file
}

fn names(width: usize, names: &[&str]) -> Vec<u8> {
    let mut file = vec![0; 16];
    file[8] = names.len() as u8;
    file.extend(names.iter().flat_map(|name| format!("{name:\0<width$}").into_bytes()));
    file
}

fn archive() -> Folder {
    let lines = format!("f5 a1\n{WIPEOUT}\n");
    Folder::with(&[("a.pgn", &PGN), ("b.txt", &lines), ("c.wtb", &wthor(&[[0, 1], [1, 2]]))])
}

#[test]
fn files_of_any_format_are_one_stream() {
    let outcome = archive().run("boardray othello a.pgn none b.txt c.wtb replay --json");
    outcome.says(1, &["none: ", "b.txt:1:4: move 2, a1 by White, flips nothing (record 4)"]);
    assert_eq!(outcome.column("record"), json!([1, 2, 3, 5, 6, 7]));
    assert_eq!(
        outcome.column("file"),
        json!(["a.pgn", "a.pgn", "a.pgn", "b.txt", "c.wtb", "c.wtb"])
    );
    assert_eq!(outcome.column("line"), json!([1, 2, 3, 2, 1, 1]));
}

#[test]
fn record_picks_by_the_number_that_is_printed() {
    let folder = archive();
    let ask = |rest| folder.run(&format!("boardray othello a.pgn b.txt c.wtb {rest}"));
    for (rest, records) in [
        ("replay --json --record 5", json!([5])),
        ("--record 2-3 moves --json", json!([2, 3])),
        ("perft 5 --json --record 5-", json!([5, 6, 7])),
    ] {
        let outcome = ask(rest);
        assert_eq!((outcome.column("record"), outcome.code), (records, Some(0)));
    }
    ask("replay --record 5").says(0, &["   a  b  c", "Final score: Black 64, White 0"]);
    ask("replay --record 2 --svg").says(0, &["<svg"]);
    ask("replay --record 8").says(1, &["no record 8: the input has 7 records"]);
    folder.run("yes 'f5d6 1-0' | boardray othello - moves --record 70000").says(0, &["for Black"]);
}

#[test]
fn ply_picks_a_place_for_every_question() {
    for question in ["moves", "move d6", "replay", "perft 2", "convert --to pgn", "review"] {
        let cut = ask(&format!("othello - {question} --ply 1"), "f5 d6 c3 40-24");
        assert_eq!(cut.out, ask(&format!("othello - {question}"), "f5").out);
        assert_eq!(cut.code, Some(0));
    }
    assert_eq!(ask("othello - convert --to lines --ply 2", "f5 d6 1-0").out, "f5d6 1-0\n");
    ask("othello - moves --ply 0", WIPEOUT).says(0, &["d3 c4 f5 e6"]);
    ask("othello - moves --ply 10", WIPEOUT).says(1, &["no move 10: the game has 9 moves"]);
    ask("othello - moves --ply 1", START).says(1, &["this is a board"]);
}

#[test]
fn a_player_is_found_by_whole_words_in_any_order() {
    let folder = archive();
    let ask = |name| folder.run(&format!("boardray othello a.pgn c.wtb replay --player {name}"));
    for (name, records) in [
        ("ann --json", json!([1, 3])),
        ("'Ann Lee' --json", json!([1, 3])),
        ("Anne --json", json!([2])),
        ("1 --json", json!([4, 5])),
        ("Bob --record 2- --json", json!([2])),
    ] {
        assert_eq!(ask(name).column("record"), records, "{name}");
    }
    ask("Cy").says(0, &["3: Discs so far", "(Cy - ANN LEE)\n"]);
    ask("An").says(1, &["c.wtb: its players have only numbers", "no game matches, in 5 records"]);
}

#[test]
fn an_opening_matches_its_images() {
    // The four first moves, each with its perpendicular reply, then a diagonal one and a short game.
    let games = "f5d6c3 1-0\ne6f4 1-0\nd3c5 1-0\nc4e3 1-0\nf5f6 1-0\nf5 1-0\n";
    for opening in ["f5d6", "C4E3"] {
        let outcome = ask(&format!("othello - replay --json --opening {opening}"), games);
        assert_eq!(outcome.column("record"), json!([1, 2, 3, 4]));
    }
    let turned = ask("othello - convert --to lines --normalize --opening e6f4", games);
    assert_eq!(turned.out, "f5d6c3 1-0\nf5d6 1-0\nf5d6 1-0\nf5d6 1-0\n");
}

#[test]
fn wthor_names_are_found_beside_the_games_or_given() {
    let (players, games) = (names(20, &["Ann", "Bob", "Cy"]), wthor(&[[0, 1], [1, 2]]));
    let folder = Folder::with(&[
        ("a.WTB", &games),
        ("WTHOR.JOU", &players),
        ("wthor.trn", &names(26, &["Open"])),
        ("other", &names(20, &["Dee"])),
    ]);
    let tags = &folder.run("boardray othello a.WTB moves --json --player cy").column("tags");
    assert_eq!(json!([tags[0]["Black"], tags[0]["Event"], tags[1]]), json!(["Bob", "Open", null]));
    folder.run("boardray othello a.WTB convert --to pgn --players other").says(0, &["\"Dee\""]);
    folder
        .run("boardray othello - --players WTHOR.JOU replay --player Ann <a.WTB")
        .says(0, &["(Ann - Bob)"]);
    folder
        .run("boardray othello a.WTB replay --players wthor.trn")
        .says(1, &["not a whole WTHOR.JOU"]);
    folder.run("echo >>WTHOR.JOU; boardray othello a.WTB replay").says(0, &["WTHOR.JOU: ", "2: "]);
}

#[test]
fn openings_count_images_together_with_the_most_played_first() {
    // The wipeout has no recorded result, and the last game none at all.
    let games = format!("f5f6 0-1\nd3c5 40-24\nc4e3 32-32\ne6f4c3 20-44\n{WIPEOUT}\nf5d6 *\n");
    let rows = |options: &str| {
        let objects = ask(&format!("othello - openings --json {options}"), &games).objects();
        let row = |it: &serde_json::Value| {
            json!([it["moves"], it["games"], it["wins"], it["draws"], it["losses"]])
        };
        json!(objects.iter().map(row).collect::<Vec<_>>())
    };
    let tree =
        json!([[["f5"], 6, 2, 1, 2], [["f5", "d6"], 4, 1, 1, 1], [["f5", "f6"], 2, 1, 0, 1]]);
    assert_eq!(rows("--depth 2"), tree);
    assert_eq!(rows("--ply 2"), tree);
    assert_eq!(rows("--opening d3c5"), json!([tree[1], [["f5", "d6", "c3"], 1, 0, 0, 1]]));
    assert_eq!(rows("--opening d3c5 --depth 1"), json!([tree[1]]));
    let mixed = ask("othello - openings", format!("f5 1-0\n{START} O e3\n"));
    mixed.says(0, &["usual start: 1 record", "      1       1       0       0   100%  f5\n"]);
    ask("othello - openings", "").says(1, &["no game"]);
}
