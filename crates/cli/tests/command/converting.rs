use crate::collections::wthor;
use crate::running::Folder;

/// A game of 高梨, whose name is 8d 82 97 9c in Shift-JIS.
const SHIFT_JIS: &[u8] = b"[Black \"\x8d\x82\x97\x9c\"]\n[Result \"*\"]\n\n1. f5 *\n\n";

#[test]
fn text_is_decoded_as_the_user_says() {
    let wide: Vec<_> = "\u{feff}f5 d6".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder =
        Folder::with(&[("a.pgn", &SHIFT_JIS), ("b.wtb", &wthor(&[[200, 1]])), ("c.txt", &wide)]);
    folder
        .run("boardray othello a.pgn b.wtb convert --to pgn --encoding Shift_JIS")
        .says(0, &["[Black \"高梨\"]", "[BlackId \"200\"]"]);
    folder.run("boardray othello a.pgn replay --player 高梨 --encoding sjis").says(0, &["1: "]);
    folder.run("boardray othello c.txt replay").says(0, &["Black 3, White 3"]);
}
