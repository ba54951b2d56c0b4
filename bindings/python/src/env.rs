//! The step of `othello.VectorEnv`. It makes new arrays, so one that fails has changed nothing.

use crate::arrays::{In, Out, copy_of, done, stopped, zeros};
use crate::errors::{Result, refusal};
use crate::positions::hand_over;
use crate::values::Int;
use boardray_core::othello::bits::{self, Step};
use boardray_core::othello::{Color, Position, Size};
use boardray_core::{Bitboard, Error, NO_SQUARE, Square};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use std::iter::zip;

/// The players' discs, the opponents', the legal moves and the colors to move.
type State<'py> = (Out<'py, u64>, Out<'py, u64>, Out<'py, u64>, Out<'py, u8>);

/// A [`State`] that is given.
type Starts<'py> = (In<'py, u64>, In<'py, u64>, In<'py, u64>, In<'py, u8>);

/// The state after the actions, the rewards, the endings, and the scores of the ended games.
type Stepped<'py> = (State<'py>, Out<'py, f32>, Out<'py, bool>, Out<'py, i16>);

/// Games that can start on a board of this size. A side that has no move on it passes.
#[pyfunction]
pub fn env_starts<'py>(
    players: In<'py, u64>,
    opponents: In<u64>,
    colors: In<u8>,
    size: Int,
) -> Result<State<'py>> {
    let (py, size) = (players.py(), size.size()?);
    let (mut players, mut opponents) =
        (copy_of(py, players.as_slice()?)?, copy_of(py, opponents.as_slice()?)?);
    let (mut colors, mut legal) = (copy_of(py, colors.as_slice()?)?, zeros(py, &[players.len()])?);
    let discs = zip(players.as_slice_mut()?, opponents.as_slice_mut()?);
    let turns = zip(legal.as_slice_mut()?, colors.as_slice_mut()?);
    for (game, ((player, opponent), (legal, color))) in zip(discs, turns).enumerate() {
        let refuse = |error| Err(refusal(error, format!("see starts[{game}]")));
        let moves =
            |own, other| (bits::legal_moves(Bitboard(own), Bitboard(other)) & size.squares()).0;
        if (*player | *opponent) & !size.squares().0 != 0 {
            return refuse(Error::OffBoard);
        }
        if *player & *opponent != 0 {
            return refuse(Error::Overlap);
        }
        let mut mover = Color::from_letter(*color)?;
        if moves(*player, *opponent) == 0 {
            (*player, *opponent, mover) = (*opponent, *player, mover.opponent());
        }
        (*legal, *color) = (moves(*player, *opponent), mover.letter());
        if *legal == 0 {
            return refuse(Error::GameOver);
        }
    }
    Ok((done(players), done(opponents), done(legal), done(colors)))
}

#[pyfunction]
pub fn env_step<'py>(
    players: In<'py, u64>,
    opponents: In<u64>,
    colors: In<u8>,
    starts: Starts,
    actions: In<u8>,
    size: Int,
) -> Result<Stepped<'py>> {
    let (py, size, actions) = (players.py(), size.size()?, actions.as_slice()?);
    let (mut players, mut opponents) =
        (copy_of(py, players.as_slice()?)?, copy_of(py, opponents.as_slice()?)?);
    let (mut colors, count) = (copy_of(py, colors.as_slice()?)?, actions.len());
    let (mut legal, mut scores) = (zeros(py, &[count])?, zeros(py, &[count, 2])?);
    let (mut rewards, mut ended) = (zeros(py, &[count])?, zeros(py, &[count])?);
    let mut games = Games {
        starts: (
            starts.0.as_slice()?,
            starts.1.as_slice()?,
            starts.2.as_slice()?,
            starts.3.as_slice()?,
        ),
        players: players.as_slice_mut()?,
        opponents: opponents.as_slice_mut()?,
        legal: legal.as_slice_mut()?,
        colors: colors.as_slice_mut()?,
        rewards: rewards.as_slice_mut()?,
        ended: ended.as_slice_mut()?,
        scores: scores.as_slice_mut()?.as_chunks_mut().0,
    };
    if let Some((game, error)) = py.detach(|| games.step(actions, size))? {
        let none = done(zeros::<f32>(py, &[0])?);
        return Err(stopped(game, error, format!("game {game}: {error}"), &none));
    }
    let state = (done(players), done(opponents), done(legal), done(colors));
    Ok((state, done(rewards), done(ended), done(scores)))
}

