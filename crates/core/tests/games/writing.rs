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
    let names =
        ["Event", "Black", "Round", "TI", "TY", "RE", "PB", "BO", "B", "XT", "Ann\u{e9}e", "Event"];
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
            assert_eq!((found.value, parse_game(text.as_bytes())), (*game, Ok(*game)), "{text}");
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
        [FEN \"8/8/8/8/8/Pp6/8/Pp6 w - - 0 1\"]\n\n1... c1 2. pass c3 0-64\n\n";
    assert_eq!(text(Format::Pgn), pgn);
    let rows = " --------".repeat(5);
    let ggf = format!(
        "(;GM[Othello]PB[A \"B\" \\u005BC\\u005D]XT[Round=2]RE[-64.00]TY[8]BO[8 O*------ -------- O*------{rows} O]W[c1]B[pa]W[c3];)\n"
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
