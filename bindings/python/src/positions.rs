//! The positions of many games, as the columns of `othello.Positions`.

use crate::arrays::{Out, done, zeros};
use crate::errors::Result;
use boardray_core::othello::bits::{self, Step};
use boardray_core::othello::{Color, Size};
use boardray_core::text::games::{Game, Outcome};
use boardray_core::{Error, NO_SQUARE};
use pyo3::prelude::*;
use std::iter::zip;

pub type Columns<'py> = (
    [Out<'py, u64>; 3],
    [Out<'py, u8>; 2],
    Out<'py, i32>,
    Out<'py, i8>,
    Out<'py, bool>,
    Out<'py, i16>,
);

/// The games that are replayed side by side. Their rows stay in the nearest cache.
const GROUP: usize = 32;
/// The games between two looks for Ctrl-C.
const PART: usize = 512 * GROUP;

pub fn of<'py>(py: Python<'py>, games: &[Game]) -> Result<Columns<'py>> {
    let shape = &[games.iter().map(|game| game.moves().len()).sum()];
    let mut masks = [zeros(py, shape)?, zeros(py, shape)?, zeros(py, shape)?];
    let (mut moves, mut colors) = (zeros(py, shape)?, zeros(py, shape)?);
    let (mut numbers, mut outcomes) = (zeros(py, shape)?, zeros(py, shape)?);
    let (mut known, mut plies) = (zeros(py, shape)?, zeros(py, shape)?);
    let [player, opponent, legal] = &mut masks;
    let mut table = Table {
        player: player.as_slice_mut()?,
        opponent: opponent.as_slice_mut()?,
        legal: legal.as_slice_mut()?,
        moves: moves.as_slice_mut()?,
        colors: colors.as_slice_mut()?,
        numbers: numbers.as_slice_mut()?,
        outcomes: outcomes.as_slice_mut()?,
        known: known.as_slice_mut()?,
        plies: plies.as_slice_mut()?,
        rows: 0,
        games: 0,
    };
    for part in games.chunks(PART) {
        py.check_signals()?;
        py.detach(|| part.chunks(GROUP).try_for_each(|group| table.add(group)))?;
    }
    let (masks, letters) = (masks.map(done), [moves, colors].map(done));
    Ok((masks, letters, done(numbers), done(outcomes), done(known), done(plies)))
}

struct Table<'a> {
    player: &'a mut [u64],
    opponent: &'a mut [u64],
    legal: &'a mut [u64],
    moves: &'a mut [u8],
    colors: &'a mut [u8],
    numbers: &'a mut [i32],
    outcomes: &'a mut [i8],
    known: &'a mut [bool],
    plies: &'a mut [i16],
    rows: usize,
    games: i32,
}

/// Where a group of games stands at one ply.
#[derive(Clone, Copy, Default)]
struct Ply {
    player: [u64; GROUP],
    opponent: [u64; GROUP],
    legal: [u64; GROUP],
    colors: [u8; GROUP],
}

impl Table<'_> {
    /// One game's moves must wait for each other, so a batch of games is the faster way.
    fn add(&mut self, games: &[Game]) -> Result<(), Error> {
        let (mut now, mut squares) = (Ply::default(), [[NO_SQUARE; GROUP]; 64]);
        for (lane, game) in games.iter().enumerate() {
            let start = game.start();
            (now.player[lane], now.opponent[lane]) = (start.player().0, start.opponent().0);
            (now.legal[lane], now.colors[lane]) =
                (start.legal_moves().0, Color::turn_letter(start.turn()));
            zip(&mut squares, game.moves())
                .for_each(|(ply, square)| ply[lane] = square.index() as u8);
        }
        let mut plies = Vec::with_capacity(64);
        for squares in squares.iter().take_while(|squares| **squares != [NO_SQUARE; GROUP]) {
            plies.push(now);
            let (Ply { player, opponent, legal, colors }, mut steps) =
                (&mut now, [Step::Next; GROUP]);
            bits::play_batch(player, opponent, squares, Size::Eight, legal, &mut steps)?;
            hand_over(colors, &steps);
        }
        for (lane, game) in games.iter().enumerate() {
            self.copy(game, &plies, lane % GROUP);
        }
        Ok(())
    }

    fn copy(&mut self, game: &Game, plies: &[Ply], lane: usize) {
        let rows = self.rows..self.rows + game.moves().len();
        let discs = zip(&mut self.player[rows.clone()], &mut self.opponent[rows.clone()]);
        let turns = zip(&mut self.legal[rows.clone()], &mut self.colors[rows.clone()]);
        for (((player, opponent), (legal, color)), ply) in zip(zip(discs, turns), plies) {
            (*player, *opponent) = (ply.player[lane], ply.opponent[lane]);
            (*legal, *color) = (ply.legal[lane], ply.colors[lane]);
        }
        zip(&mut self.moves[rows.clone()], game.moves())
            .for_each(|(to, it)| *to = it.index() as u8);
        let end = game.end();
        let result =
            game.result().or_else(|| end.turn().is_none().then(|| Outcome::Score(end.score())));
        self.known[rows.clone()].fill(result.is_some());
        if let Some(winner) = result.and_then(Outcome::winner) {
            for (outcome, &color) in
                zip(&mut self.outcomes[rows.clone()], &self.colors[rows.clone()])
            {
                *outcome = if color == winner.letter() { 1 } else { -1 };
            }
        }
        self.numbers[rows.clone()].fill(self.games);
        zip(&mut self.plies[rows.clone()], 0..).for_each(|(to, ply)| *to = ply);
        (self.rows, self.games) = (rows.end, self.games + 1);
    }
}

/// Changes the letter of each game in which the other side is now the player, with no branch.
pub fn hand_over(colors: &mut [u8], steps: &[Step]) {
    for (color, &step) in zip(colors, steps) {
        *color ^= (Color::Black.letter() ^ Color::White.letter()) * u8::from(step == Step::Next);
    }
}
