//! The readers of one form with nothing but white space round it.

use crate::texts::{LINE, rows};
use boardray_core::Error::{self, Cell, RowCount, RowLength, Syntax};
use boardray_core::othello::Color::{Black, White};
use boardray_core::othello::START;
use boardray_core::text::{parse_fen, parse_line};

#[test]
fn one_line_has_its_side_and_nothing_else() {
    let read = |text: String| parse_line(text.as_bytes()).map_err(Error::from);
    for (rest, side) in [("", None), (" -", None), ("X", Some(Black)), ("\twhite\r\n", Some(White))]
    {
        assert_eq!(read(format!("\n {LINE}{rest}")), Ok((START, side)), "{rest}");
    }
    assert_eq!(read(LINE.replace('X', "●").replace('O', "○")), Ok((START, None)));
    for (rest, error) in
        [("-", RowLength), (" Z", Syntax), (" X;", Syntax), (" X f5", Syntax), ("X O", Syntax)]
    {
        assert_eq!(read(format!("{LINE}{rest}")), Err(error), "{rest}");
    }
    assert_eq!(read(format!("board: {LINE}")), Err(Cell));
    assert_eq!(read(rows(".", "")), Err(RowLength));
}

#[test]
fn a_fen_has_its_fields_and_nothing_else() {
    let read = |text: String| parse_fen(text.as_bytes()).map_err(Error::from);
    let (fen, mut board) = ("8/8/8/3R4/8/8/8/8", [b'.'; 64]);
    board[27] = b'R';
    for fields in ["", " b", " w KQkq e3 0 12\n", " w - -", "[Qp] w - - 0 1"] {
        assert_eq!(read(format!(" {fen}{fields}")), Ok(board), "{fields}");
    }
    for rest in [" x", " w - - bm Rd8;", " w - - 0 1 moves d5d8", " w - - 0 1 2", "[x] w"] {
        assert_eq!(read(format!("{fen}{rest}")), Err(Syntax), "{rest}");
    }
    assert_eq!(read(format!("fen {fen}")), Err(Cell));
    assert_eq!(read(fen[2..].into()), Err(RowCount));
}
