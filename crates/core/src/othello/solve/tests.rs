//! The solver against a plain search, which asks only [`bits`] for the rules.

use super::children::{Children, MOST};
use super::{Review, Solution, Solver, table_size};
use crate::othello::discs::Discs;
use crate::othello::{Color, Position, bits, to_bits};
use crate::simd::{Backend, Lanes, Simd, dispatch};
use crate::{BatchError, Bitboard, Error, Square, Symmetry};
use fastrand::Rng;
use std::cell::Cell;

type Sides = (Bitboard, Bitboard);

fn after((player, opponent): Sides, square: Square) -> Sides {
    let flips = bits::flips(player, opponent, square);
    assert!(!flips.is_empty(), "{square} is no move");
    (opponent ^ flips, player | flips | square.bit())
}

/// Minimax, which leaves a position once it is worth `enough`.
fn plain_until((player, opponent): Sides, mut best: i32, enough: i32) -> i32 {
    let moves = bits::legal_moves(player, opponent);
    if moves.is_empty() {
        if !bits::legal_moves(opponent, player).is_empty() {
            return -plain_until((opponent, player), -enough, -best);
        }
        let (own, other) = (player.len() as i32, opponent.len() as i32);
        return match own.cmp(&other) {
            std::cmp::Ordering::Greater => 64 - 2 * other,
            std::cmp::Ordering::Equal => 0,
            std::cmp::Ordering::Less => 2 * own - 64,
        };
    }
    for square in moves {
        best = best.max(-plain_until(after((player, opponent), square), -enough, -best));
        if best >= enough {
            break;
        }
    }
    best
}

fn plain(sides: Sides) -> i32 {
    plain_until(sides, -65, 65)
}

fn plain_moves(sides: Sides) -> Vec<(Square, i32)> {
    let moves = bits::legal_moves(sides.0, sides.1);
    moves.map(|square| (square, -plain(after(sides, square)))).collect()
}

fn sides(position: Position) -> Sides {
    (position.player(), position.opponent())
}

/// A random game, until `free` squares are left or it is over.
fn game(rng: &mut Rng, free: u32) -> (Vec<Square>, Position) {
    let (mut moves, mut position) = (Vec::new(), Position::START);
    while moves.len() < 60 - free as usize
        && let Some(square) = rng.choice(position.legal_moves().collect::<Vec<_>>())
    {
        moves.push(square);
        position = position.play(square).unwrap();
    }
    (moves, position)
}

/// Discs strewn with no game behind them. Where one side has few, there are passes and early ends.
fn strewn(rng: &mut Rng, free: u32) -> Sides {
    let mut squares = Square::ALL;
    rng.shuffle(&mut squares);
    let (player, opponent) = squares[free as usize..].split_at(rng.usize(..=64 - free as usize));
    (player.iter().copied().collect(), opponent.iter().copied().collect())
}

fn check(solver: &mut Solver, (player, opponent): Sides, score: i32, moves: &[(Square, i32)]) {
    let context = format!("{player:?}\n{opponent:?}");
    let worth = |best: Option<Square>| {
        assert_eq!(best.is_none(), moves.is_empty(), "{context}");
        best.map_or(score, |best| moves.iter().find(|found| found.0 == best).unwrap().1)
    };
    let exact = solver.solve(player, opponent).unwrap();
    assert_eq!((exact.score, worth(exact.best)), (score, score), "{context}");
    let outcome = solver.solve_outcome(player, opponent).unwrap();
    assert_eq!([outcome.score, worth(outcome.best).signum()], [score.signum(); 2], "{context}");
    let all = solver.solve_moves(player, opponent).unwrap();
    assert_eq!(all.iter().collect::<Vec<_>>(), moves, "{context}");
    assert_eq!((all.solution.score, worth(all.solution.best)), (score, score), "{context}");
}

#[test]
fn every_backend_agrees_with_minimax_on_any_table() {
    let rng = &mut Rng::with_seed(22);
    let mut cases = Vec::new();
    for (free, count) in (0..=13).zip([20, 60, 60, 60, 60, 60, 60, 40, 30, 20, 12, 6, 3, 2]) {
        for _ in 0..count {
            for sides in [sides(game(rng, free).1), strewn(rng, free)] {
                cases.push((sides, plain(sides), plain_moves(sides)));
            }
        }
    }
    let stuck = cases.iter().filter(|case| case.2.is_empty() && !(case.0.0 | case.0.1).0 != 0);
    let (ends, passes): (Vec<_>, Vec<_>) = stuck
        .partition(|((player, opponent), ..)| bits::legal_moves(*opponent, *player).is_empty());
    assert!(ends.len() >= 10 && passes.len() >= 10, "{} and {}", ends.len(), passes.len());

    let mut table: Vec<u8> = (0..1 << 16).map(|_| rng.u8(..)).collect();
    Backend::each(|_| {
        for (sides, score, moves) in &cases {
            let size = rng.choice([0, 1, 63, 127, 200, 1000, 60_000]).unwrap();
            check(&mut Solver::new(&mut table[rng.usize(..64)..][..size]), *sides, *score, moves);
        }
    });
}

