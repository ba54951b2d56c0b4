//! Seeded inputs, made with the plain scans.

use crate::libraries::C;
use boardray_core::othello::START;
use boardray_core::{Bitboard, Board};
use fastrand::Rng;

pub const POSITIONS: usize = 65_536;
pub const GAMES: usize = 2048;

pub struct Inputs {
    /// Positions from random games, shuffled so that no branch is learnt, each with its side to
    /// move and one of its free squares.
    pub boards: Vec<Board>,
    pub colors: Vec<u8>,
    pub squares: Vec<u8>,
    /// The same, as the row, column and color of a single call.
    arguments: Vec<[u8; 3]>,
    /// The moves of the games, without passes.
    pub games: Vec<Vec<u8>>,
    /// Boards for the rook question, a quarter full.
    pub rooks: Vec<Board>,
    /// Chess positions of about 24 pieces, each with the square of a rook or queen.
    pub chess: Vec<(Board, u8)>,
}

fn pick(rng: &mut Rng, choices: &[u8]) -> u8 {
    choices[rng.usize(..choices.len())]
}

impl Inputs {
    pub fn new(c: &C) -> Self {
        let rng = &mut Rng::with_seed(1958);
        let (mut positions, mut games) = (Vec::new(), vec![Vec::new(); GAMES]);
        for game in &mut games {
            let (mut board, mut color) = (START, b'B');
            // SAFETY: the contract in libraries.rs.
            let mut moves = unsafe { (c.plain_legal_moves)(board.as_ptr(), color) };
            while let Some(square) = rng.choice(Bitboard(moves).collect::<Vec<_>>()) {
                let free: Vec<u8> = (0..64).filter(|&at| board[usize::from(at)] == b'.').collect();
                positions.push((board, color, pick(rng, &free)));
                game.push(square.index() as u8);
                // SAFETY: the contract in libraries.rs.
                moves = unsafe {
                    (c.plain_step)(board.as_mut_ptr(), square.index() as i32, &mut color)
                };
            }
        }
        rng.shuffle(&mut positions);
        let positions = &positions[..POSITIONS];

        let mut scattered = |cells: &[u8], pieces: &[u8]| {
            let (mut board, square) = ([0; 64].map(|_| pick(rng, cells)), rng.u8(..64));
            board[usize::from(square)] = pick(rng, pieces);
            (board, square)
        };
        let chess_cells = b"........................................PPPPPPNBRRQKppppppnbrrqk";
        Self {
            boards: positions.iter().map(|position| position.0).collect(),
            colors: positions.iter().map(|position| position.1).collect(),
            squares: positions.iter().map(|position| position.2).collect(),
            arguments: positions
                .iter()
                .map(|&(_, color, square)| [square / 8, square % 8, color])
                .collect(),
            games,
            rooks: (0..POSITIONS).map(|_| scattered(b"............pppB", b"R").0).collect(),
            chess: (0..POSITIONS).map(|_| scattered(chess_cells, b"RQrq")).collect(),
        }
    }

    /// Each position as the arguments of a question: board, row, column and color.
    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = (*const u8, i32, i32, u8)> {
        let questions = self.boards.iter().zip(&self.arguments);
        questions.map(|(board, &[row, col, color])| (board.as_ptr(), row.into(), col.into(), color))
    }
}
