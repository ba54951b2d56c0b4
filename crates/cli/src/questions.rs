//! From a question's arguments to what is asked of each record.

use crate::answer::{Answer, free_squares};
use crate::arguments::{AboutChess, AboutOthello, Chess, Games, Limit, Othello, Side};
use crate::arguments::{SquareOrColor, Style};
use crate::console::{Console, Status};
use crate::printer::Origin;
use crate::record::{Picked, Refusal};
use crate::run::{Run, Take};
use crate::{convert, openings};
use boardray_core::othello::{Color, Position};
use boardray_core::text::games::{Game, Item};
use boardray_core::text::{self, Notation};
use boardray_core::{Error, Square};

/// Up to this many turns or free squares, handing a record to another core takes longer than
/// answering it.
const QUICK: u32 = 4;

pub fn othello(console: Console, asked: AboutOthello, style: Style) -> Status {
    let AboutOthello { files, mut games, check, question } = asked;
    let question = question.unwrap_or(Othello::Move { first: None, side: Side::default() });
    // A line's score is that of whole games, so there `--ply` only ends the tree.
    let last_ply = games.ply.take_if(|_| matches!(question, Othello::Openings { .. }));
    Run::with(console, (Notation::Othello, &files, &games), style, |run| match question {
        Othello::Moves(side) => each_board(run, &mut |run, picked| {
            let (board, color) = picked.position(side)?;
            run.answer(picked, &Answer::moves(board, color)?);
            Ok(())
        }),
        Othello::Move { first: Some(SquareOrColor::Square(square)), side } => {
            one_move(run, Some(square), side, check);
        }
        Othello::Move { first: Some(SquareOrColor::Color(color)), .. } => {
            one_move(run, None, Side { color: Some(color) }, check);
        }
        Othello::Move { first: None, side } => one_move(run, None, side, check),
        Othello::Replay(side) => replay(run, side),
        Othello::Perft { depth, side } => each_board(run, &mut |run, picked| {
            let (board, color) = picked.position(side)?;
            let color = color.unwrap_or(Color::Black);
            run.answer_with(picked, depth <= QUICK, move || Answer::perft(board, color, depth))
        }),
        Othello::Solve { side, limit } => each_board(run, &mut |run, picked| {
            let (board, color) = picked.position(side)?;
            let is_over = Position::new(&board, Color::Black)?.turn().is_none();
            let free = if is_over { 0 } else { free_squares(&board) };
            within(limit, free)?;
            run.answer_with(picked, free <= QUICK, move || Answer::solve(board, color))
        }),
        Othello::Review { empties, side, limit } => each_board(run, &mut |run, picked| {
            let game = picked.game(side)?;
            let free = empties.min(free_squares(&game.start().board()));
            within(limit, free).map_err(|refusal| refusal.ending_the_run(free == empties))?;
            run.answer_with(picked, free <= QUICK, move || Answer::review(game, free))
        }),
        Othello::Openings { depth } => openings::count(run, games.opening, depth, last_ply),
        Othello::Convert { to, normalize, side } => convert::each(run, to, normalize, side),
    })
}

pub fn chess(console: Console, AboutChess { files, question }: AboutChess, style: Style) -> Status {
    Run::with(console, (Notation::Chess, &files, &Games::default()), style, |run| {
        each_board(run, &mut |run, picked| {
            let answer = match question {
                None | Some(Chess::Rook) => rook(picked)?,
                Some(Chess::Attacks { square }) => Answer::attacks(picked.board(), square)?,
            };
            if let Some(row) = picked.record.short_row() {
                let words =
                    format!("row {} is short; the cells that it lacks are taken as free", row + 1);
                run.remark(picked, &words);
            }
            run.answer(picked, &answer);
            Ok(())
        });
    })
}

fn each_board(run: &mut Run, take: Take) {
    if !run.each(take) {
        run.fail_as_empty("board");
    }
}

fn one_move(run: &mut Run, square: Option<Square>, side: Side, check: bool) {
    let mut is_first = true;
    each_board(run, &mut |run, picked| {
        let square = square.map_or_else(|| pasted_move(picked, is_first), Ok)?;
        is_first = false;
        let (board, color) = picked.position(side)?;
        let answer = Answer::one_move(board, square, color.unwrap_or(Color::Black))?;
        if check && answer.is_illegal_move() {
            run.printer.lock().console.raise(Status::Bad);
        }
        run.answer(picked, &answer);
        Ok(())
    });
}

fn pasted_move(picked: &Picked, is_first: bool) -> Result<Square, Refusal> {
    let cause = "ask a question, such as `moves` or `move d3`: the text has no rMove and cMove";
    let unasked = Refusal::new(Status::Unable, cause);
    match picked.item {
        Item::Game(_) => Err(unasked.ending_the_run(true)),
        Item::Position(_) => {
            text::parse_othello_move(picked.record.text)?.ok_or(unasked.ending_the_run(is_first))
        }
    }
}

fn replay(run: &mut Run, side: Side) {
    let has_records = run.each(&mut |run, picked| {
        run.answer(picked, &Answer::replay(picked.game(side)?));
        Ok(())
    });
    // The transcript of a game with no moves is empty.
    if !has_records && !run.style.json {
        let origin = Origin { number: 1, ..Origin::default() };
        run.printer.answer(origin, &Answer::replay(Game::new(Position::START)));
    }
}

fn within(Limit { max_empties }: Limit, free: u32) -> Result<(), Refusal> {
    if free <= max_empties {
        return Ok(());
    }
    let cause = format!(
        "{free} free squares are more than {max_empties}, and may take very long; to solve them anyway, add --max-empties {free}"
    );
    Err(Refusal::new(Status::Bad, cause))
}

fn rook(picked: &Picked) -> Result<Answer, Refusal> {
    let cause = "the rook question takes only the cells . p B R; for others, ask `attacks SQUARE`";
    Answer::rook(picked.board()).map_err(|error| match error {
        Error::Cell => Refusal::new(Status::Bad, cause),
        _ => error.into(),
    })
}
