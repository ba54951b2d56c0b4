//! Boards as SVG pictures.
//!
//! A picture is ASCII, comes in pieces, and is at most [`CAPACITY`] bytes less one. It has no
//! script, style sheet or `id`, so any number of them can stand in one page, and its pieces are
//! shapes that need no font. An unseen `rect` lies over each square, with its name as `data-square`,
//! so that is the target of any click on it.

use super::Notation;
use super::buffer::Writer;
use crate::board::{Bitboard, Board, FREE, Result, Square};
use crate::othello::{self, Color, Line, Verdict};

/// A buffer of this size holds any picture, with a NUL after it.
pub const CAPACITY: usize = 32 * 1024;

/// Draws a board, with a dot on each free square of `marks` and a ring round each other one.
///
/// ```
/// use boardray_core::othello::{self, Color, START};
/// use boardray_core::text::{Notation, svg};
///
/// let (moves, mut picture) = (othello::legal_moves(&START, Color::Black)?, String::new());
/// svg::draw(Notation::Othello, &START, moves, |piece| picture += piece)?;
/// assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`](crate::Error::Cell) if a cell is not one of the game's. Nothing is written then.
pub fn draw(game: Notation, board: &Board, marks: Bitboard, write: impl FnMut(&str)) -> Result<()> {
    game.check(board)?;
    picture(game, board, marks, None, &mut { write });
    Ok(())
}

/// Draws why an Othello move is legal or not: the move as a small disc, a ring round each disc that
/// it flips, and a stroke along each line. A good line is solid; a spoilt one is dotted, and ends
/// in a cross. Its last square has its verdict as a tooltip.
///
/// ```
/// use boardray_core::othello::{Color, START};
/// use boardray_core::text::svg;
///
/// let mut picture = String::new();
/// svg::explain(&START, "d3".parse()?, Color::Black, |piece| picture += piece)?;
/// assert_eq!(picture.matches("<title>a good line</title>").count(), 1);
/// # Ok::<(), boardray_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cell`](crate::Error::Cell) if a cell is not `.`, `B` or `W`. Nothing is written then.
pub fn explain(board: &Board, square: Square, color: Color, write: impl FnMut(&str)) -> Result<()> {
    let why = othello::explain_move(board, square, color)?;
    picture(Notation::Othello, board, why.flips, Some((square, color, &why.lines)), &mut { write });
    Ok(())
}

// A square is 40 wide, and the labels take 20 on the left and at the top.
const HEAD: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="346" height="346" viewBox="0 0 346 346" role="img" stroke-linecap="round" stroke-linejoin="round">
<rect width="346" height="346" rx="4" fill="#2b2b2b"/>
"##;
const GREEN: &str = r##"<path d="M20 20h320v320H20z" fill="#1f7a4d"/><path stroke="#124a2e" d=""##;
const WOOD: &str = r##"<path d="M20 20h320v320H20z" fill="#e9e2cf"/><path fill="#8fa3b3" d=""##;
const LABELS: &str =
    r##"<g fill="#eee" font-family="sans-serif" font-size="12" text-anchor="middle">"##;
const DOT: &str = r##"<circle cx="%" cy="%" r="6" fill="#fc3" stroke="#222"/>"##;
const RING: &str = r##"<circle cx="%" cy="%" r="18" fill="none" stroke="#f80" stroke-width="3"/>"##;
const DISC: &str = r##"<circle cx="%" cy="%" r="16" stroke="#111" "##;
const MOVE: &str = r##"<circle cx="%" cy="%" r="10" stroke="#fc3" stroke-width="2" "##;
const DARK_OUTLINE: &str = r##"" stroke="#111" stroke-width="1.5" "##;
const LIGHT_OUTLINE: &str = r##"" stroke="#999" "##;
const GOOD_LINE: &str = r##"<g stroke="#fc3" stroke-width="4"><path d="M% %L% %"/><circle cx="%" cy="%" r="3" fill="#fc3"/></g>"##;
const SPOILT_LINE: &str = r##"<g stroke="#ff8a80" stroke-width="2"><path d="M% %L% %" stroke-dasharray="1 5"/><path d="M% %m-5-5 10 10m0-10-10 10"/></g>"##;

