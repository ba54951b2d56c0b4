//! A game as a value.

use crate::board::{Board, Error, Result, Square, Symmetry, require};
use crate::othello::{Color, Position, Score};
use crate::text::lex::Scan;
use crate::text::output::format_othello;
use core::fmt;

/// An 8x8 Othello game: its start, its moves, and the result that was recorded. Every move in it
/// is legal. Passes are no moves: they are made when they are forced. It may stop before the end.
///
/// ```
/// use boardray_core::othello::{Color, Position};
/// use boardray_core::text::games::Game;
///
/// let mut game = Game::new(Position::START);
/// game.play("f5".parse()?)?;
/// assert_eq!((game.start(), game.end().turn()), (Position::START, Some(Color::White)));
/// assert_eq!((game.moves().len(), game.result()), (1, None));
/// # Ok::<(), boardray_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Game {
    start: Position,
    end: Position,
    /// Each move fills a cell, so there is always room.
    moves: [u8; 64],
    count: usize,
    result: Option<Outcome>,
}

/// A position as a text gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The cells.
    pub board: Board,
    /// The side to move in Othello, if the text names one. It may have no move.
    pub color: Option<Color>,
}

/// The result of a game as it was recorded, which need not be the count on its last board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The points of each side.
    Score(Score),
    /// The winner, with no score.
    Win(Color),
    /// A draw, with no score.
    Draw,
}

impl Outcome {
    /// The side that won; `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Score(Score { black, white }) if black > white => Some(Color::Black),
            Self::Score(Score { black, white }) if black < white => Some(Color::White),
            Self::Win(color) => Some(color),
            Self::Score(_) | Self::Draw => None,
        }
    }

    /// What `black-white` means, if a game can end so. No game ends with one disc, so `1-0` and
    /// `0-1` only name the winner.
    pub(crate) fn of_points(black: u32, white: u32) -> Option<Self> {
        match (black, white) {
            (1, 0) => Some(Self::Win(Color::Black)),
            (0, 1) => Some(Self::Win(Color::White)),
            _ => (2..=64)
                .contains(&black.saturating_add(white))
                .then_some(Self::Score(Score { black, white })),
        }
    }

    /// What Black's margin means, and whether the text says no more. An even margin is a score, since
    /// the free cells go to the winner; any other, and any with komi in it, only names the winner.
    /// One that no board can have is no result.
    pub(crate) fn of_margin(text: Scan, komi: bool) -> (Option<Self>, bool) {
        let mut text = text.trimmed();
        let leader = if text.eat(b'-') { Color::White } else { Color::Black };
        text.eat(b'+');
        let whole = text.number();
        text.eat(b'.');
        let is_whole =
            text.take_while(|it| it.is_ascii_digit()).rest().iter().all(|&it| it == b'0');
        match whole.filter(|_| matches!(text.byte(), None | Some(b':'))) {
            None => (None, whole.is_none() && matches!(text.rest(), b"" | b"?")),
            Some(whole) if whole > if komi { 126 } else { 64 } => (None, text.is_empty()),
            Some(0) if komi && is_whole => (Some(Self::Draw), false),
            Some(whole) if komi || !is_whole || whole % 2 == 1 => (Some(Self::Win(leader)), false),
            Some(whole) => {
                let black = if leader == Color::Black { 32 + whole / 2 } else { 32 - whole / 2 };
                (Self::of_points(black, 64 - black), text.is_empty())
            }
        }
    }
}

impl Game {
    /// A game with no moves and no result.
    pub const fn new(start: Position) -> Self {
        Self { start, end: start, moves: [0; 64], count: 0, result: None }
    }

    /// The position before the first move.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position after the last move.
    pub const fn end(&self) -> Position {
        self.end
    }

