//! Playing a transcript, which is the moves of every text format but GGF.

use super::numbering::{Number, Numbering};
use super::player::{Discs, Player};
use super::tag::NoteKind;
use super::tokens::{LOOKAHEAD, Token, Tokens, breaks};
use super::value::{Game, Outcome, Setup};
use super::words::{Size, opens, packed};
use crate::board::{Board, Error};
use crate::othello::{Color, Position, START};
use crate::text::MAX_LENGTH;
use crate::text::lex::{Fault, Lexed, Scan};

/// Where a game begins.
#[derive(Clone, Copy)]
pub struct Start {
    pub board: Board,
    /// Whether the text names the board.
    pub named: bool,
    /// The side to move that the text names, and the one that the caller does.
    pub side: Option<Color>,
    pub default: Option<Color>,
}

impl Start {
    pub const USUAL: Self = Self { board: START, named: false, side: None, default: None };

    /// The start that the text names at `place`, which must agree with any that it named before.
    pub fn replaced(self, Setup { board, color }: Setup, place: Scan) -> Lexed<Self> {
        let differs = board != self.board || color.zip(self.side).is_some_and(|it| it.0 != it.1);
        let cause = "the game may start from this position or from the one before it";
        place.refuse_if(self.named && differs, Error::Ambiguous, cause)?;
        Ok(Self { board, named: true, side: color.or(self.side), ..self })
    }
}

/// The offsets between which something stands in its record.
pub type Span = [usize; 2];

pub fn span(text: Scan) -> Span {
    [text.at(), text.at() + text.rest().len()]
}

/// Where the text is that a game's value holds. The rest of the record is tags and notes.
#[derive(Clone, Copy)]
pub struct Spans {
    pub moves: Span,
    pub board: Span,
    pub result: Span,
}

impl Spans {
    pub const NONE: Self = Self { moves: [0; 2], board: [0; 2], result: [0; 2] };

    /// The same, counted from the start of a record.
    pub fn within(self, record: Scan) -> Self {
        let [moves, board, result] = [self.moves, self.board, self.result]
            .map(|span| span.map(|offset| offset.saturating_sub(record.at())));
        Self { moves, board, result }
    }

    /// Whether one of them begins in this field.
    pub fn has(self, field: Scan) -> bool {
        let [from, to] = span(field);
        [self.moves, self.board, self.result]
            .iter()
            .any(|it| it[1] > 0 && (from..=to).contains(&it[0]))
    }
}

/// A game, and how it was written.
#[derive(Clone, Copy)]
pub struct Played {
    pub game: Game,
    pub start: Start,
    pub spans: Spans,
    /// Whether a result or `*` follows the moves.
    pub closed: bool,
}

impl Played {
    /// Takes one more result of the game. A score says more than a winner. A caller that names the
    /// side wants only the board, so to it results need not agree.
    pub fn record(&mut self, outcome: Outcome, place: Scan) -> Lexed {
        let (result, agrees) = match (self.game.result(), outcome) {
            (Some(one @ Outcome::Score(_)), Outcome::Score(_)) => (one, one == outcome),
            (Some(one @ Outcome::Score(_)), _) => (one, one.winner() == outcome.winner()),
            (one, _) => (outcome, one.is_none_or(|one| one.winner() == outcome.winner())),
        };
        self.game = self.game.with_result(Some(result));
        if agrees || self.start.default.is_some() { Ok(()) } else { Err(two_results(place)) }
    }
}

/// Refuses any text after the one game of a text.
pub fn check_alone(rest: Scan) -> Lexed {
    let (rest, cause) =
        (rest.trimmed(), "the text goes on after the game; give one game at a time");
    rest.refuse_if(!rest.is_empty(), Error::Syntax, cause)
}

pub fn two_results(place: Scan) -> Fault {
    place.fault(Error::Ambiguous, "the game has two results that differ")
}

