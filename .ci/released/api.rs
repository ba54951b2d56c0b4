//! The Rust interface as it was released. This file must compile against every later release, so
//! only ever add to it: list here whatever a release adds.

use boardray::chess::{self, Side};
use boardray::othello::{self, Color, Explanation, Line, Score, Verdict, bits, grid};
use boardray::text::{self, Game, Text, TextError};
use boardray::{
    BatchError, Bitboard, Board, Bytes, BytesMut, Direction, Error, FREE, Grid, Shape, Slot, Square,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Deref, Not, Range};
use std::panic::{RefUnwindSafe, UnwindSafe};

type R<T> = Result<T, Error>;
type Batch = Result<(), BatchError>;
type Read<T> = Result<T, TextError>;
type Cells = Grid<Vec<u8>>;

macro_rules! has_type {
    ($($item:path: $type:ty;)*) => { $(let _: $type = $item;)* };
}

macro_rules! implements {
    ($($type:ty),*: $($bounds:tt)*) => {{
        fn check<T: Copy + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($bounds)*>() {}
        $(check::<$type>();)*
    }};
}

pub fn functions() {
    has_type! {
        boardray::backend: fn() -> &'static str;
        Bitboard: fn(u64) -> Bitboard;
        Bitboard::contains: fn(Bitboard, Square) -> bool;
        Bitboard::is_empty: fn(Bitboard) -> bool;
        Bitboard::len: fn(Bitboard) -> u32;
        Square::new: fn(i32, i32) -> R<Square>;
        Square::from_number: fn(i32) -> R<Square>;
        Square::index: fn(Square) -> usize;
        Square::row: fn(Square) -> i32;
        Square::col: fn(Square) -> i32;
        Square::bit: fn(Square) -> Bitboard;
        Direction::advance: fn(Direction, (i32, i32), i32) -> (i32, i32);
        Shape::new: fn(usize, usize, usize) -> R<Shape>;
        Shape::rows: fn(Shape) -> usize;
        Shape::cols: fn(Shape) -> usize;
        Shape::span: fn(Shape) -> usize;
        Cells::new: fn(Vec<u8>, Shape) -> R<Cells>;
        Cells::shape: fn(&Cells) -> Shape;
        Cells::row: fn(&Cells, usize) -> &[u8];
        Cells::row_mut: fn(&mut Cells, usize) -> &mut [u8];
        Cells::cell: fn(&Cells, (i32, i32)) -> Option<u8>;

        Color::from_letter: fn(u8) -> R<Color>;
        Color::letter: fn(Color) -> u8;
        Color::opponent: fn(Color) -> Color;
        othello::check_move: fn(&Board, Square, Color) -> R<bool>;
        othello::legal_moves: fn(&Board, Color) -> R<Bitboard>;
        othello::flips: fn(&Board, Square, Color) -> R<Bitboard>;
        othello::explain_move: fn(&Board, Square, Color) -> R<Explanation>;
        othello::play: fn(&mut Board, Square, Color) -> R<Bitboard>;
        othello::undo: fn(&mut Board, Square, Bitboard) -> R<()>;
        othello::next_turn: fn(&Board, Color) -> R<Option<Color>>;
        othello::score: fn(&Board) -> R<Score>;
        othello::perft: fn(&Board, Color, u32) -> R<u64>;
        othello::to_bits: fn(&Board) -> R<(Bitboard, Bitboard)>;
        othello::from_bits: fn(Bitboard, Bitboard) -> R<Board>;
        othello::check_moves: fn(&Board, &[u8], Color, &mut [bool]) -> Batch;
        othello::check_move_batch: fn(&[Board], &[u8], &[u8], &mut [bool]) -> Batch;
        othello::legal_moves_batch: fn(&[Board], &[u8], &mut [Bitboard]) -> Batch;
        othello::play_batch: fn(&mut [Board], &[u8], &mut [u8], &mut [Bitboard]) -> Batch;
        bits::legal_moves: fn(Bitboard, Bitboard) -> Bitboard;
        bits::flips: fn(Bitboard, Bitboard, Square) -> Bitboard;
        bits::legal_moves_batch::<u64>: fn(&[u64], &[u64], &mut [Bitboard]) -> R<()>;
        bits::legal_moves_batch: fn(&[Bitboard], &[Bitboard], &mut [Bitboard]) -> R<()>;
        grid::start: fn(&mut Cells) -> R<()>;
        grid::check_move: fn(&Cells, i32, i32, Color) -> R<bool>;
        grid::play: fn(&mut Cells, i32, i32, Color) -> R<usize>;
        grid::legal_moves: fn(&Cells, Color, &mut [bool]) -> R<usize>;
        grid::next_turn: fn(&Cells, Color) -> R<Option<Color>>;
        grid::score: fn(&Cells) -> R<Score>;

        Side::from_letter: fn(u8) -> R<Side>;
        chess::rook_captures: fn(&Board) -> R<u8>;
        chess::rook_captures_batch: fn(&[Board], &mut [u8]) -> Batch;
        chess::attacks: fn(&Board, Square) -> R<Bitboard>;
        chess::captures: fn(&Board, Square) -> R<Bitboard>;
        chess::attackers: fn(&Board, Square, Side) -> R<Bitboard>;
        chess::to_bits: fn(&Board) -> R<[Bitboard; 12]>;
        chess::from_bits: fn(&[Bitboard; 12]) -> R<Board>;

        text::parse_othello: fn(&[u8]) -> Read<(Board, Option<Color>)>;
        text::parse_chess: fn(&[u8]) -> Read<Board>;
        text::parse_square: fn(Game, &[u8]) -> Read<Square>;
        text::replay: fn(&[u8], &mut Board, Color) -> Read<Option<Color>>;
        text::draw: fn(Game, &Board, Bitboard) -> R<Text<256>>;
        text::format_othello: fn(&Board, Option<Color>) -> R<Text>;
        text::format_chess: fn(&Board) -> R<Text>;
        text::format_square: fn(Game, Square) -> Text;
    }
}

