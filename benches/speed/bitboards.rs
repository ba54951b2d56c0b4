//! Symmetries, batches of bitboards and attack maps, against single calls or a plain loop.

use crate::batches::SINGLES;
use crate::inputs::Inputs;
use crate::libraries::{C, answer, ok};
use crate::race::{Contender, Table, sum};
use boardray_core::{Board, othello};
use std::hint::black_box;
use std::ptr::null_mut;

/// As many games as a step of a training loop has.
const COUNT: usize = 4096;
const PLAIN: &str = "a plain loop";

type In = *const u64;
type Out = *mut u64;
type Bytes = *mut u8;
type Cells = *const u8;
type FailedAt = *mut usize;

macro_rules! exports {
    ($($field:ident = $name:ident($($argument:ty),*);)*) => {
        struct Exports {
            $($field: unsafe extern "C" fn($($argument),*) -> i32,)*
        }

        impl Exports {
            fn load(c: &C) -> Self {
                // SAFETY: that is its type in the header.
                Self { $($field: unsafe { c.function(stringify!($name)) },)* }
            }
        }
    };
}

exports! {
    canonicals = boardray_othello_bits_canonical_batch(Out, Out, usize, Bytes);
    canonical_boards = boardray_othello_canonical_batch(Bytes, Cells, usize, Bytes, FailedAt);
    canonical_board = boardray_othello_canonical(Bytes, u8, *mut i32);
    transforms = boardray_transform_mask_batch(Out, Cells, usize, FailedAt);
    transform = boardray_transform_mask(u64, i32, Out);
    to_masks = boardray_othello_to_bits_batch(Cells, usize, Out, Out, FailedAt);
    to_mask = boardray_othello_to_bits(Cells, Out, Out);
    to_boards = boardray_othello_from_bits_batch(In, In, usize, Bytes, FailedAt);
    to_board = boardray_othello_from_bits(u64, u64, Bytes);
    scores = boardray_othello_score_batch(Cells, usize, Bytes, Bytes, FailedAt);
    score = boardray_othello_score(Cells, *mut i32, *mut i32);
    step = boardray_othello_bits_play_batch(Out, Out, Cells, i32, usize, Out, Bytes);
    planes = boardray_othello_bits_planes_batch(In, In, i32, usize, Bytes);
    draw = boardray_random_square_batch(In, usize, Out, Bytes);
    maps = boardray_chess_attacks_batch(Cells, usize, Out, FailedAt);
    attacks = boardray_chess_attacks(Cells, i32, i32, Out);
}

/// The first positions of the inputs, as bitboards.
struct Games {
    players: Vec<u64>,
    opponents: Vec<u64>,
    moves: Vec<u64>,
}

pub fn run(table: &Table, c: &C, inputs: &Inputs) {
    // Release 1.0, which `--against` may name, has none of these.
    if !c.has("boardray_chess_attacks_batch") {
        return;
    }
    let (boards, colors) = (&inputs.boards[..COUNT], &inputs.colors[..COUNT]);
    let positions = boards.iter().zip(colors).map(|(board, &color)| {
        othello::Position::new(board, othello::Color::from_letter(color).unwrap()).unwrap()
    });
    let games = &Games {
        players: positions.clone().map(|position| position.player().0).collect(),
        opponents: positions.clone().map(|position| position.opponent().0).collect(),
        moves: positions.map(|position| position.legal_moves().0).collect(),
    };
    let new = &Exports::load(c);
    symmetries(table, c, new, games);
    on_boards(table, new, games, boards, colors);
    training(table, c, new, games);
    attack_maps(table, new, inputs);
}

/// Work on a fresh copy of the positions, whose copying is timed on both sides.
fn changing<'a>(
    name: &'a str,
    games: &'a Games,
    mut work: impl FnMut(&mut [u64], &mut [u64], &mut [u64]) + 'a,
) -> Contender<'a> {
    let (mut players, mut opponents) = (vec![0; COUNT], vec![0; COUNT]);
    Contender::filling(name, COUNT, move |answers| {
        players.copy_from_slice(&games.players);
        opponents.copy_from_slice(&games.opponents);
        work(&mut players, &mut opponents, answers);
    })
}