/// The result after a game's moves, if it has one.
type Ending = Option<Option<Outcome>>;

/// Reads a text that is all one transcript.
pub fn read(text: Scan, start: Start) -> Lexed<Played> {
    read_from(&mut Tokens::new(text), start)
}

/// Reads a game, and leaves the tokens at its end. If nothing names the side, the moves decide.
#[inline]
pub fn read_from(tokens: &mut Tokens, start: Start) -> Lexed<Played> {
    tokens.headed = tokens.tagged || start.named;
    if let Some(color) = start.side.or(start.default).or((!start.named).then_some(Color::Black)) {
        return read_as(color, tokens, &start);
    }
    let (place, mut other) = (tokens.scan, *tokens);
    match (read_as(Color::Black, tokens, &start), read_as(Color::White, &mut other, &start)) {
        (Ok(black), Ok(white)) if black.game != white.game && start.board != START => {
            let cause = "Black or White may have the first move; name the side to move";
            Err(place.fault(Error::Ambiguous, cause))
        }
        (Err(black), white) if white.is_ok() || white.is_err_and(|it| it.at > black.at) => {
            *tokens = other;
            white
        }
        (black, _) => black,
    }
}

#[inline(never)]
fn read_as(color: Color, tokens: &mut Tokens, start: &Start) -> Lexed<Played> {
    let (text, is_usual) = (tokens.scan, color == Color::Black && start.board == START);
    let mut player = Player::at(
        if is_usual { Position::START } else { Position::new(&start.board, color)? },
        color,
    );
    let ending = play(tokens, &mut player, is_usual);
    if is_usual && text.byte() == Some(b'[') {
        check_list(if tokens.in_file { text.until(tokens.scan) } else { text }, tokens.by_number)?;
    }
    let (ending, spans) = (ending?, Spans { moves: [text.at(), tokens.scan.at()], ..Spans::NONE });
    let game = player.game().with_result(ending.flatten());
    Ok(Played { game, start: *start, spans, closed: ending.is_some() })
}

/// Refuses a list whose items are each a game, unless its first is a single move.
#[cold]
fn check_list(list: Scan, by_number: bool) -> Lexed {
    let end = if list.after(1).eat_mark(b'[') { b']' } else { b',' };
    let mut items = list.rest().split(|&byte| byte == end).map(Scan::new).map(|item| {
        let mut player = Player::at(Position::START, Color::Black);
        let ending = play(&mut Tokens { by_number, ..Tokens::new(item) }, &mut player, true);
        ending.ok().map(|_| player.count)
    });
    let is_list = items.next().flatten() > Some(1)
        && items.try_fold(0, |sum, moves| Some(sum | moves?)) > Some(0);
    let cause = "each item of this list may be a game; put each on a line, or under its own key called moves";
    list.refuse_if(is_list, Error::Ambiguous, cause)
}