#[test]
fn a_deep_score_is_the_best_of_its_moves_and_its_line_ends_with_it() {
    let (rng, mut table) = (&mut Rng::with_seed(1), vec![0; table_size(17)]);
    for free in [3, 8, 13, 14, 15, 16, 17] {
        let start = game(rng, free).1;
        let (scores, line) = Solver::new(&mut table).solve_moves_and_line(start).unwrap();
        for (square, score) in scores.iter() {
            let (player, opponent) = after(sides(start), square);
            assert_eq!(-Solver::new(&mut []).solve(player, opponent).unwrap().score, score);
        }
        assert_eq!(scores.iter().map(|found| found.1).max(), Some(line.solution.score));
        assert_eq!(line.moves().first().copied(), scores.solution.best);

        for line in [line, Solver::new(&mut []).best_line(start).unwrap()] {
            let end = line.moves().iter().fold(start, |at, &square| at.play(square).unwrap());
            let margin = end.score().black as i32 - end.score().white as i32;
            let margin = if start.turn() == Some(Color::White) { -margin } else { margin };
            assert_eq!((end.turn(), margin), (None, scores.solution.score));
        }
    }
}

const EIGHTEEN_MOVES: &[u8; 64] = b"\
    WWWWWWWW\
    WWWWWWWW\
    .WBBBBW.\
    .WBBBBW.\
    .WBBBBW.\
    .WBBBBW.\
    .WWWWWW.\
    ........";

#[test]
fn every_backend_makes_and_ranks_as_many_children_as_fit() {
    fn ranked(simd: impl Simd, discs: Discs, moves: Bitboard) -> Vec<(Square, Bitboard)> {
        let mut children = Children::NONE;
        children.fill(simd, discs, moves, |_, replies, _| replies.count_ones());
        children.map(|child| (child.square(discs), child.replies)).collect()
    }
    let (player, opponent) = to_bits(EIGHTEEN_MOVES).unwrap();
    let (discs, moves) = (Discs { player, opponent }, bits::legal_moves(player, opponent));
    let replies = |(player, opponent)| bits::legal_moves(player, opponent);
    let mut expected: Vec<_> =
        moves.take(MOST).map(|to| (to, replies(after((player, opponent), to)))).collect();
    expected.sort_by_key(|child| child.1.len());
    assert_eq!(expected.len(), MOST);
    Backend::each(|_| assert_eq!(dispatch!(ranked(discs, moves)), expected));
}

#[test]
fn more_moves_than_are_ranked_at_once_are_all_tried() {
    let (black, white) = to_bits(EIGHTEEN_MOVES).unwrap();
    assert_eq!(bits::legal_moves(black, white).len(), 18);
    let mut table = vec![0; table_size(18)];
    let mut solver = Solver::new(&mut table);
    let replies = bits::legal_moves(black, white).map(|square| after((black, white), square));
    let best = replies.map(|(white, black)| -solver.solve(white, black).unwrap().score).max();
    for symmetry in Symmetry::ALL {
        let solution = solver.solve(symmetry.mask(black), symmetry.mask(white)).unwrap();
        assert_eq!(Some(solution.score), best);
    }
}

#[test]
fn a_table_that_was_tampered_with_changes_nothing() {
    let (player, opponent) = sides(game(&mut Rng::with_seed(2), 14).1);
    let mut table = vec![0; table_size(14)];
    let first = Solver::new(&mut table).solve(player, opponent);
    assert!(table.iter().any(|&byte| byte != 0));
    // One byte of each line in turn, so that some entries keep their positions and lie about them.
    for place in 0..64 {
        table.iter_mut().skip(place).step_by(64).for_each(|byte| *byte ^= 0x14);
        assert_eq!(Solver::new(&mut table).solve(player, opponent), first);
    }
}

#[test]
fn a_small_search_leaves_most_of_a_large_table_alone() {
    let (player, opponent) = sides(game(&mut Rng::with_seed(3), 10).1);
    let mut table = vec![0xa5; 1 << 22];
    Solver::new(&mut table).solve(player, opponent).unwrap();
    assert!(table[1 << 16..].iter().all(|&byte| byte == 0xa5));
}

