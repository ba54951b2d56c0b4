//! Boards as SVG pictures.
//!
//! A picture is ASCII, comes in pieces, and is at most [`CAPACITY`] bytes less one. It has no
//! script, style sheet or `id`, so any number of them can stand in one page, and its pieces are
//! shapes that need no font. An unseen `rect` lies over each square, with its name as `data-square`,
//! so that is the target of any click on it.

use super::{Notation, Text};
#[cfg(doc)]
use crate::board::Error;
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
/// [`Error::Cell`] if a cell is not one of the game's. Nothing is written then.
pub fn draw(
    game: Notation,
    board: &Board,
    marks: Bitboard,
    mut write: impl FnMut(&str),
) -> Result<()> {
    game.check(board)?;
    let mut pen = Pen(&mut write);
    pen.board(game, board, marks);
    pen.finish(game, &[]);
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
/// [`Error::Cell`] if a cell is not `.`, `B` or `W`. Nothing is written then.
pub fn explain(
    board: &Board,
    square: Square,
    color: Color,
    mut write: impl FnMut(&str),
) -> Result<()> {
    let why = othello::explain_move(board, square, color)?;
    let mut pen = Pen(&mut write);
    pen.board(Notation::Othello, board, why.flips);
    let [x, y] = centre((square.row(), square.col()));
    for line in why.lines.iter().filter(is_drawn) {
        let [end_x, end_y] = centre(line.end);
        pen.put(
            if line.verdict == Verdict::Good { GOOD_LINE } else { SPOILT_LINE },
            [x, y, end_x, end_y, end_x, end_y],
        );
    }
    if board[square.index()] == FREE {
        pen.put(r##"<circle cx="%" cy="%" r="10" stroke="#fc3" stroke-width="2" "##, [x, y]);
        pen.put(fill(color == Color::White), []);
    }
    pen.finish(Notation::Othello, &why.lines);
    Ok(())
}

fn is_drawn(line: &&Line) -> bool {
    line.verdict != Verdict::EdgeFirst
}

// A square is 40 wide, and the labels take 20 on the left and at the top.
const HEAD: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="346" height="346" viewBox="0 0 346 346" role="img" stroke-linecap="round" stroke-linejoin="round">
<rect width="346" height="346" rx="4" fill="#2b2b2b"/>
"##;
const LABELS: &str =
    r##"<g fill="#eee" font-family="sans-serif" font-size="12" text-anchor="middle">"##;
const DOT: &str = r##"<circle cx="%" cy="%" r="6" fill="#fc3" stroke="#222"/>
"##;
const RING: &str = r##"<circle cx="%" cy="%" r="18" fill="none" stroke="#f80" stroke-width="3"/>
"##;
const DARK_OUTLINE: &str = r##"" stroke="#111" stroke-width="1.5" "##;
const LIGHT_OUTLINE: &str = r##"" stroke="#999" "##;
const GOOD_LINE: &str = r##"<g stroke="#fc3" stroke-width="4"><path d="M% %L% %"/><circle cx="%" cy="%" r="3" fill="#fc3"/></g>
"##;
const SPOILT_LINE: &str = r##"<g stroke="#ff8a80" stroke-width="2"><path d="M% %L% %" stroke-dasharray="1 5"/><path d="M% %m-5-5 10 10m0-10-10 10"/></g>
"##;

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

fn centre((row, col): (i32, i32)) -> [usize; 2] {
    [col, row].map(|place| 40 + 40 * (place as usize % 8))
}

struct Pen<'a>(&'a mut dyn FnMut(&str));

impl Pen<'_> {
    /// Writes `pattern`, with the next of `numbers` for each `%`.
    fn put<const N: usize>(&mut self, pattern: &str, numbers: [usize; N]) {
        self.put_from(pattern.as_bytes(), &numbers);
    }

    fn put_from(&mut self, pattern: &[u8], numbers: &[usize]) {
        let mut numbers = numbers.iter();
        for piece in pattern.split(|&byte| byte == b'%') {
            (self.0)(str::from_utf8(piece).unwrap_or_default());
            if let Some(&number) = numbers.next() {
                let mut digits = Text::<8>::EMPTY;
                digits.push_number::<10>(number, 1);
                (self.0)(&digits);
            }
        }
    }

    /// Starts a picture, and leaves it open.
    fn board(&mut self, game: Notation, board: &Board, marks: Bitboard) {
        self.put(HEAD, []);
        self.squares(game);
        self.labels(game);
        for square in Square::ALL {
            let (cell, place) = (board[square.index()], centre((square.row(), square.col())));
            if marks.contains(square) {
                self.put(if cell == FREE { DOT } else { RING }, place);
            }
            match (game, cell) {
                (_, FREE) => {}
                (Notation::Othello, _) => {
                    self.put(r##"<circle cx="%" cy="%" r="16" stroke="#111" "##, place);
                    self.put(fill(cell == Color::White.letter()), []);
                }
                (Notation::Chess, _) => {
                    self.put(r#"<path d="M% %"#, place);
                    self.put(outline(cell), []);
                    let white = cell.is_ascii_uppercase();
                    self.put(if white { DARK_OUTLINE } else { LIGHT_OUTLINE }, []);
                    self.put(fill(white), []);
                }
            }
        }
    }

    /// Lays the named squares over a picture, with the verdicts of `lines` where they end, and closes it.
    fn finish(&mut self, game: Notation, lines: &[Line]) {
        self.put("<g fill=\"none\" pointer-events=\"all\">\n", []);
        for square in Square::ALL {
            let place = (square.row(), square.col());
            self.put(r#"<rect data-square=""#, []);
            self.put_from(&game.square_name(square), &[]);
            self.put(r#"" x="%" y="%" width="40" height="40">"#, centre(place).map(|at| at - 20));
            if let Some(line) = lines.iter().filter(is_drawn).find(|line| line.end == place) {
                self.put("<title>", []);
                self.put(line.verdict.message().to_str().unwrap_or_default(), []);
                self.put("</title>", []);
            }
            self.put("</rect>\n", []);
        }
        self.put("</g></svg>\n", []);
    }

    fn squares(&mut self, game: Notation) {
        match game {
            Notation::Othello => {
                self.put(
                    r##"<path d="M20 20h320v320H20z" fill="#1f7a4d"/><path stroke="#124a2e" d=""##,
                    [],
                );
                (1..8).for_each(|line| self.put("M% 20v320M20 %h320", [20 + 40 * line; 2]));
            }
            Notation::Chess => {
                self.put(
                    r##"<path d="M20 20h320v320H20z" fill="#e9e2cf"/><path fill="#8fa3b3" d=""##,
                    [],
                );
                for dark in Bitboard(0x55aa_55aa_55aa_55aa) {
                    self.put("M% %m-20-20h40v40h-40z", centre((dark.row(), dark.col())));
                }
            }
        }
        self.put("\"/>\n", []);
    }

    fn labels(&mut self, game: Notation) {
        self.put(LABELS, []);
        for diagonal in Bitboard(0x8040_2010_0804_0201) {
            let ([letter, digit], [x, y]) =
                (game.square_name(diagonal), centre((diagonal.row(), diagonal.col())));
            for (name, place) in [(letter, [x, 14]), (digit, [10, y + 4])] {
                self.put(r#"<text x="%" y="%">"#, place);
                self.put_from(&[name], &[]);
                self.put("</text>", []);
            }
        }
        self.put("</g>\n", []);
    }
}