fn symmetries(table: &Table, c: &C, new: &Exports, games: &Games) {
    let canonical = |name, function: unsafe extern "C" fn(Out, Out, usize, Bytes) -> i32| {
        let (mut opponents, mut symmetries) = (vec![0; COUNT], vec![0; COUNT]);
        Contender::filling(name, COUNT, move |players: &mut [u64]| {
            players.copy_from_slice(&games.players);
            opponents.copy_from_slice(&games.opponents);
            // SAFETY: the contract in libraries.rs.
            ok(unsafe {
                function(
                    players.as_mut_ptr(),
                    opponents.as_mut_ptr(),
                    COUNT,
                    symmetries.as_mut_ptr(),
                )
            });
        })
    };
    let ours = canonical("`othello_bits_canonical_batch`", new.canonicals);
    table.race(ours, canonical(PLAIN, c.plain_canonical_batch), Some(5.0));

    let symmetries: Vec<u8> = games.players.iter().map(|mask| (mask % 251 % 8) as u8).collect();
    // SAFETY: the contract in libraries.rs.
    let ours = Contender::filling("`transform_mask_batch`", COUNT, |masks: &mut [u64]| unsafe {
        masks.copy_from_slice(&games.players);
        ok((new.transforms)(masks.as_mut_ptr(), symmetries.as_ptr(), COUNT, null_mut()));
    });
    let theirs = Contender::summing(SINGLES, COUNT, || {
        let items = games.players.iter().zip(&symmetries);
        // SAFETY: the contract in libraries.rs.
        sum(items.map(|(&mask, &by)| answer(|to| unsafe { (new.transform)(mask, by.into(), to) })))
    });
    table.race(ours, theirs, Some(1.0));
}

fn on_boards(table: &Table, new: &Exports, games: &Games, boards: &[Board], colors: &[u8]) {
    let (cells, mut copies) = (boards.as_ptr().cast(), [boards.to_vec(), boards.to_vec()]);
    let [first, second] = &mut copies;
    // SAFETY: the contract in libraries.rs.
    let ours = Contender::filling("`othello_canonical_batch`", COUNT, |found: &mut [u8]| unsafe {
        first.copy_from_slice(boards);
        ok((new.canonical_boards)(
            first.as_mut_ptr().cast(),
            colors.as_ptr(),
            COUNT,
            found.as_mut_ptr(),
            null_mut(),
        ));
    });
    let theirs = Contender::summing(SINGLES, COUNT, || {
        second.copy_from_slice(boards);
        sum(second.iter_mut().zip(colors).map(|(board, &color)| {
            // SAFETY: the contract in libraries.rs.
            answer(|found| unsafe { (new.canonical_board)(board.as_mut_ptr(), color, found) })
                as u64
        }))
    });
    table.race(ours, theirs, Some(1.0));

    let (players, opponents) = (&games.players, &games.opponents);
    // SAFETY: the contract in libraries.rs.
    let ours = Contender::summing("`othello_from_bits_batch`", COUNT, || unsafe {
        ok((new.to_boards)(
            players.as_ptr(),
            opponents.as_ptr(),
            COUNT,
            first.as_mut_ptr().cast(),
            null_mut(),
        ));
        sum(first[COUNT - 1].map(u64::from).into_iter())
    });
    let theirs = Contender::summing(SINGLES, COUNT, || {
        for (board, (&black, &white)) in second.iter_mut().zip(players.iter().zip(opponents)) {
            // SAFETY: the contract in libraries.rs.
            ok(unsafe { (new.to_board)(black, white, board.as_mut_ptr()) });
        }
        sum(second[COUNT - 1].map(u64::from).into_iter())
    });
    table.race(ours, theirs, Some(1.0));

    let mut white = vec![0; COUNT];
    // SAFETY: the contract in libraries.rs.
    let ours = Contender::filling("`othello_to_bits_batch`", COUNT, |black: &mut [u64]| unsafe {
        ok((new.to_masks)(cells, COUNT, black.as_mut_ptr(), white.as_mut_ptr(), null_mut()));
    });
    let theirs = Contender::summing(SINGLES, COUNT, || {
        sum(boards
            .iter()
            // SAFETY: the contract in libraries.rs.
            .map(|board| answer(|black| unsafe { (new.to_mask)(board.as_ptr(), black, &mut 0) })))
    });
    table.race(ours, theirs, Some(1.0));

    let mut white = vec![0; COUNT];
    // SAFETY: the contract in libraries.rs.
    let ours = Contender::filling("`othello_score_batch`", COUNT, |black: &mut [u8]| unsafe {
        ok((new.scores)(cells, COUNT, black.as_mut_ptr(), white.as_mut_ptr(), null_mut()));
    });
    let theirs = Contender::summing(SINGLES, COUNT, || {
        sum(boards.iter().map(|board| {
            // SAFETY: the contract in libraries.rs.
            answer(|black| unsafe { (new.score)(board.as_ptr(), black, &mut 0) }) as u64
        }))
    });
    table.race(ours, theirs, Some(1.0));
}