#[test]
fn the_limit_is_exact_and_holds_for_each_item_of_a_batch() {
    let rng = &mut Rng::with_seed(4);
    let [small, large] = [6, 12].map(|free| sides(game(rng, free).1));
    let solve = |limit| Solver::new(&mut []).max_nodes(limit).solve(large.0, large.1);
    let Solution { nodes, score, .. } = solve(0).unwrap();
    assert_eq!([solve(nodes), solve(nodes - 1)], [solve(0), Err(Error::Limit)]);

    let batch = |limit, items: [Sides; 3]| {
        let (mut scores, mut solver) = ([99; 3], Solver::new(&mut []).max_nodes(limit));
        let done = solver.solve_batch(&items.map(|it| it.0), &items.map(|it| it.1), &mut scores);
        (done, scores.map(i32::from))
    };
    let second = |error| (Err(BatchError { error, item: Some(1) }), [plain(small), 99, 99]);
    assert_eq!(batch(nodes, [large; 3]), (Ok(()), [score; 3]));
    assert_eq!(batch(nodes - 1, [small, large, small]), second(Error::Limit));
    assert_eq!(batch(0, [small, (large.0, large.0), small]), second(Error::Overlap));
    let uneven = Solver::new(&mut []).solve_batch(&[1u64], &[], &mut [0]);
    assert_eq!(uneven, Err(Error::Length.into()));
}

#[test]
fn a_long_batch_of_short_searches_can_be_stopped() {
    let (player, opponent) = sides(game(&mut Rng::with_seed(6), 6).1);
    let (players, opponents) = (vec![player; 100_000], vec![opponent; 100_000]);
    let mut solver = Solver::new(&mut []).stop_when(&|| true);
    let stopped = solver.solve_batch(&players, &opponents, &mut vec![0; 100_000]).unwrap_err();
    assert_eq!(stopped.error, Error::Limit);
}

#[test]
fn the_deepest_search_fits_a_small_stack_and_stops_when_told() {
    let search = || {
        let asked = Cell::new(0);
        // The search has got down to the last squares after about 60 calls.
        let stop = || asked.replace(asked.get() + 1) == 80;
        let mut solver = Solver::new(&mut []).stop_when(&stop);
        assert_eq!(solver.best_line(Position::START), Err(Error::Limit));
        assert_eq!(asked.get(), 81);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(search).unwrap().join().unwrap();
}

fn review(moves: &[Square], free: u32) -> crate::Result<Option<Review>> {
    Solver::new(&mut [0; 4096]).review(Position::START, moves.iter().copied(), free)
}

#[test]
fn a_review_scores_each_move_as_minimax_does() {
    let rng = &mut Rng::with_seed(7);
    let mut decided = 0;
    for left in [0, 0, 0, 3, 9].repeat(6) {
        let moves = game(rng, left).0;
        let found = review(&moves, 9).unwrap().unwrap();
        let mut position = moves[..51].iter().fold(Position::START, |at, &to| at.play(to).unwrap());
        let sign = if position.turn() == Some(Color::White) { -1 } else { 1 };
        assert_eq!((found.ply, found.position), (51, position));
        assert_eq!(found.black_score, sign * plain(sides(position)));
        assert_eq!(found.moves().len(), moves.len() - 51);

        let mut deciding = None;
        for (ply, played) in (51..).zip(found.moves()) {
            let worth = |square| -plain(after(sides(position), square));
            let (score, best) = (worth(moves[ply]), plain(sides(position)));
            assert_eq!((played.ply, played.position, played.square), (ply, position, moves[ply]));
            assert_eq!((Some(played.color), played.score), (position.turn(), score));
            assert_eq!([played.best_score, worth(played.best)], [best; 2]);
            assert_eq!(played.best == played.square, score == best);
            deciding = (score.signum() != best.signum()).then_some(played).or(deciding);
            position = position.play(moves[ply]).unwrap();
        }
        assert_eq!(found.deciding_move(), deciding);
        decided += usize::from(deciding.is_some());
    }
    assert!(decided >= 5);
}

#[test]
fn a_game_that_stops_early_is_reviewed_only_if_it_is_over() {
    let shortest = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ').map(|name| name.parse().unwrap());
    let moves: Vec<Square> = shortest.collect();
    let over = review(&moves, 20).unwrap().unwrap();
    assert_eq!((over.ply, over.black_score, over.moves()), (9, 64, &[][..]));
    assert_eq!(review(&moves[..8], 20), Ok(None));
    assert_eq!(review(&[moves[0]; 2], 20), Err(Error::Occupied));
}
