//! Whole games, against the loops that a user would write round the batches of one step.

use crate::libraries::{C, answer, ok};
use crate::race::{Contender, Table, sum};
use boardray_core::NO_SQUARE;
use boardray_core::othello::bits::Step;
use boardray_core::othello::{MAX_MOVES, PLIES, Position, START};
use std::iter::zip;
use std::ptr::null_mut;

const GAMES: usize = 2048;
/// As many games as the loops step together: they stay in the first cache, which suits them best.
const TOGETHER: usize = 256;
const LOOP: &str = "a loop of batches";

type Game = [u8; MAX_MOVES];
type Out = *mut u64;
type Bytes = *mut u8;
type Draw = unsafe extern "C" fn(*const u64, usize, Out, Bytes) -> i32;
type Play = unsafe extern "C" fn(Out, Out, *const u8, i32, usize, Out, Bytes) -> i32;
type Random = unsafe extern "C" fn(usize, Out, *mut Game) -> i32;
type Replay = unsafe extern "C" fn(
    *const Game,
    usize,
    Out,
    Out,
    Out,
    Bytes,
    Out,
    *mut usize,
    *mut i32,
) -> i32;
type Playouts = unsafe extern "C" fn(*const u8, u8, u64, Out, *mut [u64; 3]) -> i32;

/// Games from the start, kept for the batches of one step.
struct Stepped {
    players: [u64; TOGETHER],
    opponents: [u64; TOGETHER],
    moves: [u64; TOGETHER],
    steps: [u8; TOGETHER],
}

impl Stepped {
    const START: Self = Self {
        players: [Position::START.player().0; TOGETHER],
        opponents: [Position::START.opponent().0; TOGETHER],
        moves: [Position::START.legal_moves().0; TOGETHER],
        steps: [0; TOGETHER],
    };

    fn play(&mut self, play: Play, squares: &[u8; TOGETHER]) {
        let (players, opponents) = (self.players.as_mut_ptr(), self.opponents.as_mut_ptr());
        let (moves, steps) = (self.moves.as_mut_ptr(), self.steps.as_mut_ptr());
        // SAFETY: the contract in libraries.rs.
        ok(unsafe { play(players, opponents, squares.as_ptr(), 8, TOGETHER, moves, steps) });
    }
}

pub fn run(table: &Table, c: &C) {
    // An earlier release, which `--against` may name, has none of these.
    if !c.has("boardray_othello_random_games") {
        return;
    }
    // SAFETY: that is its type in the header.
    let draw: Draw = unsafe { c.function("boardray_random_square_batch") };
    // SAFETY: that is its type in the header.
    let play: Play = unsafe { c.function("boardray_othello_bits_play_batch") };
    // SAFETY: that is its type in the header.
    let random: Random = unsafe { c.function("boardray_othello_random_games") };
    // SAFETY: that is its type in the header.
    let playouts: Playouts = unsafe { c.function("boardray_othello_playouts") };

    let by_steps = || {
        let mut games = vec![[NO_SQUARE; MAX_MOVES]; GAMES];
        let work = move || {
            let (mut seed, mut squares) = (1, [0; TOGETHER]);
            for games in games.chunks_mut(TOGETHER) {
                let mut all = Stepped::START;
                for ply in 0..MAX_MOVES {
                    // SAFETY: the contract in libraries.rs.
                    ok(unsafe {
                        draw(all.moves.as_ptr(), TOGETHER, &mut seed, squares.as_mut_ptr())
                    });
                    all.play(play, &squares);
                    zip(&mut *games, squares).for_each(|(game, square)| game[ply] = square);
                }
            }
            std::hint::black_box(&games)[0][0].into()
        };
        Contender::summing(LOOP, GAMES, work).unchecked()
    };
    let mut games = vec![[NO_SQUARE; MAX_MOVES]; GAMES];
    let ours = Contender::summing("`othello_random_games`, a game", GAMES, || {
        // SAFETY: the contract in libraries.rs.
        ok(unsafe { random(GAMES, &mut 1, games.as_mut_ptr()) });
        games[GAMES - 1][30].into()
    });
    table.race(ours, by_steps(), Some(1.3));
    let ours = Contender::summing("`othello_playouts`, a game", GAMES, || {
        // SAFETY: the contract in libraries.rs.
        answer(|found| unsafe { playouts(START.as_ptr(), b'B', GAMES as u64, &mut 1, found) })[0]
    });
    table.race(ours, by_steps(), Some(1.0));

    // SAFETY: the contract in libraries.rs.
    ok(unsafe { random(GAMES, &mut 1, games.as_mut_ptr()) });
    // SAFETY: that is its type in the header.
    replay(table, unsafe { c.function("boardray_othello_replay_batch") }, play, &games);
}

/// The discs and the legal moves at every ply.
fn replay(table: &Table, replay: Replay, play: Play, games: &[Game]) {
    let name = "`othello_replay_batch`, a game";
    let arrays = || [(); 3].map(|()| vec![[0u64; PLIES]; GAMES]);
    let sample =
        |arrays: &[Vec<[u64; PLIES]>; 3]| sum(arrays.iter().flat_map(|all| all[GAMES - 1]));
    let (mut first, mut second) = (arrays(), arrays());
    let ours = Contender::summing(name, GAMES, || {
        let [black, white, legal] = first.each_mut().map(|all| all.as_mut_ptr().cast());
        let (colors, flips) = (null_mut(), null_mut());
        // SAFETY: the contract in libraries.rs.
        ok(unsafe {
            replay(
                games.as_ptr(),
                GAMES,
                black,
                white,
                legal,
                colors,
                flips,
                null_mut(),
                null_mut(),
            )
        });
        sample(&first)
    });
    let theirs = Contender::summing(LOOP, GAMES, || {
        let [black, white, legal] = &mut second;
        for (number, games) in games.chunks(TOGETHER).enumerate() {
            let (mut all, mut white_moves) = (Stepped::START, [false; TOGETHER]);
            for ply in 0..PLIES {
                let mut squares = [NO_SQUARE; TOGETHER];
                for (item, game) in games.iter().enumerate() {
                    let (sides, row) =
                        ([all.players[item], all.opponents[item]], number * TOGETHER + item);
                    black[row][ply] = sides[usize::from(white_moves[item])];
                    white[row][ply] = sides[usize::from(!white_moves[item])];
                    legal[row][ply] = all.moves[item];
                    squares[item] = game.get(ply).copied().unwrap_or(NO_SQUARE);
                }
                all.play(play, &squares);
                zip(&mut white_moves, all.steps)
                    .for_each(|(it, step)| *it ^= step == Step::Next as u8);
            }
        }
        sample(&second)
    });
    table.race(ours, theirs, Some(1.0));
}