/// Plays tokens to the end of the game.
pub fn play<D: Discs>(tokens: &mut Tokens, player: &mut Player<D>, usual: bool) -> Lexed<Ending> {
    let mut numbering = Numbering::new(tokens.scan, usual);
    // What no move has followed yet: a number, a sign, dashes that are no forced pass, a comment.
    let (mut number, mut sign, mut padding, mut doubt) = (None::<Number>, None, None, None);
    let ending = loop {
        if let (None, None, None) = (number, sign, padding) {
            play_plain(tokens, player, &mut numbering);
        }
        let ((token, place), moves) = (tokens.next()?, player.count);
        match token {
            Token::Square(_) | Token::Pass | Token::Dashes => {
                let is_row = number.is_some_and(|it| {
                    it.may_be_a_row() && player.has_move(&|cell| u32::from(cell.0) + 1 == it.value)
                });
                let played = match (token, padding) {
                    (Token::Dashes, Some(_)) => Ok(()),
                    (_, Some(dashes)) => player.pass(dashes),
                    (Token::Square(cell), _) => player.play(cell, sign.take(), place),
                    _ => player.pass(place),
                };
                padding = padding.or(played.is_err().then_some(place));
                let is_padding = matches!(token, Token::Dashes) && padding.is_some();
                if let Some(number) = number.take().filter(|_| !is_padding) {
                    // The pass that came with the move may lie on either side of the number.
                    numbering.take(number, moves, player.passes, is_row)?;
                }
                played.or_else(|fault| if is_padding { Ok(()) } else { Err(fault) })?;
            }
            Token::Number { value, marked } if number.is_none() => {
                let is_again =
                    value == 1 && (numbering.last == 0 || breaks(tokens.before(place)) == 2);
                let is_behind =
                    (value < numbering.last || is_again) && tokens.scan.byte() != Some(b'.');
                if is_behind && moves > 0 && begins_record(tokens, place) {
                    tokens.scan = place;
                    break None;
                }
                number = Some(Number { value, marked, place });
            }
            Token::Sign(color) => sign = Some(color),
            Token::Note(..) if tokens.tagged => {}
            Token::Note(NoteKind::Variation, inside) => {
                check_variation(player, Tokens { size: tokens.size, ..Tokens::new(inside) })?;
            }
            Token::Note(_, inside) if moves == 0 && may_be_a_game(place, inside, tokens.size) => {
                doubt = Some(place)
            }
            Token::Note(..) => {}
            // With no move before it, `56-64` may be two moves in another notation.
            Token::Result(outcome)
                if number.is_none_or(|number| number.marked)
                    && (moves > 0
                        || is_lone_star(tokens, place)
                        || outcome.is_some() && tokens.headed) =>
            {
                break Some(outcome);
            }
            Token::End | Token::Tag if number.is_none() => {
                let cause = "a tag follows the moves; give one game at a time";
                break place
                    .refuse_if(!place.is_empty() && !tokens.in_file, Error::Syntax, cause)
                    .map(|()| None)?;
            }
            Token::Unknown => return Err(no_move(moves, tokens.size, place)),
            _ => return Err(no_move(moves, tokens.size, number.map_or(place, |it| it.place))),
        }
    };
    numbering.finish(player.count, tokens.in_file, || player.turn().is_none())?;
    if let Some(place) = doubt.filter(|_| player.count == 0) {
        let cause = "the only moves stand in a comment: they may be the game, or a note on it";
        return place.refuse(Error::Ambiguous, cause);
    }
    ending.map_or(Ok(()), |_| end_after_result(tokens)).map(|()| ending)
}

/// Plays what most of a game is: legal moves with a blank, or the number of their pair, between them.
#[inline(never)]
fn play_plain<D: Discs>(tokens: &mut Tokens, player: &mut Player<D>, numbering: &mut Numbering) {
    let (size, counts_pairs, mut done) = (tokens.size, numbering.counts_pairs(), tokens.scan);
    loop {
        let (mut scan, mut number) = (done, numbering.last);
        scan.take_while(|byte| matches!(byte, b' ' | b'\n' | b'\r'));
        if counts_pairs && let Some(value) = scan.number() {
            if value != player.count / 2 + 1 || !scan.eat(b'.') {
                break;
            }
            number = value;
            scan.eat(b' ');
        }
        if !size.square(&mut scan).is_some_and(|cell| player.play_if_legal(cell)) {
            break;
        }
        (done, numbering.last) = (scan, number);
    }
    tokens.scan = done;
}

/// Whether a result is a `*` with a blank on each side, which is how a game with no moves has it.
fn is_lone_star<'a>(tokens: &Tokens<'a>, place: Scan<'a>) -> bool {
    let is_apart =
        |byte: Option<&u8>| byte.is_none_or(|it| it.is_ascii_whitespace() || *it == b'"');
    place.byte() == Some(b'*')
        && is_apart(tokens.before(place).last())
        && is_apart(place.rest().get(1))
}

