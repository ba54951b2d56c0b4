use crate::questions::{START, WIPEOUT, ask};
use boardray_core::Square;
use boardray_core::othello::{Color, Position};
use serde_json::{Value, json};

/// Black's final margin with perfect play, by trying everything.
fn minimax(position: Position) -> i64 {
    let margins = position.legal_moves().map(|square| minimax(position.play(square).unwrap()));
    match position.turn() {
        Some(Color::Black) => Iterator::max(margins).unwrap(),
        Some(Color::White) => Iterator::min(margins).unwrap(),
        None => i64::from(position.score().black) - i64::from(position.score().white),
    }
}

fn sign(position: Position) -> i64 {
    if position.turn() == Some(Color::White) { -1 } else { 1 }
}

/// Random games that fill the board: each move, with the position before it.
fn games() -> (Vec<Vec<(Position, Square)>>, String) {
    let mut random = fastrand::Rng::with_seed(1);
    let game = || {
        let (mut position, mut moves) = (Position::START, Vec::new());
        while let Some(square) = random.choice(position.legal_moves().collect::<Vec<_>>()) {
            moves.push((position, square));
            position = position.play(square).unwrap();
        }
        moves
    };
    let games: Vec<_> = std::iter::repeat_with(game).filter(|it| it.len() == 60).take(30).collect();
    let line = |game: &Vec<(_, Square)>| {
        game.iter().map(|(_, square)| square.to_string()).collect::<String>() + "\n"
    };
    let text = games.iter().map(line).collect();
    (games, text)
}

#[test]
fn solve_scores_every_move_of_every_record_in_order() {
    let (games, text) = games();
    let answers = ask("othello - solve --ply 52 --json", text).objects();
    assert_eq!(answers.len(), games.len());
    for (game, answer) in games.iter().zip(answers) {
        let position = game[52].0;
        let score = |square| sign(position) * minimax(position.play(square).unwrap());
        let scores = position.legal_moves().map(|square| (square.to_string(), score(square)));
        assert_eq!(answer["scores"], scores.collect::<Value>());
        assert_eq!(answer["score"], sign(position) * minimax(position));
        assert_eq!(answer["score"], answer["scores"][answer["move"].as_str().unwrap()]);
        assert_eq!(answer["move"], answer["best_line"][0]);
        let line = answer["best_line"].as_array().unwrap().iter();
        let end = line
            .fold(position, |at, name| at.play(name.as_str().unwrap().parse().unwrap()).unwrap());
        assert_eq!((end.turn(), minimax(end)), (None, minimax(position)));
    }
}

#[test]
fn a_side_that_must_pass_keeps_its_own_score() {
    // White cannot move. Black takes c1, and with it every disc.
    let board = format!("{:-<64} O", "XO");
    let answer = &ask("othello - solve --json --max-empties 62", &board).objects()[0];
    assert_eq!(
        json!([
            answer["color"],
            answer["score"],
            answer["move"],
            answer["scores"],
            answer["best_line"]
        ]),
        json!(["W", -64, null, {}, ["c1"]])
    );
    ask("othello - solve --max-empties 62", board).says(0, &["Black wins by 64", "White: none"]);
    ask("othello - solve", WIPEOUT).says(0, &["The game is over: Black wins by 64"]);
}

#[test]
fn review_finds_each_move_that_lost_discs() {
    let (games, text) = games();
    let answers = ask("othello - review --empties 8 --json", text).objects();
    assert_eq!(answers.len(), games.len());
    assert!(answers.iter().any(|answer| answer["deciding"].is_object()));
    for (game, answer) in games.iter().zip(answers) {
        assert_eq!(json!([answer["ply"], answer["score"]]), json!([52, minimax(game[52].0)]));
        let (mut losses, mut deciding) = (Vec::new(), None);
        for (ply, &(position, square)) in game.iter().enumerate().skip(52) {
            let (before, after) = (minimax(position), minimax(position.play(square).unwrap()));
            if before != after {
                losses.push(json!([ply + 1, square.to_string(), (before - after).abs()]));
            }
            if before.signum() != after.signum() {
                deciding = Some(ply + 1);
            }
        }
        let found = answer["mistakes"].as_array().unwrap().iter();
        let found: Vec<_> = found.map(|it| json!([it["number"], it["move"], it["loss"]])).collect();
        assert_eq!((found, &answer["deciding"]["number"]), (losses, &json!(deciding)));
    }
}

#[test]
fn a_game_without_an_endgame_has_nothing_to_review() {
    ask("othello - review", "f5 d6").says(0, &["breaks off with 58 free squares"]);
    ask("othello - review", WIPEOUT).says(0, &["the game is over, Black wins by 64"]);
}

#[test]
fn what_is_too_deep_is_refused_at_once() {
    ask("othello - solve", START).says(1, &["60 free squares", "--max-empties 60"]);
    let review = ask("othello - review --empties 40", games().1);
    review.says(1, &["40 free squares", "--max-empties 40"]);
    assert_eq!(review.err.lines().count(), 1);
}
