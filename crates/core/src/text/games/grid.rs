//! Othello on grids of up to 26 a side as text: the names of squares, diagrams and transcripts.
//! Squares are `a1` to `z26`, with the column's letter and then the row from 1 at the top.

use super::bytes::skip_while;
use super::fault::{Checked, refuse, unexpected};
use super::single::plain;
use super::tokens::{Size, Token, Tokens};
use crate::board::{Bytes, BytesMut, Error, Grid, Result, Shape, require};
use crate::othello::{Color, grid};
use crate::text::cursor::{Cursor, is_blank};
use crate::text::output::diagram;
use crate::text::{Text, TextError};

/// The most rows, and the most columns, that have names.
pub const MAX_SIZE: usize = 26;

fn size(shape: Shape) -> Result<Size> {
    require(shape.rows().max(shape.cols()) <= MAX_SIZE, Error::Format)?;
    Ok(Size { rows: shape.rows() as u8, cols: shape.cols() as u8 })
}

fn name((row, col): (u8, u8)) -> Text<4> {
    let mut name = Text::EMPTY;
    name.push([b'a'.wrapping_add(col)]);
    name.push_number::<10>(usize::from(row) + 1, 1);
    name
}

/// The name of a square.
///
/// ```
/// # use boardray_core::{Shape, text::grid};
/// assert_eq!(&*grid::format_square(Shape::new(10, 10, 10)?, 9, 9)?, "j10");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Format`] for a side above [`MAX_SIZE`], and [`Error::OffBoard`] for a bad square.
pub fn format_square(shape: Shape, row: i32, col: i32) -> Result<Text<4>> {
    let Size { rows, cols } = size(shape)?;
    require((0..rows.into()).contains(&row) && (0..cols.into()).contains(&col), Error::OffBoard)?;
    Ok(name((row as u8, col as u8)))
}

/// The row and column of a square's name, in either case and with any white space round it.
///
/// ```
/// # use boardray_core::{Shape, text::grid};
/// assert_eq!(grid::parse_square(Shape::new(10, 10, 10)?, b"C10"), Ok((9, 2)));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// The place and cause, if the text is no square of the grid or a side is above [`MAX_SIZE`].
pub fn parse_square(shape: Shape, text: &[u8]) -> Result<(i32, i32), TextError> {
    let (size, text) = open(shape, text)?;
    let place = skip_while(text, is_blank);
    match size.square(place) {
        Some(((row, col), rest)) if skip_while(rest, is_blank).is_empty() => {
            Ok((row.into(), col.into()))
        }
        _ => Err(say_range(refuse(Error::Syntax, "expected "), size).on(place).within(text)),
    }
}

fn open(shape: Shape, text: &[u8]) -> Result<(Size, &[u8]), TextError> {
    let cause = "only the squares of a grid of up to 26 rows and columns have names";
    let size = size(shape).map_err(|error| refuse(error, cause))?;
    Cursor::open(text)?;
    Ok((size, plain(text)))
}

fn say_range(error: TextError, size: Size) -> TextError {
    error.say("a square from a1 to ").say(&*name((size.rows - 1, size.cols - 1)))
}

/// Gives `sink` a labelled diagram in pieces. A cell is in brackets if `is_marked` holds for its
/// number, `row * cols + col`.
///
/// ```
/// # use boardray_core::{Grid, Shape, text::grid};
/// let mut text = Vec::<u8>::new();
/// grid::draw(&Grid::new(b".WB", Shape::new(1, 3, 3)?)?, |cell| cell == 0, |piece| text.extend(piece))?;
/// assert_eq!(text, b"   a  b  c\n1 [.] W  B\n");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Format`] for a side above [`MAX_SIZE`], and [`Error::Cell`] if a cell is not `.`, `B`
/// or `W`. Nothing is written then.
pub fn draw(
    grid: &Grid<impl Bytes>,
    is_marked: impl Fn(usize) -> bool,
    mut sink: impl FnMut(&[u8]),
) -> Result<()> {
    let (mut room, shape) = ([0; MAX_SIZE * MAX_SIZE], grid.shape());
    let cells = copy(grid, &mut room)?;
    require(cells.iter().all(|cell| b".BW".contains(cell)), Error::Cell)?;
    diagram(cells, shape.cols(), &|row| row + 1, &is_marked, &mut sink);
    Ok(())
}

/// The cells, with no gaps between the rows.
fn copy<'a>(
    grid: &Grid<impl Bytes>,
    room: &'a mut [u8; MAX_SIZE * MAX_SIZE],
) -> Result<&'a mut [u8]> {
    let shape = grid.shape();
    size(shape)?;
    let cells = room.get_mut(..shape.rows() * shape.cols()).unwrap_or_default();
    let rows = (0..shape.rows()).flat_map(|row| grid.row(row));
    cells.iter_mut().zip(rows).for_each(|(to, &cell)| *to = cell);
    Ok(cells)
}

