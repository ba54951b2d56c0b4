use crate::known::{Known, read, tags};
use boardray_core::Error;
use boardray_core::othello::{Color, Position, Score};
use boardray_core::text::games::{Format, Game, Outcome, Tag, parse_game, write_game};
use fastrand::Rng;

fn written(game: &Game, tags: &[(String, String)], format: Format) -> Result<String, Error> {
    let (tags, mut text) = (tags.iter().map(|(name, value)| Tag::new(name, value)), Vec::new());
    let outcome = write_game(game, tags, format, |piece| text.extend(piece));
    assert_eq!(outcome.is_err(), text.is_empty());
    outcome.map(|()| String::from_utf8(text).unwrap())
}

fn random_game(rng: &mut Rng) -> Game {
    let known = match rng.u8(..8) {
        0 => {
            let board = [(); 64].map(|()| rng.choice(*b"BBW.").unwrap());
            Known::from(rng, board, b'W', 64)
        }
        1..4 => Known::midway(rng),
        _ => Known::usual(rng),
    };
    let mut game =
        Game::new(Position::new(&known.start, Color::from_letter(known.color).unwrap()).unwrap());
    for name in known.names().iter().take(rng.choice([0, 1, 64, 64]).unwrap()) {
        game.play(name.parse().unwrap()).unwrap();
    }
    let short = Outcome::Score(Score { black: 30, white: 21 });
    let results =
        [None, known.outcome(), Some(short), Some(Outcome::Draw), Some(Outcome::Win(Color::White))];
    game.set_result(rng.choice(results).unwrap()).unwrap();
    game
}

fn random_tags(rng: &mut Rng) -> Vec<(String, String)> {
    let names = [
        "Event",
        "Black",
        "CO",
        "Round",
        "TI",
        "TY",
        "RE",
        "PB",
        "BO",
        "B",
        "XT",
        "Ann\u{e9}e",
        "Event",
    ];
    let pieces = [
        "\"",
        "\\",
        "]",
        "[",
        "\n",
        "\r",
        "\"]\n[FEN \"",
        ";)",
        "(;GM[",
        "B[f5]",
        "{",
        "\\u000a",
        "\u{1b}",
        "\u{85}",
        "\u{9ed2}",
        " ",
        "8k",
        "8",
        "+2",
        ":r",
        "=",
        "tag ",
        "f5",
    ];
    let tag = |rng: &mut Rng| {
        let value = (0..rng.usize(..4)).map(|_| rng.choice(pieces).unwrap()).collect();
        (rng.choice(names).unwrap().to_owned(), value)
    };
    (0..rng.usize(..5)).map(|_| tag(rng)).collect()
}

#[test]
fn what_is_written_reads_back_the_same() {
    let rng = &mut Rng::with_seed(15);
    for format in [Format::Lines, Format::Pgn, Format::Ggf].repeat(300) {
        let games: Vec<_> =
            (0..rng.usize(1..5)).map(|_| (random_game(rng), random_tags(rng))).collect();
        let texts: Vec<_> =
            games.iter().map(|(game, tags)| written(game, tags, format).unwrap()).collect();
        let records = read(texts.concat());
        assert_eq!(records.len(), games.len(), "{}", texts.concat());
        for ((record, (game, tags)), text) in records.into_iter().zip(&games).zip(&texts) {
            let found = record.unwrap_or_else(|error| panic!("{error} in\n{text}"));
            let mut game = *game;
            let score = game.end().turn().is_none().then(|| Outcome::Score(game.end().score()));
            game.set_result(game.result().or(score)).unwrap();
            assert_eq!((found.value, parse_game(text.as_bytes())), (game, Ok(game)), "{text}");
            assert_eq!(found.tags, if format == Format::Lines { &[][..] } else { tags }, "{text}");
        }
    }
}

