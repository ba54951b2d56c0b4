//! What `cargo doc` shows: CI fails on a name that is not used here. A line changes or goes only
//! with a step to upgrade in CHANGELOG.md.

use boardray::chess::{self, Side};
use boardray::othello::{self, Color, Explanation, Line, Score, Verdict, bits, grid};
use boardray::text::{self, Notation, Text, TextError};
use boardray::{BatchError, Bitboard, Board, Direction, Error, FREE, Grid, Shape, Slot, Square};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Deref, Not, Range};

type R<T> = Result<T, Error>;
type Batch = Result<(), BatchError>;
type Read<T> = Result<T, TextError>;
type Cells = Grid<Vec<u8>>;

macro_rules! has_type {
    ($($item:path: $type:ty;)*) => { $(let _: $type = $item;)* };
}

macro_rules! implements {
    ($($type:ty),*: $($bounds:tt)*) => {{
        fn check<T: Copy + Debug + Send + Sync + $($bounds)*>() {}
        $(check::<$type>();)*
    }};
}

pub fn functions() {
    has_type! {
        boardray::backend: fn() -> &'static str;
        Bitboard: fn(u64) -> Bitboard;
        Slot::set: fn(&mut Bitboard, Bitboard);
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

pub fn fields(why: Explanation, score: Score, batch: BatchError, text: TextError) {
    let Line { direction, verdict, length, end, .. } = why.lines[7];
    let _: (Bitboard, Verdict, i32, (i32, i32)) = (why.flips, verdict, length, end);
    let _: ([i32; 2], [u32; 2]) =
        ([direction.row_step, direction.col_step], [score.black, score.white]);
    let _: (Error, Option<usize>) = (batch.error, batch.item);
    let _: (boardray::Result<u64>, boardray::Result<(), BatchError>) =
        (R::Ok(why.flips.0), Batch::Ok(()));
    let _: (Error, usize, usize, &str) = (text.error, text.line, text.column, &text.message);
}

pub struct Own([u8; 4]);

impl boardray::Bytes for Own {
    fn part(&self, range: Range<usize>) -> Option<&[u8]> {
        boardray::Bytes::part(&self.0, range)
    }
}

impl boardray::BytesMut for Own {
    fn part_mut(&mut self, range: Range<usize>) -> Option<&mut [u8]> {
        boardray::BytesMut::part_mut(&mut self.0, range)
    }
}

pub fn variants() {
    use Verdict::*;
    let _ =
        (Color::Black, Color::White, Side::White, Side::Black, Notation::Othello, Notation::Chess);
    let _ = [Good, EdgeFirst, FreeFirst, OwnFirst, RunToEdge, RunToFree, Occupied];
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
        implements!(Played, Item, Setup: games::Value);
        implements!(RecordError: Eq + std::error::Error);
        implements!(WthorNames<'static>: Default);
        implements!(u64, Set: Mask);
        implements!(Set: BitAndAssign + BitOrAssign + BitXorAssign + Sub<Output = T> + SubAssign);
        implements!(Set: DoubleEndedIterator + Extend<Square> + FromIterator<Square> + From<Square>);
    }

    pub fn values(board: Board, error: RecordError, score: Score) {
        let setup = Setup { board, color: Some(Color::Black) };
        let _: (u64, TextError) = (error.number, error.error);
        let _ = ([Format::Lines, Format::Pgn, Format::Ggf], Item::Position(setup), Item::Game);
        let _ = [Size::Four, Size::Six, Size::Eight];
        let _ = [Step::Next, Step::Again, Step::Over, Step::SatOut, Step::Illegal];
        let _ = [Outcome::Score(score), Outcome::Win(Color::Black), Outcome::Draw];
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

pub mod release_1_2 {
    use super::*;
    use boardray::Symmetry;
    use boardray::othello::solve::{self, BestLine, MoveScores, Review, ReviewedMove, Solution};
    use boardray::othello::{MAX_MOVES, PLIES, Playouts, Plies, Position, ReplayError};
    use boardray::text::games::{self, Format, Game, Lost, Note, NoteKind, Reader, Record, Tag};
    use std::mem::MaybeUninit;

    type Set = Bitboard;
    type Solver = solve::Solver<'static>;

    pub fn functions() {
        has_type! {
            Error::from_number: fn(i32) -> Option<Error>;
            Error::name: fn(Error) -> &'static str;
            Verdict::from_number: fn(i32) -> Option<Verdict>;
            Verdict::name: fn(Verdict) -> &'static str;
            Direction::name: fn(Direction) -> &'static str;
            Position::canonical_move: fn(Position, Square) -> (Position, Square, Symmetry);
            bits::canonical_move: fn(Set, Set, Square) -> (Set, Set, Square, Symmetry);
            bits::canonical_move_batch: fn(&mut [u64], &mut [u64], &mut [u8], &mut [u8]) -> Batch;

            othello::random_games: fn(&mut u64, &mut [[u8; 60]]);
            othello::replay_batch: fn(&[[u8; 60]], Plies) -> Result<(), ReplayError>;
            bits::playouts: fn(Set, Set, u64, &mut u64) -> Playouts;
            Position::playouts: fn(Position, u64, &mut u64) -> Playouts;

            solve::table_size: fn(u32) -> usize;
            Solver::new: fn(&'static mut [u8]) -> Solver;
            Solver::new_uninit: fn(&'static mut [MaybeUninit<u8>]) -> Solver;
            Solver::max_nodes: fn(Solver, u64) -> Solver;
            Solver::stop_when: fn(Solver, &'static dyn Fn() -> bool) -> Solver;
            Solver::solve: fn(&mut Solver, Set, Set) -> R<Solution>;
            Solver::solve_outcome: fn(&mut Solver, Set, Set) -> R<Solution>;
            Solver::solve_moves: fn(&mut Solver, Set, Set) -> R<MoveScores>;
            Solver::solve_batch: fn(&mut Solver, &[u64], &[u64], &mut [i8]) -> Batch;
            Solver::best_line: fn(&mut Solver, Position) -> R<BestLine>;
            Solver::solve_moves_and_line: fn(&mut Solver, Position) -> R<(MoveScores, BestLine)>;
            Solver::review: fn(&mut Solver, Position, Vec<Square>, u32) -> R<Option<Review>>;
            MoveScores::moves: fn(&MoveScores) -> Set;
            MoveScores::score: fn(&MoveScores, Square) -> Option<i32>;
            BestLine::moves: fn(&BestLine) -> &[Square];
            Review::moves: fn(&Review) -> &[ReviewedMove];
            Review::deciding_move: fn(&Review) -> Option<&ReviewedMove>;
            ReviewedMove::loss: fn(&ReviewedMove) -> i32;
            ReviewedMove::changes_winner: fn(&ReviewedMove) -> bool;
        }
    }

    pub const CONSTANTS: (&[Error], &[Verdict], Error) = (Error::ALL, Verdict::ALL, Error::Limit);
    pub const LIMITS: (usize, usize, u32) = (MAX_MOVES, PLIES, solve::FREE_IN_A_MINUTE);

    pub fn whole_games(plies: Plies, found: Playouts, error: ReplayError) {
        let _: [&mut [u64]; 4] = [plies.black, plies.white, plies.legal, plies.flips];
        let _: (&mut [u8], [u64; 3]) = (plies.colors, [found.wins, found.draws, found.losses]);
        let _: (Error, Option<(usize, usize)>) = (error.error, error.at);
    }

    pub fn endgames(scores: MoveScores, line: BestLine, review: Review, played: ReviewedMove) {
        let _: (i32, Option<Square>) = (scores.solution.score, scores.solution.best);
        let _: (u64, Vec<(Square, i32)>) = (line.solution.nodes, scores.iter().collect());
        let _: (usize, Position, i32, u64) =
            (review.ply, review.position, review.black_score, review.nodes);
        let _: (usize, Position, Color) = (played.ply, played.position, played.color);
        let _: [(Square, i32); 2] =
            [(played.square, played.score), (played.best, played.best_score)];
    }

    pub fn games(record: Record<Game>, mut game: Game, lost: Lost) -> Option<()> {
        has_type! {
            text::parse_line: fn(&[u8]) -> Read<(Board, Option<Color>)>;
            text::parse_fen: fn(&[u8]) -> Read<Board>;
            text::parse_rook_input: fn(&[u8]) -> Read<(Board, Option<usize>)>;
            games::parse_record: fn(&[u8]) -> Read<Record<Game>>;
            Format::name: fn(Format) -> &'static str;
            Format::is_binary: fn(&[u8]) -> bool;
            Reader::with_format: fn(Reader<Game>, Format) -> Reader<Game>;
            Reader::comments: fn(&Reader<Game>) -> u64;
            Game::transform: fn(&Game, Symmetry) -> Game;
            Game::normalize: fn(&Game) -> (Game, Symmetry);
        }
        let _: [Format; 7] = Format::ALL;
        let _ =
            [Format::Wthor, Format::Table, Format::Json, Format::Positions, "pgn".parse().ok()?];
        let _: (Square, Option<usize>, [usize; 2]) =
            (game.undo()?, record.short_row(), [lost.tags, lost.notes]);
        let Note { played: _, kind, text } = record.notes().next()?;
        let (NoteKind::Comment
        | NoteKind::Variation
        | NoteKind::Glyph
        | NoteKind::Evaluation
        | NoteKind::Time) = kind;
        let bytes: Vec<u8> = text.bytes().collect();
        let tags = [Tag::from_bytes(b"Black", &bytes)];
        let _: Lost =
            games::write_annotated(&game, tags, record.notes(), Format::Pgn, |_| ()).ok()?;
        Some(())
    }
}