fn training(table: &Table, c: &C, new: &Exports, games: &Games) {
    let draw = |squares: &mut [u8]| {
        // SAFETY: the contract in libraries.rs.
        ok(unsafe { (new.draw)(games.moves.as_ptr(), COUNT, &mut 1, squares.as_mut_ptr()) })
    };
    let theirs = Contender::summing(PLAIN, COUNT, || {
        let mut seed = 1;
        sum(games
            .moves
            .iter()
            // SAFETY: the contract in libraries.rs.
            .map(|&mask| unsafe { (c.plain_random_square)(mask, &mut seed) }.into()))
    });
    table.race(Contender::filling("`random_square_batch`", COUNT, draw), theirs, Some(1.0));

    let (mut squares, mut steps) = (vec![0; COUNT], vec![0; COUNT]);
    draw(&mut squares);
    // SAFETY: the contract in libraries.rs.
    let ours = changing("`othello_bits_play_batch`", games, |players, opponents, moves| unsafe {
        let (players, opponents) = (players.as_mut_ptr(), opponents.as_mut_ptr());
        ok((new.step)(
            players,
            opponents,
            squares.as_ptr(),
            8,
            COUNT,
            moves.as_mut_ptr(),
            steps.as_mut_ptr(),
        ));
    });
    // SAFETY: the contract in libraries.rs.
    let theirs = changing("its single calls", games, |players, opponents, moves| unsafe {
        for (((player, opponent), moves), &square) in
            players.iter_mut().zip(opponents).zip(moves).zip(&squares)
        {
            let flips = (c.boardray_othello_bits_flips)(*player, *opponent, square.into());
            (*player, *opponent) = (*opponent ^ flips, *player | flips | 1 << square);
            *moves = (c.boardray_othello_bits_legal_moves)(*player, *opponent);
            if *moves == 0 {
                std::mem::swap(player, opponent);
                *moves = (c.boardray_othello_bits_legal_moves)(*player, *opponent);
            }
        }
    });
    table.race(ours, theirs, Some(1.0));

    let planes = |name, function: unsafe extern "C" fn(In, In, i32, usize, Bytes) -> i32| {
        let mut flags = vec![0; COUNT * 128];
        Contender::summing(name, COUNT, move || {
            // SAFETY: the contract in libraries.rs.
            ok(unsafe {
                function(
                    games.players.as_ptr(),
                    games.opponents.as_ptr(),
                    8,
                    COUNT,
                    flags.as_mut_ptr(),
                )
            });
            sum(flags.iter().step_by(4099).map(|&flag| flag.into()))
        })
    };
    let ours = planes("`othello_bits_planes_batch`, two planes", new.planes);
    table.race(ours, planes(PLAIN, c.plain_planes_batch), Some(1.0));
}

fn attack_maps(table: &Table, new: &Exports, inputs: &Inputs) {
    let boards: Vec<Board> = inputs.chess[..COUNT].iter().map(|position| position.0).collect();
    let sample = |maps: &[[u64; 64]]| sum(black_box(maps)[..8].as_flattened().iter().copied());
    let [mut first, mut second] = [(); 2].map(|()| vec![[0; 64]; COUNT]);
    // SAFETY: the contract in libraries.rs.
    let ours = Contender::summing("`chess_attacks_batch`", COUNT, || unsafe {
        ok((new.maps)(boards.as_ptr().cast(), COUNT, first.as_mut_ptr().cast(), null_mut()));
        sample(&first)
    });
    let theirs = Contender::summing("its 64 single calls", COUNT, || {
        for (board, map) in boards.iter().zip(&mut second) {
            for (square, attacks) in (0..).zip(map) {
                // SAFETY: the contract in libraries.rs.
                ok(unsafe { (new.attacks)(board.as_ptr(), square / 8, square % 8, attacks) });
            }
        }
        sample(&second)
    });
    table.race(ours, theirs, Some(5.0));
}