    /// The moves, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Square> + Clone + use<> {
        self.moves.into_iter().take(self.count).map(Square::wrapping)
    }

    /// Each move with the position before it, which knows the mover and its legal moves.
    ///
    /// ```
    /// # use boardray_core::text::games::parse_game;
    /// for (position, square) in parse_game(b"f5 d6 c3")?.positions() {
    ///     assert!(position.legal_moves().contains(square));
    /// }
    /// # Ok::<(), boardray_core::text::TextError>(())
    /// ```
    pub fn positions(&self) -> impl ExactSizeIterator<Item = (Position, Square)> + use<> {
        let mut position = self.start;
        self.moves().map(move |square| {
            let before = position;
            position = before.play(square).unwrap_or(before);
            (before, square)
        })
    }

    /// The result that was recorded, if any.
    pub const fn result(&self) -> Option<Outcome> {
        self.result
    }

    /// Records a result, or none.
    ///
    /// # Errors
    /// [`Error::Score`] if the points add up to less than 2 or more than 64.
    pub fn set_result(&mut self, result: Option<Outcome>) -> Result<()> {
        if let Some(Outcome::Score(Score { black, white })) = result {
            require(Outcome::of_points(black, white) == result, Error::Score)?;
        }
        self.result = result;
        Ok(())
    }

    /// The game of moves that a reader has checked.
    pub(crate) fn played(start: Position, moves: [u8; 64], count: usize, end: Position) -> Self {
        Self { start, end, moves, count, result: None }
    }

    /// The game with a result that a reader has made, and so is possible.
    pub(crate) fn with_result(self, result: Option<Outcome>) -> Self {
        Self { result, ..self }
    }

    /// Adds a move, and drops the recorded result, which was that of other moves. A move that is
    /// refused changes nothing.
    ///
    /// # Errors
    /// Those of [`Position::play`].
    #[inline]
    pub fn play(&mut self, square: Square) -> Result<()> {
        self.end = self.end.play(square)?;
        self.moves[self.count % 64] = square.index() as u8;
        (self.count, self.result) = (self.count + 1, None);
        Ok(())
    }

    /// Takes the last move back, and drops the recorded result. `None` if there is no move.
    ///
    /// ```
    /// # use boardray_core::text::games::parse_game;
    /// let mut game = parse_game(b"f5 d6 33-31")?;
    /// assert_eq!(game.undo(), "d6".parse().ok());
    /// assert_eq!(game, parse_game(b"f5")?);
    /// # Ok::<(), boardray_core::text::TextError>(())
    /// ```
    pub fn undo(&mut self) -> Option<Square> {
        let (before, square) = self.positions().last()?;
        (self.end, self.count, self.result) = (before, self.count - 1, None);
        self.moves[self.count % 64] = 0;
        Some(square)
    }

    /// The same game on a board that is turned or mirrored.
    ///
    /// ```
    /// # use boardray_core::{Symmetry, text::games::parse_game};
    /// let turned = parse_game(b"f5 d6")?.transform(Symmetry::from_number(3)?);
    /// assert_eq!(turned, parse_game(b"c4 e3")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transform(&self, symmetry: Symmetry) -> Self {
        let (start, end) = (self.start.transform(symmetry), self.end.transform(symmetry));
        let mut turned = Self { start, end, ..*self };
        for (to, square) in turned.moves.iter_mut().zip(self.moves()) {
            *to = symmetry.square(square).index() as u8;
        }
        turned
    }

    /// The one form that a game shares with its seven images, and the symmetry that gives it. A game
    /// from the usual start then begins with f5. Any other has its canonical start, and of the
    /// images with that start, the least moves.
    ///
    /// ```
    /// # use boardray_core::text::games::parse_game;
    /// assert_eq!(parse_game(b"d3 c5")?.normalize().0, parse_game(b"f5 d6")?);
    /// # Ok::<(), boardray_core::text::TextError>(())
    /// ```
    pub fn normalize(&self) -> (Self, Symmetry) {
        const F5: Square = Square::at::<4, 5>();
        let first = self.moves().next();
        let is_usual = |&symmetry: &Symmetry| {
            first.is_none_or(|first| symmetry.square(first) == F5)
                && self.start.transform(symmetry) == Position::START
        };
        let order = |&symmetry: &Symmetry| {
            let Self { start, moves, .. } = self.transform(symmetry);
            (start.player().0, start.opponent().0, moves)
        };
        let [same, ..] = Symmetry::ALL;
        let symmetry = Symmetry::ALL.into_iter().find(is_usual);
        let symmetry =
            symmetry.or_else(|| Symmetry::ALL.into_iter().min_by_key(order)).unwrap_or(same);
        (self.transform(symmetry), symmetry)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = fmt::from_fn(|f| self.moves().try_for_each(|square| write!(f, "{square}")));
        let start = format_othello(&self.start.board(), self.start.turn());
        let mut game = f.debug_struct("Game");
        game.field("start", &start.as_deref().unwrap_or_default());
        game.field("moves", &moves).field("result", &self.result).finish()
    }
}
