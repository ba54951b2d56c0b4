//! The examples and the manual for files of games.

use crate::pages::{self, output_of};
use crate::toolchain::{Program, scratch, shared_library};
use boardray::othello::{Color, START};
use boardray::text::games::{Format, Tag, parse_game, write_game};
use boardray::text::replay;
use std::fs;

/// The fenced blocks of the page that have this word after their opening fence.
fn blocks(kind: &str) -> Vec<String> {
    let all = pages::blocks("docs/games.md");
    for (its_kind, text) in &all {
        let is_tested = ["c", "input", "output", "transcript"].contains(&its_kind.as_str());
        assert!(is_tested, "nothing tests:\n{text}");
    }
    all.into_iter().filter(|block| block.0 == kind).map(|block| block.1).collect()
}

#[test]
fn the_program_of_games_md_prints_what_the_page_says() {
    let [[source], [input], [output]] =
        ["c", "input", "output"].map(|kind| <[_; 1]>::try_from(blocks(kind)).unwrap());
    assert_eq!(output_of("to_pgn", &source, &input), output);
}

#[test]
fn the_samples_of_games_md_play_the_same_three_moves() {
    let samples = blocks("transcript");
    for text in &samples {
        let mut board = START;
        assert_eq!(
            replay(text.as_bytes(), &mut board, Color::Black),
            Ok(Some(Color::White)),
            "{text}"
        );
        assert_eq!(&board, b"..................B........BB......WBB.....W....................");
    }
    let (game, mut written) = (parse_game(b"f5d6c3 1-0").unwrap(), Vec::<u8>::new());
    write_game(&game, [Tag::new("Round", "2")], Format::Ggf, |piece| written.extend(piece))
        .unwrap();
    assert_eq!(samples.last().unwrap().as_bytes(), written);
}

#[test]
fn the_openings_example_merges_symmetries_and_checks_scores() {
    let openings = Program::build("openings", "examples/openings.c", Some(shared_library()));
    let file = scratch("openings.txt");
    let run = |games: &str| {
        fs::write(&file, games).unwrap();
        openings.run(&[file.to_str().unwrap(), "2"], "")
    };
    // The perpendicular opening in its four forms, the diagonal twice, and a game too short.
    let games = "f5d6\nd3c5\nc4e3\ne6f4\nf5f6\nd3c3b3d2e1d6d7e3f4 64-0\nf5\n";
    let good = run(games);
    let report = "     4  f5 d6\n     2  f5 f6\n\
        7 games, 2 openings; 1 of 1 finished games end on their recorded score\n";
    assert_eq!((good.code, good.out.as_str()), (Some(0), report));

    let bad = run(&(games.replace("64-0", "13-0") + "a1\n"));
    assert_eq!(bad.err, "game 8, line 8: move 1, a1 by Black, flips nothing\n");
    assert!(bad.code == Some(1) && bad.out.contains("0 of 1 finished"), "{bad:?}");
    assert_eq!(openings.run(&["no such file"], "").code, Some(2));
}
