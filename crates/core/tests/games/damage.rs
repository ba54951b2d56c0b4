//! Known games in every form, damaged as people damage them.

use crate::known::{Known, read_in_pieces, wthor_header};
use boardray_core::othello::START;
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

type Writer = fn(&Known) -> Vec<u8>;

/// Each format, as its first line and the text of a game.
const FORMATS: [(&str, Writer); 12] = [
    ("", |known| known.pgn("x").into()),
    ("", |known| known.pgn("x").replace('\n', " ").into()),
    ("", |known| known.pgn("x").replace("\n2. ", " {a note} (1... a1)\n2. ").into()),
    ("Club games\n\n", |known| (known.numbered(". ", "\n") + "\n\n").into()),
    ("", |known| (known.ggf("x") + "\n").into()),
    ("", |known| format!("{} {}\n", known.names().concat(), known.score()).into()),
    ("", |known| format!("7,Ann,{}\n", known.names().concat()).into()),
    ("id,name,moves\n", |known| format!("7,\"Ann\",{}\n", known.names().concat()).into()),
    ("", |known| (known.json(false) + "\n").into()),
    ("[", |known| (known.json(true) + ",").into()),
    ("[\n", |known| (known.json(false).replace(',', ",\n  ") + ",\n").into()),
    ("WTHOR", Known::wthor),
];

/// Changes, drops or adds a byte, or drops, repeats or cuts short a line.
fn damage(rng: &mut Rng, text: &mut Vec<u8>, is_binary: bool) {
    // The last line break belongs to both games.
    let at = rng.usize(..if is_binary { text.len() } else { text.trim_ascii_end().len() });
    let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let end = text[at..].iter().position(|&byte| byte == b'\n').map_or(text.len(), |it| at + it);
    let byte = if rng.bool() { rng.u8(..) } else { rng.choice(*b"{}()[]\";,*#%-. \n1fx").unwrap() };
    match rng.u8(..if is_binary {
        1
    } else if text.contains(&b'\n') {
        9
    } else {
        6
    }) {
        0 | 1 => text[at] = byte,
        2 | 3 => drop(text.remove(at)),
        4 | 5 => text.insert(at, byte),
        6 => drop(text.drain(start..text.len().min(end + 1))),
        7 => drop(text.splice(start..start, text[start..text.len().min(end + 1)].to_vec())),
        _ => drop(text.drain(at..end)),
    }
}

#[test]
fn damage_to_one_game_of_a_file_makes_no_game_and_costs_no_other() {
    let rng = &mut Rng::with_seed(14);
    let pool: Vec<_> = (8..61).map(|length| Known::from(rng, START, b'B', length)).collect();
    for round in 0..6000 {
        let (head, write) = FORMATS[round % FORMATS.len()];
        let games = rng.choose_multiple(&pool, 5);
        let (mut texts, hit): (Vec<_>, _) =
            (games.iter().map(|it| write(it)).collect(), rng.usize(..5));
        damage(rng, &mut texts[hit], head == "WTHOR");
        let head = if head == "WTHOR" { wthor_header(5, 0) } else { head.into() };
        let file = [head, texts.concat()].concat();
        let records = read_in_pieces(Reader::games(), &file, rng.usize(1..2000));
        let found: Vec<_> = records.iter().flatten().map(|record| record.value).collect();
        let strangers = found.iter().filter(|game| !games.iter().any(|it| it.is(game))).count();
        let is_found = |index: usize| found.iter().any(|game| games[index].is(game));
        assert!(
            strangers <= usize::from(!is_found(hit)) && (0..5).all(|it| it == hit || is_found(it)),
            "game {hit} of round {round}: {:?} for {}",
            records
                .iter()
                .map(|it| it
                    .as_ref()
                    .map(|read| read.value.moves().len())
                    .map_err(|bad| bad.to_string()))
                .collect::<Vec<_>>(),
            String::from_utf8_lossy(&texts[hit]).escape_debug()
        );
    }
}