struct Games<'a> {
    starts: (&'a [u64], &'a [u64], &'a [u64], &'a [u8]),
    players: &'a mut [u64],
    opponents: &'a mut [u64],
    legal: &'a mut [u64],
    colors: &'a mut [u8],
    rewards: &'a mut [f32],
    ended: &'a mut [bool],
    scores: &'a mut [[i16; 2]],
}

impl Games<'_> {
    /// Gives the first game whose action is illegal, and why.
    fn step(&mut self, actions: &[u8], size: Size) -> Result<Option<(usize, Error)>, Error> {
        let square_of: [u8; 256] =
            std::array::from_fn(|cell| size.square(cell).map_or(NO_SQUARE, |it| it.index() as u8));
        let squares: Vec<_> = actions.iter().map(|&cell| square_of[usize::from(cell)]).collect();
        let mut steps = vec![Step::Next; actions.len()];
        bits::play_batch(self.players, self.opponents, &squares, size, self.legal, &mut steps)?;
        hand_over(self.colors, &steps);
        for (game, step) in steps.into_iter().enumerate() {
            match step {
                Step::Next | Step::Again => {}
                Step::Over => self.end(game, size)?,
                Step::SatOut | Step::Illegal => {
                    return Ok(Some((game, self.why(game, squares[game]))));
                }
            }
        }
        Ok(None)
    }

    /// Rewards the side that has just moved, and starts the game again.
    fn end(&mut self, game: usize, size: Size) -> Result<(), Error> {
        let (mut own, mut other) = ([0_u8], [0]);
        bits::score_batch(
            &[self.players[game]],
            &[self.opponents[game]],
            size,
            &mut own,
            &mut other,
        )?;
        let is_black = self.colors.get(game) == Some(&Color::Black.letter());
        let score = if is_black { [own[0], other[0]] } else { [other[0], own[0]] };
        self.scores[game] = score.map(i16::from);
        (self.rewards[game], self.ended[game]) = (f32::from(own.cmp(&other) as i8), true);
        let (players, opponents, legal, colors) = self.starts;
        (self.players[game], self.opponents[game]) = (players[game], opponents[game]);
        (self.legal[game], self.colors[game]) = (legal[game], colors[game]);
        Ok(())
    }

    fn why(&self, game: usize, square: u8) -> Error {
        let (player, opponent) = (Bitboard(self.players[game]), Bitboard(self.opponents[game]));
        let played = Position::from_mover(player, opponent, Color::Black)
            .and_then(|position| position.play(Square::from_number(square.into())?));
        played.err().unwrap_or(Error::NoFlips)
    }
}

/// A random action of each game, and the next seed.
#[pyfunction]
pub fn env_random_actions(legal: In<u64>, mut seed: u64, size: Int) -> Result<(Out<i64>, u64)> {
    let (py, size, legal) = (legal.py(), size.size()?, legal.as_slice()?);
    let (mut squares, mut actions) = (vec![0_u8; legal.len()], zeros(py, &[legal.len()])?);
    let out = actions.as_slice_mut()?;
    py.detach(|| {
        boardray_core::random_square_batch(legal, &mut seed, &mut squares)?;
        let cell_of = Square::ALL.map(|square| size.cell(square).map_or(-1, |cell| cell as i64));
        out.iter_mut().zip(squares).for_each(|(out, it)| *out = cell_of[usize::from(it % 64)]);
        Result::<_, Error>::Ok(())
    })?;
    Ok((done(actions), seed))
}