#[test]
fn each_format_is_written_as_other_programs_read_it() {
    let game =
        parse_game(format!("OX{}OX{} O c1 c3 0-64", "-".repeat(14), "-".repeat(46)).as_bytes())
            .unwrap();
    let text =
        |format| written(&game, &tags([("Black", "A \"B\" [C]"), ("Round", "2")]), format).unwrap();
    assert_eq!(
        text(Format::Lines),
        format!("OX{}OX{} O c1c3 0-64\n", "-".repeat(14), "-".repeat(46))
    );
    let pgn = "[Black \"A \\\"B\\\" [C]\"]\n[Round \"2\"]\n[Result \"0-64\"]\n[SetUp \"1\"]\n\
        [FEN \"8/8/8/8/8/Pp6/8/Pp6 w - - 0 1\"]\n\n1... c1 2. c3 0-64\n\n";
    assert_eq!(text(Format::Pgn), pgn);
    let rows = " --------".repeat(5);
    let ggf = format!(
        "(;GM[Othello]PB[A \"B\" \\u005BC\\u005D]CO[tag Round=2]RE[-64.00]TY[8]BO[8 O*------ -------- O*------{rows} O]W[c1]B[pa]W[c3];)\n"
    );
    assert_eq!(text(Format::Ggf), ggf);
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let mut game = Game::new(Position::START);
    for format in [Format::Pgn, Format::Ggf] {
        for tag in [
            ("", ""),
            ("a b", ""),
            ("x\"]", ""),
            ("f5", ""),
            ("Variant", "anti"),
            ("BoardSize", "10"),
        ] {
            assert_eq!(written(&game, &tags([tag]), format), Err(Error::Tag), "{tag:?}");
        }
        assert_eq!(
            written(&game, &tags([("Event", &"x".repeat(65_536))]), format),
            Err(Error::TextTooLong)
        );
        assert_eq!(
            written(&game, &tags([("FEN", "8"), ("Result", "1-0")]), format),
            written(&game, &[], format)
        );
    }
    assert_eq!(
        game.set_result(Some(Outcome::Score(Score { black: 40, white: 40 }))),
        Err(Error::Score)
    );
}

#[test]
fn ggf_keeps_its_own_properties_and_puts_other_tags_in_comments() {
    let head = |moves: &str, tags: &[_]| {
        let text = written(&parse_game(moves.as_bytes()).unwrap(), tags, Format::Ggf).unwrap();
        text["(;GM[Othello]".len()..text.find("BO[8").unwrap()].to_owned()
    };
    assert_eq!(head("f5 1-0", &tags([("TY", "8k"), ("RE", "+2.00")])), "TY[8k]RE[+2.00]");
    assert_eq!(head("f5 33-31", &tags([("RE", "+2:r")])), "RE[+2:r]TY[8]");
    assert_eq!(head("f5 33-31", &tags([("RE", "+2")])), "CO[tag RE=+2]RE[+2.00]TY[8]");
    assert_eq!(
        head("f5 32-32", &tags([("TI", "5:00"), ("PB", "x")])),
        "TI[5:00]CO[tag PB=x]RE[+0.00]TY[8]"
    );
    assert_eq!(
        head("f5", &tags([("TY", "8"), ("TY", "8r"), ("TY", "8k")])),
        "CO[tag TY=8]TY[8r]CO[tag TY=8k]RE[?]"
    );
    assert_eq!(
        head("f5", &tags([("TY", "8]"), ("RE", "a b")])),
        "CO[tag TY=8\\u005D]CO[tag RE=a b]RE[?]TY[8]"
    );
    let long = "x".repeat(64);
    assert_eq!(head("f5", &tags([("RE", &long)])), format!("CO[tag RE={long}]RE[?]TY[8]"));
}

#[test]
fn pgn_has_six_pairs_to_a_line() {
    let game = parse_game(b"f5d6c3d3c4f4f6f3e6e7d7g6d8c5").unwrap();
    let text = written(&game, &[], Format::Pgn).unwrap();
    let moves = "1. f5 d6 2. c3 d3 3. c4 f4 4. f6 f3 5. e6 e7 6. d7 g6\n7. d8 c5 *";
    assert_eq!(text, format!("[Result \"*\"]\n\n{moves}\n\n"));
}