/// Moves past the notes after a result. In a file they end with its line, or where a record begins:
/// what is no move and no move's number cannot be more of this game.
fn end_after_result(tokens: &mut Tokens) -> Lexed {
    loop {
        tokens.scan.skip_spaces();
        if tokens.in_file && matches!(tokens.scan.byte(), Some(b'\n' | b'\r')) {
            return Ok(());
        }
        let (end, next) = (tokens.scan, tokens.next());
        let is_record = match next {
            Ok((Token::Note(..), _)) => continue,
            Ok((Token::End, _)) => return Ok(()),
            // A note that goes on past the limit is still this game's.
            Err(fault) if tokens.scan.is_empty() && tokens.scan.at() > MAX_LENGTH => {
                return Err(fault);
            }
            Ok((Token::Number { value, marked }, _)) => {
                value == 1 && marked || tokens.scan.byte() > Some(b'@')
            }
            _ => matches!(next, Err(_) | Ok((Token::Tag | Token::Unknown, _))),
        };
        tokens.scan = end;
        let cause = "the text goes on after the result; give one game at a time";
        return if is_record && tokens.in_file {
            Ok(())
        } else {
            next?.1.refuse(Error::Syntax, cause)
        };
    }
}

/// Whether another game of a file begins at a place where this one cannot go on: a first move
/// after `1.` or a blank line; what is left of a tag; or anything after a game's first blank line,
/// if it has no tags.
#[cold]
pub fn begins_record<'a>(tokens: &Tokens<'a>, place: Scan<'a>) -> bool {
    let before = tokens.before(place);
    if !tokens.in_file
        || tokens.is_game_at(place)
            && (!tokens.tagged || place.byte() == Some(b'[') || breaks(before) == 2)
    {
        return tokens.in_file;
    } else if tokens.tagged {
        let head = before.strip_suffix(b"[").unwrap_or(before);
        let is_tag = || {
            let line = { place }.take(LOOKAHEAD).line().trimmed().rest();
            let has_bracket =
                head.len() < before.len() || line.starts_with(b"[") || line.ends_with(b"]");
            line.contains(&b'"') && has_bracket
        };
        return breaks(head) > 0 && is_tag() || breaks(before) == 2 && opens(place);
    }
    let is_spaced = || Scan::new(before).trimmed().lines().any(|line| line.trimmed().is_empty());
    breaks(before) == 2 && (opens(place) || !is_spaced())
}

/// Refuses what stands where a move belongs.
#[cold]
pub fn no_move(played: u32, size: Size, place: Scan) -> Fault {
    let words = "move %n, which starts with %@, is neither a square from a1 to %q nor a pass";
    let odd = { place }.take(1).check_plain().err();
    odd.unwrap_or(place.fault(Error::Syntax, words).with([played + 1, size.last()]))
}

/// Whether a comment has moves, unless it is `#`, a space and no number: a game put aside, or prose.
pub fn may_be_a_game(place: Scan, inside: Scan, size: Size) -> bool {
    let is_put_aside = place.rest().starts_with(b"# ") && inside.trimmed().number().is_none();
    !is_put_aside && size.count_moves(inside) > 0
}

/// A variation takes the place of the last move. One that can only follow it may be the game.
fn check_variation<D: Discs>(player: &Player<D>, mut inside: Tokens) -> Lexed {
    let mut next = inside.next();
    if let Ok((Token::Number { .. }, _)) = next {
        next = inside.next();
    }
    let Ok((Token::Square(cell), place)) = next else { return Ok(()) };
    let is_prose = matches!(inside.next(), Ok((Token::Unknown, _)));
    if is_prose || !player.has_move(&|legal| legal == cell) || player.discs.was_legal(cell) {
        return Ok(());
    }
    let fault = place.fault(Error::Ambiguous, "%q in brackets may be move %n or a variation");
    Err(fault.with([packed(cell), player.count + 1]))
}