pub const CONSTANTS: ([u8; 64], u8, [Direction; 8], [u8; 12], u32) =
    (othello::START, FREE, Direction::ALL, chess::PIECES, othello::MAX_PERFT_DEPTH);
pub const LIMITS: [usize; 3] = [Shape::MAX_SIZE, text::MAX_LENGTH, text::CAPACITY];

pub const fn constant_functions(square: Square, shape: Shape) {
    let set = square.bit();
    let _ = (set.contains(square), set.is_empty(), set.len(), Color::Black.letter());
    let _ = (square.index(), Direction::ALL[0].advance((square.row(), square.col()), 1));
    let _ = (shape.rows(), shape.cols(), shape.span());
}

/// `ExactSizeIterator::len` would take these calls over, and give a `usize`.
pub fn lengths(shared: &Bitboard, unique: &mut Bitboard) -> [u32; 2] {
    [shared.len(), unique.len()]
}

pub fn traits() {
    implements!(Color, Side, Game, Direction: Eq + Hash);
    implements!(Square: Ord + Hash);
    implements!(Shape, Score, Line, Explanation: Eq);
    implements!(Verdict: Eq + Hash + Display);
    implements!(Error: Hash);
    implements!(Error, BatchError, TextError: Eq + std::error::Error + From<Error>);
    implements!(Text, Text<128>: Eq + Display + Deref<Target = str>);
    implements!(Grid<&'static [u8]>: Sized);
    implements!(Bitboard: Default + Eq + Hash + Into<u64> + Iterator<Item = Square>);
    implements!(Bitboard: BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>);
    implements!(Bitboard: Not<Output = T> + Slot<T>);
}

/// Each struct is built from all its fields, so that a new one is a break too.
pub fn structs(verdict: Verdict, error: Error, message: Text<128>) {
    let direction = Direction { row_step: 0i32, col_step: 1i32 };
    let line = Line { direction, verdict, length: 0i32, end: (0i32, 0i32) };
    let _ = Explanation { flips: Bitboard(0), lines: [line; 8] };
    let _ = Score { black: 0u32, white: 0u32 };
    let _ = BatchError { error, item: Some(0usize) };
    let _ = TextError { error, line: 1usize, column: 1usize, message };
}

/// These matches have no wildcard, so that a new variant is a break too.
pub fn enums(color: Color, side: Side, game: Game, verdict: Verdict) {
    use Verdict::*;
    let (Color::Black | Color::White) = color;
    let (Side::White | Side::Black) = side;
    let (Game::Othello | Game::Chess) = game;
    let (Good | EdgeFirst | FreeFirst | OwnFirst | RunToEdge | RunToFree | Occupied) = verdict;
}

#[rustfmt::skip]
pub const ERRORS: [Error; 26] = {
    use Error::*;
    [
        Null, OffBoard, Color, Cell, NoRook, ManyRooks, Length, GridSize, Stride, OddSize, Occupied,
        NoFlips, Undo, Depth, Overlap, Side, TextTooLong, NoBoard, RowLength, RowCount, Digits,
        Labels, Syntax, UnforcedPass, GameOver, Encoding,
    ]
};

/// A caller's own storage, with only the methods that the traits asked for.
pub struct Own;

impl Slot<bool> for Own {
    fn set(&mut self, _: bool) {}
}

impl Bytes for Own {
    fn part(&self, _: Range<usize>) -> Option<&[u8]> {
        None
    }
}

impl BytesMut for Own {
    fn part_mut(&mut self, _: Range<usize>) -> Option<&mut [u8]> {
        None
    }
}

pub fn own_storage(board: &mut Grid<Own>) -> Batch {
    grid::start(board)?;
    othello::check_moves(&othello::START, &[0], Color::Black, &mut [Own])
}

/// A glob import must leave the prelude's names with their meaning.
pub mod glob {
    use boardray::*;

    pub fn two_parameters() -> Result<Bitboard, String> {
        Ok(Bitboard(0))
    }
}
