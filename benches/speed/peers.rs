//! Whole games and real chess, against the crates magpie and cozy-chess.

use crate::batches::SINGLES;
use crate::inputs::{GAMES, Inputs, POSITIONS};
use crate::libraries::{C, answer, ok};
use crate::race::{Contender, Table, sum};
use crate::singles;
use boardray_core::Board;
use boardray_core::othello::{START, to_bits};
use cozy_chess::{BitBoard, Square, get_bishop_moves, get_rook_moves};
use magpie::othello::{self as magpie_othello, Bitboard, Position, Stone};
use std::hint::black_box;
use std::ptr::null_mut;

pub fn run(table: &Table, c: &C, inputs: &Inputs) {
    perft(table, c);
    bitboards(table, c, inputs);
    games(table, c, inputs);
    chess(table, c, inputs);
}

/// Counts the last ply's moves without playing them, as boardray does.
fn magpie_perft(board: &magpie_othello::Board, stone: Stone, depth: u32) -> u64 {
    let moves = board.moves_for(stone);
    if depth == 1 {
        return moves.count_set().max(1).into();
    }
    if moves.is_empty() {
        let over = board.moves_for(stone.flip()).is_empty();
        return if over { 1 } else { magpie_perft(board, stone.flip(), depth - 1) };
    }
    sum(moves.hot_bits().map(|position| {
        let mut after = board.clone();
        after.play(stone, position);
        magpie_perft(&after, stone.flip(), depth - 1)
    }))
}

fn perft(table: &Table, c: &C) {
    const LEAVES: usize = 212_258_800;
    let ours = Contender::summing("`othello_perft` 11, a leaf", LEAVES, || {
        // SAFETY: the contract in libraries.rs.
        answer(|leaves| unsafe { (c.boardray_othello_perft)(START.as_ptr(), b'B', 11, leaves) })
    });
    let start = magpie_othello::Board::standard();
    let theirs =
        Contender::summing("magpie", LEAVES, || magpie_perft(black_box(&start), Stone::Black, 11));
    table.race(ours, theirs, Some(3.5));
}

/// magpie has a1 at the top bit, which only turns the board by half a circle: the same masks give
/// the same answers.
fn bitboards(table: &Table, c: &C, inputs: &Inputs) {
    let sides = inputs.boards.iter().zip(&inputs.colors).map(|(board, &color)| {
        let (black, white) = to_bits(board).expect("a valid board");
        if color == b'B' { (black.0, white.0) } else { (white.0, black.0) }
    });
    let (players, opponents): (Vec<_>, Vec<_>) = sides.clone().unzip();
    let boards: Vec<_> =
        sides.map(|sides| magpie_othello::Board::try_from(sides).expect("no overlap")).collect();
    let ours = || {
        // SAFETY: the contract in libraries.rs.
        Contender::filling("`othello_bits_legal_moves_batch`", POSITIONS, |moves| unsafe {
            ok((c.boardray_othello_bits_legal_moves_batch)(
                players.as_ptr(),
                opponents.as_ptr(),
                POSITIONS,
                moves.as_mut_ptr(),
            ));
        })
    };
    let theirs = Contender::filling("magpie", POSITIONS, |moves| {
        for (moves, board) in moves.iter_mut().zip(&boards) {
            *moves = board.moves_for(Stone::Black).raw();
        }
    });
    table.race(ours(), theirs, Some(1.5));
    let positions = || players.iter().zip(&opponents);
    let singles = |name| {
        Contender::summing(name, POSITIONS, || {
            // SAFETY: the contract in libraries.rs.
            sum(positions().map(|(&player, &opponent)| unsafe {
                (c.boardray_othello_bits_legal_moves)(player, opponent)
            }))
        })
    };
    table.race(ours(), singles(SINGLES), Some(1.0));
    table.race(singles("`othello_bits_legal_moves`"), singles::empty_call(c, inputs), None);

    let flips = || {
        Contender::summing("`othello_bits_flips`", POSITIONS, || {
            // SAFETY: the contract in libraries.rs.
            sum(positions().zip(&inputs.squares).map(|((&player, &opponent), &square)| unsafe {
                (c.boardray_othello_bits_flips)(player, opponent, square.into())
            }))
        })
    };
    // SAFETY: the contract in libraries.rs.
    let plain = singles::each("plain scan", inputs, |board, row, col, color| unsafe {
        (c.plain_flips)(board, row, col, color)
    });
    table.race(flips(), plain, None);
    table.race(flips(), singles::empty_call(c, inputs), None);
}