/// The outline of a chess piece, from the centre of its square.
fn outline(piece: u8) -> &'static str {
    match piece.to_ascii_uppercase() {
        b'P' => "m-9 14h18q0-7-6-10l2-4-3-2a5.5 5.5 0 1 0-4 0l-3 2 2 4q-6 3-6 10z",
        b'N' => "m-8 14h20q2-22-11-25l-2-4-2 4q-4 2-10 12l3 4q4-4 9-5q-1 6-7 14z",
        b'B' => {
            "m-11 14h22q0-4-7-5l1-3q7-6-3-16a3 3 0 1 0-4 0q-10 10-3 16l1 3q-7 1-7 5zm11-13v-6m-3 3h6"
        }
        b'R' => "m-11 14h22v-4l-4-3v-11l3-3v-6h-4v3h-4v-3h-4v3h-4v-3h-4v6l3 3v11l-4 3z",
        b'Q' => "m-10 14h20l-1-6 6-16-8 9v-13l-4.5 12-2.5-14-2.5 14-4.5-12v13l-8-9 6 16zm1-6h18",
        _ => {
            "m-10 14h20l-1-6q9-9 2-13q-5-2-9 1v-5h3v-4h-3v-3h-4v3h-3v4h3v5q-4-3-9-1q-7 4 2 13zm1-6h18m-9 0v-9"
        }
    }
}

/// Ends a shape with the fill of a side.
fn fill(white: bool) -> &'static str {
    if white { "fill=\"#fff\"/>\n" } else { "fill=\"#111\"/>\n" }
}

fn centre(square: Square) -> [usize; 2] {
    [square.col(), square.row()].map(|place| 40 + 40 * place as usize)
}

/// Draws a picture from the bottom up: the board, what stands on it, the move that is `explained`,
/// and the named squares.
fn picture(
    game: Notation,
    board: &Board,
    marks: Bitboard,
    explained: Option<(Square, Color, &[Line])>,
    write: &mut dyn FnMut(&str),
) {
    let out = &mut Writer(&mut |piece| write(str::from_utf8(piece).unwrap_or_default()));
    empty_board(out, game);
    for (square, &cell) in Square::ALL.into_iter().zip(board) {
        if marks.contains(square) {
            out.fill(if cell == FREE { DOT } else { RING }, &centre(square)).put("\n");
        }
        if cell != FREE && game == Notation::Othello {
            out.fill(DISC, &centre(square)).put(fill(cell == Color::White.letter()));
        } else if cell != FREE {
            let is_white = cell.is_ascii_uppercase();
            out.fill(r#"<path d="M% %"#, &centre(square)).put(outline(cell));
            out.put(if is_white { DARK_OUTLINE } else { LIGHT_OUTLINE }).put(fill(is_white));
        }
    }
    let mut verdicts = [None; 64];
    if let Some((square, color, lines)) = explained {
        for line in lines.iter().filter(|line| line.verdict != Verdict::EdgeFirst) {
            let end = Square::new(line.end.0, line.end.1).unwrap_or(square);
            let stroke = if line.verdict == Verdict::Good { GOOD_LINE } else { SPOILT_LINE };
            out.fill(stroke, [square, end, end].map(centre).as_flattened()).put("\n");
            verdicts[end.index()] = Some(line.verdict);
        }
        if board[square.index()] == FREE {
            out.fill(MOVE, &centre(square)).put(fill(color == Color::White));
        }
    }
    out.put("<g fill=\"none\" pointer-events=\"all\">\n");
    for (square, verdict) in Square::ALL.into_iter().zip(verdicts) {
        out.put(r#"<rect data-square=""#).put(game.square_name(square));
        out.fill(r#"" x="%" y="%" width="40" height="40">"#, &centre(square).map(|at| at - 20));
        if let Some(verdict) = verdict {
            out.put("<title>").put(verdict.message().to_bytes()).put("</title>");
        }
        out.put("</rect>\n");
    }
    out.put("</g></svg>\n");
}

fn empty_board(out: &mut Writer, game: Notation) {
    out.put(HEAD).put(if game == Notation::Othello { GREEN } else { WOOD });
    if game == Notation::Othello {
        for line in 1..8 {
            out.fill("M% 20v320M20 %h320", &[20 + 40 * line; 2]);
        }
    } else {
        for dark in Bitboard(0x55aa_55aa_55aa_55aa) {
            out.fill("M% %m-20-20h40v40h-40z", &centre(dark));
        }
    }
    out.put("\"/>\n").put(LABELS);
    for diagonal in Bitboard(0x8040_2010_0804_0201) {
        let ([letter, digit], [x, y]) = (game.square_name(diagonal), centre(diagonal));
        out.fill(r#"<text x="%" y="14">"#, &[x]).put([letter]).put("</text>");
        out.fill(r#"<text x="10" y="%">"#, &[y + 4]).put([digit]).put("</text>");
    }
    out.put("</g>\n");
}