/// Gives `sink` the transcript of moves, each `row * cols + col`, that [`replay`] reads. Passes are
/// left out, and the moves are not played.
///
/// ```
/// # use boardray_core::{Shape, text::grid};
/// let mut text = Vec::<u8>::new();
/// grid::format_moves(Shape::new(10, 10, 10)?, [34, 99], |piece| text.extend(piece))?;
/// assert_eq!(text, b"e4j10");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// Those of [`format_square`]. Nothing is written then.
pub fn format_moves(
    shape: Shape,
    moves: impl IntoIterator<Item = u16, IntoIter: Clone>,
    mut sink: impl FnMut(&[u8]),
) -> Result<()> {
    let (size, moves) = (size(shape)?, moves.into_iter());
    let (rows, cols) = (u16::from(size.rows), u16::from(size.cols).max(1));
    require(moves.clone().all(|cell| cell < rows * cols), Error::OffBoard)?;
    moves.for_each(|cell| sink(name(((cell / cols) as u8, (cell % cols) as u8)).as_bytes()));
    Ok(())
}

/// Plays a list of moves on `grid` with `color` to move, and returns whose turn it is afterwards.
/// Passes may be left out. Comments, a result, and numbers such as `1.` are skipped.
///
/// ```
/// # use boardray_core::{Grid, Shape, othello::{self, Color}, text::grid};
/// let mut board = Grid::new([0; 100], Shape::new(10, 10, 10)?)?;
/// othello::grid::start(&mut board)?;
/// assert_eq!(grid::replay(b"1. e4 d4", &mut board, Color::Black), Ok(Some(Color::Black)));
///
/// let error = grid::replay(b"j10", &mut board, Color::Black).unwrap_err();
/// assert_eq!(&*error.message, "move 1, j10 by Black, flips nothing");
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// The place and cause, if the text is not one list of legal moves, a cell is bad, or a side is
/// above [`MAX_SIZE`]. The grid is then unchanged.
pub fn replay(
    text: &[u8],
    grid: &mut Grid<impl BytesMut>,
    color: Color,
) -> Result<Option<Color>, TextError> {
    let (size, text) = open(grid.shape(), text)?;
    let (mut room, rows, cols) = ([0; MAX_SIZE * MAX_SIZE], size.rows.into(), size.cols.into());
    let board = Grid::new(copy(grid, &mut room)?, Shape::new(rows, cols, cols)?)?;
    let turn = grid::next_turn(&board, color.opponent())?;
    let mut player = Player { board, size, next: color, turn, count: 0 };
    player.read(text).map_err(|fault| fault.within(text))?;
    for row in 0..rows {
        grid.row_mut(row).iter_mut().zip(player.board.row(row)).for_each(|(to, &cell)| *to = cell);
    }
    Ok(player.turn)
}

/// A game being played on a copy of its grid.
struct Player<'a> {
    board: Grid<&'a mut [u8]>,
    size: Size,
    /// Who comes next if every pass is written.
    next: Color,
    turn: Option<Color>,
    count: usize,
}

impl Player<'_> {
    fn read<'t>(&mut self, text: &'t [u8]) -> Checked<'t, ()> {
        let mut tokens = Tokens::new(text, self.size);
        loop {
            let (token, place) = tokens.next()?;
            match token {
                Token::Square(square) => self.play(square),
                Token::Pass => self.pass(),
                // Without its mark, a number may be a move that has lost its letter.
                Token::Number { marked: true, .. } => Ok(()),
                Token::Result(_) if self.count > 0 || place.starts_with(b"*") => {
                    let cause = "the text goes on after the result; give one game at a time";
                    return match tokens.next()? {
                        (Token::End, _) => Ok(()),
                        (_, place) => Err(refuse(Error::Syntax, cause).on(place)),
                    };
                }
                Token::Tag(_) | Token::Variation(_) => Err(refuse(
                    Error::Format,
                    "tags and variations are not read on a grid; give only the moves",
                )),
                Token::End => break,
                _ => {
                    let start = say_range(
                        self.refuse(Error::Syntax).say(" is neither a pass nor "),
                        self.size,
                    );
                    return Err(unexpected(start.say("; it starts with "), place, ""));
                }
            }
            .map_err(|error| error.on(place))?;
        }
        if self.count == 0 { tokens.check_comments() } else { Ok(()) }
    }

    fn refuse(&self, error: Error) -> TextError {
        refuse(error, "move ").number(self.count + 1)
    }

    fn play(&mut self, (row, col): (u8, u8)) -> Result<(), TextError> {
        let start = |error, count: usize| {
            refuse(error, "move ").number(count + 1).say(", ").say(&*name((row, col)))
        };
        let Some(color) = self.turn else {
            return Err(start(Error::GameOver, self.count).say(", comes after the end of the game"));
        };
        if let Err(error) = grid::play(&mut self.board, row.into(), col.into(), color) {
            let cause = if error == Error::Occupied {
                ", is on an occupied cell"
            } else {
                ", flips nothing"
            };
            return Err(start(error, self.count).say(" by ").say_color(color).say(cause));
        }
        (self.next, self.turn) = (color.opponent(), grid::next_turn(&self.board, color)?);
        self.count += 1;
        Ok(())
    }

    fn pass(&mut self) -> Result<(), TextError> {
        if self.turn == Some(self.next) {
            let error = refuse(Error::UnforcedPass, "").say_color(self.next);
            return Err(error
                .say(" passes at move ")
                .number(self.count + 1)
                .say(" although it has a move"));
        }
        self.next = self.next.opponent();
        Ok(())
    }
}