/// Every contender plays each move, handles passes, and finds the next legal moves.
fn games(table: &Table, c: &C, inputs: &Inputs) {
    let games = &inputs.games;
    let plies = games.iter().map(Vec::len).sum();
    let steps: Vec<Vec<u8>> = (0..60)
        .map(|ply| games.iter().map(|game| game.get(ply).copied().unwrap_or(0)).collect())
        .collect();
    let ours = || {
        Contender::summing("`othello_play_batch`, a move", plies, || {
            let (mut boards, mut colors, mut moves) =
                (vec![START; GAMES], vec![b'B'; GAMES], vec![0; GAMES]);
            sum(steps.iter().map(|squares| {
                let (boards, colors) = (boards.as_mut_ptr().cast(), colors.as_mut_ptr());
                // SAFETY: the contract in libraries.rs.
                ok(unsafe {
                    (c.boardray_othello_play_batch)(
                        boards,
                        squares.as_ptr(),
                        colors,
                        GAMES,
                        moves.as_mut_ptr(),
                        null_mut(),
                    )
                });
                sum(moves.iter().copied())
            }))
        })
    };

    // SAFETY: the contract in libraries.rs.
    let plain = one_by_one("plain scan", games, (START, b'B'), |(board, color), square| unsafe {
        (c.plain_step)(board.as_mut_ptr(), square.into(), color)
    });
    table.race(ours(), plain, Some(10.0));

    let singles =
        // SAFETY: the contract in libraries.rs.
        one_by_one("its single calls", games, (START, b'B'), |(board, color), square| unsafe {
            let board = board.as_mut_ptr();
            ok((c.boardray_othello_play)(
                board,
                (square / 8).into(),
                (square % 8).into(),
                *color,
                null_mut(),
            ));
            ok((c.boardray_othello_next_turn)(board, *color, color));
            if *color == b'.' {
                0
            } else {
                answer(|moves| (c.boardray_othello_legal_moves)(board, *color, moves))
            }
        });
    table.race(ours(), singles, Some(1.0));

    let start = (magpie_othello::Board::standard(), Stone::Black);
    let magpie =
        one_by_one("magpie, on its own bitboards", games, start, |(board, stone), square| {
            let position: Position =
                Bitboard::from(1 << square).hot_bits().next().expect("one bit");
            board.play(*stone, position);
            let replies = board.moves_for(stone.flip());
            if replies.is_empty() {
                return board.moves_for(*stone).raw();
            }
            *stone = stone.flip();
            replies.raw()
        });
    table.race(ours(), magpie, None);
}

/// Plays the games one after another, and sums the masks that `step` returns.
fn one_by_one<'a, State: Clone + 'a>(
    name: &'a str,
    games: &'a [Vec<u8>],
    start: State,
    step: impl Fn(&mut State, u8) -> u64 + 'a,
) -> Contender<'a> {
    Contender::summing(name, games.iter().map(Vec::len).sum(), move || {
        sum(games.iter().map(|game| {
            let mut state = start.clone();
            sum(game.iter().map(|&square| step(&mut state, square)))
        }))
    })
}

/// What cozy-chess needs to know. Its ranks run the other way, which changes no slider's moves.
struct Question {
    square: Square,
    queen: bool,
    occupied: BitBoard,
    enemies: BitBoard,
}

impl Question {
    /// Fills only the two bitboards that the question needs, without a branch.
    fn new(board: &Board, square: u8) -> Self {
        let (mut occupied, mut black) = (0, 0);
        for (index, &cell) in board.iter().enumerate() {
            occupied |= u64::from(cell != b'.') << index;
            black |= u64::from(cell >= b'a') << index;
        }
        let piece = board[usize::from(square)];
        Self {
            square: Square::index(square.into()),
            queen: piece.eq_ignore_ascii_case(&b'q'),
            occupied: BitBoard(occupied),
            enemies: BitBoard(if piece >= b'a' { occupied & !black } else { black }),
        }
    }

    fn captures(&self) -> u64 {
        let diagonals = get_bishop_moves(self.square, self.occupied).0 * u64::from(self.queen);
        (get_rook_moves(self.square, self.occupied).0 | diagonals) & self.enemies.0
    }
}

fn chess(table: &Table, c: &C, inputs: &Inputs) {
    let positions = || inputs.chess.iter().map(|(board, square)| (board, *square));
    let ours = || {
        Contender::summing("`chess_captures`", POSITIONS, || {
            sum(positions().map(|(board, square)| {
                // SAFETY: the contract in libraries.rs.
                answer(|found| unsafe {
                    (c.boardray_chess_captures)(
                        board.as_ptr(),
                        (square / 8).into(),
                        (square % 8).into(),
                        found,
                    )
                })
            }))
        })
    };
    let filled = Contender::summing("cozy-chess, from the char board", POSITIONS, || {
        sum(positions().map(|(board, square)| Question::new(board, square).captures()))
    });
    table.race(ours(), filled, Some(3.0));
    let questions: Vec<_> =
        positions().map(|(board, square)| Question::new(board, square)).collect();
    let bare = Contender::summing("cozy-chess, the lookup alone", POSITIONS, || {
        sum(black_box(&questions).iter().map(Question::captures))
    });
    table.race(ours(), bare, None);
}
