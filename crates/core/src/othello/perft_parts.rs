//! A count of the game tree that can be given up.

use super::{Color, MAX_PERFT_DEPTH, legal_moves, perft, play};
use crate::board::{Board, Error, Result, require};

/// The depth of a part: deep enough to fill the lanes, and counted in a fraction of a second.
const PART: u32 = 7;

/// As [`perft`], for boardray's own interfaces. It calls `go_on` between the parts of the tree,
/// and gives up with the first error of that.
///
/// # Errors
/// Those of [`perft`].
#[doc(hidden)]
pub fn perft_in_parts<Stop>(
    board: &Board,
    color: Color,
    depth: u32,
    mut go_on: impl FnMut() -> Result<(), Stop>,
) -> Result<Result<u64, Stop>> {
    require(depth <= MAX_PERFT_DEPTH, Error::Depth)?;
    count(board, color, depth, &mut go_on)
}

fn count<Stop>(
    board: &Board,
    color: Color,
    depth: u32,
    go_on: &mut impl FnMut() -> Result<(), Stop>,
) -> Result<Result<u64, Stop>> {
    if depth <= PART {
        let leaves = perft(board, color, depth)?;
        return Ok(go_on().map(|()| leaves));
    }
    let moves = legal_moves(board, color)?;
    if moves.is_empty() {
        return count(board, color.opponent(), depth - 1, go_on);
    }
    let mut leaves = 0;
    for square in moves {
        let mut child = *board;
        play(&mut child, square, color)?;
        match count(&child, color.opponent(), depth - 1, go_on)? {
            Ok(more) => leaves += more,
            stop => return Ok(stop),
        }
    }
    Ok(Ok(leaves))
}

#[test]
fn the_parts_add_up_to_the_published_count_unless_they_are_given_up() {
    let count = |answer: Result<(), ()>| perft_in_parts(&super::START, Color::Black, 9, || answer);
    assert_eq!((count(Ok(())), count(Err(()))), (Ok(Ok(3_005_288)), Ok(Err(()))));
}
