//! Known games in every form, damaged as people damage them.

use crate::known::{Known, read_in_pieces};
use boardray_core::text::games::{Reader, parse_game};
use fastrand::Rng;

/// Writes the game with `slip` in place of its move number `at`.
fn forms(known: &Known, at: usize, slip: &str) -> Vec<String> {
    let names = known.names();
    let mut slipped = names.clone();
    slipped[at] = slip.into();
    let grouped = |size, number: &dyn Fn(usize) -> String, inside: &str, between: &str| {
        let group = |(index, group): (usize, &[String])| number(index + 1) + &group.join(inside);
        slipped.chunks(size).enumerate().map(group).collect::<Vec<_>>().join(between)
    };
    let none = |_| String::new();
    let mut moves: Vec<_> = ["", " ", ",", ", ", "; ", "-", ".", "\n", "\t", "|"]
        .map(|between| slipped.join(between))
        .into();
    moves.extend([
        grouped(2, &none, "", " "),
        grouped(2, &none, "", ","),
        grouped(5, &none, "", " "),
        grouped(2, &|number| format!("{number}. "), " ", " "),
        grouped(2, &|number| format!("{number}."), " ", " "),
        grouped(2, &|number| format!("{number}. "), " ", "; "),
        grouped(2, &|number| format!("{number} "), " ", "\n"),
        grouped(1, &|number| format!("{number} "), "", " "),
        grouped(1, &|number| format!("#{number}. "), "", " "),
        grouped(1, &|number| format!("{number}) "), "", " {a note} "),
        format!("[\"{}\"]", slipped.join("\", \"")),
    ]);
    let cells = known.cells(['X', 'O', '-']);
    let head = if cells.starts_with(&format!("{}OX------XO{} X", "-".repeat(27), "-".repeat(27))) {
        String::new()
    } else {
        cells + " "
    };
    let mut texts: Vec<_> = moves.iter().map(|moves| format!("{head}{moves}")).collect();
    texts.push(format!("1001,Ann,{head}{},-1", slipped.concat()));
    texts.push(format!("game-17\t{head}{}\t{}", slipped.join(" "), known.score()));
    texts.push(known.ggf("x").replace(&format!("[{}/", names[at]), &format!("[{slip}/")));
    let pgn = known.pgn("x");
    texts.push(pgn.replace(&format!(" {}", names[at]), &format!(" {slip}")));
    texts
}

#[test]
fn a_move_that_is_damaged_gives_the_known_game_or_a_refusal() {
    let rng = &mut Rng::with_seed(12);
    for round in 0..120 {
        let known = if round % 3 == 0 { Known::midway(rng) } else { Known::usual(rng) };
        let names = known.names();
        let at = [0, 1, names.len() - 2, names.len() - 1, rng.usize(..names.len())][round % 5];
        for text in forms(&known, at, &names[at]) {
            let found = parse_game(text.as_bytes());
            assert!(found.is_ok_and(|game| known.is(&game)), "{found:?} for\n{text}");
        }
        let (letter, digit) = names[at].split_at(1);
        let slips = [
            digit.into(),
            letter.into(),
            format!("{digit}{letter}"),
            format!("x{digit}"),
            format!("{letter}9"),
            format!("{letter}l"),
            format!("{letter} {digit}"),
            format!("{letter}{letter}{digit}"),
            format!("{letter}{digit}{digit}"),
            format!("{letter}{digit}{letter}{digit}"),
        ];
        for text in slips.iter().flat_map(|slip| forms(&known, at, slip)) {
            assert!(
                parse_game(text.as_bytes()).ok().is_none_or(|game| known.is(&game)),
                "misread:\n{text}"
            );
        }
    }
}

#[test]
fn a_character_that_is_lost_or_doubled_gives_the_known_game_or_a_refusal() {
    let rng = &mut Rng::with_seed(13);
    for round in 0..12 {
        let known = if round % 2 == 0 { Known::midway(rng) } else { Known::usual(rng) };
        let annotated = known.pgn("x").replace("\n2.", " {a note} (1... a1) ; more\n2.");
        for text in [annotated, known.ggf("x")] {
            for (at, damage) in (0..text.len()).flat_map(|at| [(at, 0), (at, 2)]) {
                let damaged =
                    [&text[..at], &text[at..=at].repeat(damage), &text[at + 1..]].concat();
                // With its tag misspelt or its comment run on, a text is another, and as good.
                let is_unseen = (text.contains("FEN") && !damaged.contains("[FEN"))
                    || !damaged.contains(['\n', '('])
                    || (text.contains("more\n")
                        && !damaged.contains("\n2")
                        && !damaged.contains("\n."));
                let found = parse_game(damaged.as_bytes());
                assert!(
                    is_unseen || found.ok().is_none_or(|game| known.is(&game)),
                    "misread:\n{damaged}"
                );
            }
        }
    }
}

#[test]
fn damage_to_one_game_of_a_file_costs_no_other() {
    let rng = &mut Rng::with_seed(14);
    let forms: [fn(&Known) -> String; 4] = [
        |known| known.pgn("x"),
        |known| known.ggf("x") + "\n",
        |known| format!("{} {}\n", known.names().concat(), known.score()),
        |known| format!("7,\"Ann\",{}\n", known.names().concat()),
    ];
    for round in 0..2000 {
        let games = [(); 3].map(|()| Known::from(rng, boardray_core::othello::START, b'B', 8));
        let mut texts = games.each_ref().map(forms[round % 4]);
        let middle = &mut texts[1];
        let at = rng.usize(..middle.trim_end().len());
        match rng.choice(["", "{", "(", "[", "]", "\"", ";", "x", "cut"]).unwrap() {
            "" => drop(middle.remove(at)),
            "cut" => middle.replace_range(at.., "\n\n"),
            stray => middle.insert_str(at, stray),
        }
        let file =
            ["", "id,name,moves\n"][usize::from(round % 4 == 3)].to_owned() + &texts.concat();
        let records = read_in_pieces(Reader::games(), file.as_bytes(), rng.usize(1..200));
        let is = |record: Option<&Result<crate::known::Read<_>, _>>, known: &Known| matches!(record, Some(Ok(read)) if known.is(&read.value));
        assert!(
            is(records.first(), &games[0]) && is(records.last(), &games[2]),
            "{records:?} for\n{file}"
        );
    }
}
