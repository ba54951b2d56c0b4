//! The Rust interface as it was released. This file must compile against every later release, so
//! only ever add to it: list here whatever a release adds.

use boardray::chess::{self, Side};
use boardray::othello::{self, Color, Explanation, Line, Score, Verdict, bits, grid};
use boardray::text::{self, Notation, Text, TextError};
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
        text::parse_square: fn(Notation, &[u8]) -> Read<Square>;
        text::replay: fn(&[u8], &mut Board, Color) -> Read<Option<Color>>;
        text::draw: fn(Notation, &Board, Bitboard) -> R<Text<256>>;
        text::format_othello: fn(&Board, Option<Color>) -> R<Text>;
        text::format_chess: fn(&Board) -> R<Text>;
        text::format_square: fn(Notation, Square) -> Text;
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
    implements!(Color, Side, Notation, Direction: Eq + Hash);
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
pub fn enums(color: Color, side: Side, game: Notation, verdict: Verdict) {
    use Verdict::*;
    let (Color::Black | Color::White) = color;
    let (Side::White | Side::Black) = side;
    let (Notation::Othello | Notation::Chess) = game;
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

pub mod release_1_1 {
    use super::*;
    use boardray::othello::bits::Step;
    use boardray::othello::{Position, Size};
    use boardray::text::games::{
        self, Format, Item, Outcome, Reader, Record, RecordError, Setup, Tag, TagText, Tags,
        WthorNames,
    };
    use boardray::{Mask, NO_SQUARE, Symmetry};
    use std::ops::{BitAndAssign, BitOrAssign, BitXorAssign, Sub, SubAssign};

    type Set = Bitboard;
    type Played = games::Game;
    type Sink = fn(&[u8]);

    pub fn functions() {
        has_type! {
            boardray::random_square_batch: fn(&[u64], &mut u64, &mut [u8]) -> R<()>;
            Shape::stride: fn(Shape) -> usize;
            Symmetry::from_number: fn(i32) -> R<Symmetry>;
            Symmetry::number: fn(Symmetry) -> u8;
            Symmetry::inverse: fn(Symmetry) -> Symmetry;
            Symmetry::square: fn(Symmetry, Square) -> Square;
            Symmetry::mask: fn(Symmetry, Set) -> Set;
            Symmetry::board: fn(Symmetry, &Board) -> Board;
            Symmetry::square_batch: fn(&mut [u8], &[u8]) -> Batch;
            Symmetry::mask_batch: fn(&mut [u64], &[u8]) -> Batch;
            Symmetry::board_batch: fn(&mut [Board], &[u8]) -> Batch;

            Position::new: fn(&Board, Color) -> R<Position>;
            Position::from_mover: fn(Set, Set, Color) -> R<Position>;
            Position::turn: fn(Position) -> Option<Color>;
            Position::player: fn(Position) -> Set;
            Position::opponent: fn(Position) -> Set;
            Position::legal_moves: fn(Position) -> Set;
            Position::play: fn(Position, Square) -> R<Position>;
            Position::to_bits: fn(Position) -> (Set, Set);
            Position::score: fn(Position) -> Score;
            Position::board: fn(Position) -> Board;
            Position::transform: fn(Position, Symmetry) -> Position;
            Position::canonical: fn(Position) -> (Position, Symmetry);
            Size::new: fn(i32) -> R<Size>;
            Size::side: fn(Size) -> usize;
            Size::squares: fn(Size) -> Set;
            Size::square: fn(Size, usize) -> R<Square>;
            Size::cell: fn(Size, Square) -> R<usize>;
            othello::canonical: fn(&Board, Color) -> R<(Board, Symmetry)>;
            othello::canonical_batch: fn(&mut [Board], &[u8], &mut [u8]) -> Batch;
            othello::to_bits_batch: fn(&[Board], &mut [Set], &mut [Set]) -> Batch;
            othello::from_bits_batch: fn(&[u64], &[u64], &mut [Board]) -> Batch;
            othello::score_batch: fn(&[Board], &mut [u8], &mut [u8]) -> Batch;
            bits::canonical: fn(Set, Set) -> (Set, Set, Symmetry);
            bits::canonical_batch: fn(&mut [u64], &mut [u64], &mut [u8]) -> R<()>;
            bits::planes_batch::<u64, u8>: fn(&[&[u64]], Size, &mut [u8]) -> R<()>;
            bits::score_batch: fn(&[u64], &[u64], Size, &mut [u8], &mut [u8]) -> R<()>;
            bits::play_batch: fn(&mut [u64], &mut [u64], &[u8], Size, &mut [Set], &mut [Step]) -> R<()>;
            grid::flips: fn(&Cells, i32, i32, Color) -> R<[u16; 8]>;
            grid::undo: fn(&mut Cells, i32, i32, grid::Flips) -> R<()>;

            chess::xray_attackers: fn(&Board, Square, Side) -> R<Set>;
            chess::pinned: fn(&Board, Side) -> R<Set>;
            chess::attacks_batch: fn(&[Board], &mut [[Set; 64]]) -> Batch;

            text::parse_othello_move: fn(&[u8]) -> Read<Option<Square>>;
            text::svg::draw: fn(Notation, &Board, Set, fn(&str)) -> R<()>;
            text::svg::explain: fn(&Board, Square, Color, fn(&str)) -> R<()>;
            text::grid::parse_square: fn(Shape, &[u8]) -> Read<(i32, i32)>;
            text::grid::replay: fn(&[u8], &mut Cells, Color) -> Read<Option<Color>>;
            text::grid::format_square: fn(Shape, i32, i32) -> R<Text<4>>;
            text::grid::format_moves: fn(Shape, Vec<u16>, Sink) -> R<()>;
            text::grid::draw: fn(&Cells, fn(usize) -> bool, Sink) -> R<()>;

            games::parse_game: fn(&[u8]) -> Read<Played>;
            games::write_game: fn(&Played, Vec<Tag<'static>>, Format, Sink) -> R<()>;
            Played::new: fn(Position) -> Played;
            Played::start: fn(&Played) -> Position;
            Played::end: fn(&Played) -> Position;
            Played::result: fn(&Played) -> Option<Outcome>;
            Played::set_result: fn(&mut Played, Option<Outcome>) -> R<()>;
            Played::play: fn(&mut Played, Square) -> R<()>;
            Outcome::winner: fn(Outcome) -> Option<Color>;
            Reader::games: fn() -> Reader<Played>;
            Reader::positions: fn(Notation) -> Reader<Setup>;
            Reader::any: fn(Notation) -> Reader<Item>;
        }
    }

    pub const CONSTANTS: (u8, [Set; 2], [Square; 64], Square, [Symmetry; 8], Position) = (
        NO_SQUARE,
        [Set::EMPTY, Set::FULL],
        Square::ALL,
        Square::at::<2, 3>(),
        Symmetry::ALL,
        Position::START,
    );
    pub const LIMITS: [usize; 2] = [text::svg::CAPACITY, text::grid::MAX_SIZE];

    pub const ERRORS: [Error; 9] = {
        use Error::*;
        [Ambiguous, Format, Truncated, NoRecord, Reader, Score, Tag, Symmetry, Size]
    };

    pub fn traits() {
        implements!(Position, Symmetry, Size, Step, Format: Eq + Hash);
        implements!(Played, Outcome, Item, Setup: Eq);
        implements!(RecordError: Eq + std::error::Error);
        implements!(WthorNames<'static>: Default);
        implements!(u64, Set: Mask);
        implements!(Set: BitAndAssign + BitOrAssign + BitXorAssign + Sub<Output = T> + SubAssign);
        implements!(Set: DoubleEndedIterator + Extend<Square> + FromIterator<Square> + From<Square>);
    }

    pub fn values(board: Board, error: TextError, size: Size, step: Step, outcome: Outcome) {
        let setup = Setup { board, color: Some(Color::Black) };
        let _ = (RecordError { number: 1u64, error }, [Format::Lines, Format::Pgn, Format::Ggf]);
        let (Item::Game(_) | Item::Position(_)) = Item::Position(setup);
        let (Size::Four | Size::Six | Size::Eight) = size;
        let (Step::Next | Step::Again | Step::Over | Step::SatOut | Step::Illegal) = step;
        let (Outcome::Score(Score { .. }) | Outcome::Win(_) | Outcome::Draw) = outcome;
    }

    pub fn records(reader: &mut Reader<Played>, mut piece: &[u8]) -> Option<()> {
        let record: Result<Record<Played>, RecordError> = reader.read(&mut piece, true)?;
        let record = record.ok()?;
        let _: (u64, usize, &[u8]) = (record.number, record.line, record.text);
        let _: Vec<Square> = record.value.moves().collect();
        let _: Vec<(Position, Square)> = record.value.positions().collect();
        let mut tags: Tags = record.tags_with(WthorNames::new(b"", b"").ok()?);
        let text: TagText = record.tags().get("Event")?;
        let Tag { name, value } = tags.next().unwrap_or(Tag::new("Event", ""));
        (name == "Event" && value == text && text.to_string() == text.collect::<String>())
            .then_some(())
    }
}
