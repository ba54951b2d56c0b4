use crate::collections::wthor;
use crate::questions::{START, ask};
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

#[test]
fn bytes_that_are_not_utf_8_pass_through() {
    let folder = Folder::with(&[("a", &SHIFT_JIS)]);
    let line =
        "boardray othello a convert --to ggf -o b && boardray othello b convert --to pgn -o b";
    folder.run(line).says(0, &[]);
    assert_eq!(std::fs::read(folder.path("b")).unwrap(), SHIFT_JIS);
}

#[test]
fn comments_and_variations_are_carried() {
    let game = "[Black \"Ann\"]\n1. f5 {as ever} d6 (1... f6) 2. c3 *\n";
    let same = ask("othello - convert --to pgn", game);
    same.says(0, &["f5 {as ever}", "d6 (1... f6)"]);
    assert_eq!(same.err, "");
    ask("othello - convert --to ggf", game).says(0, &["as ever"]);
    let cut = ask("othello - convert --to pgn --ply 1", game);
    cut.says(0, &["f5 {as ever}"]);
    assert!(!cut.out.contains("f6") && cut.err.is_empty(), "{cut:?}");
}

#[test]
fn what_is_left_out_is_counted_and_keeps_an_input_in_its_place() {
    let scored = format!("{START} X; D3:+0;\n{START} X;\n");
    let cases: [(&[u8], _, _); 5] = [
        (b"[Black \"Ann\"] [White \"Bob\"]\n1. f5 {best} *\n", "lines", "2 tags, 1 note"),
        (b"[Black \"Ann\"]\n1. d3 c5 (1... c3) *\n", "pgn --normalize", "1 note"),
        (b"# Club night\nf5d6 1-0\n# After tea\nf5f6 0-1\n", "pgn", "2 comment lines"),
        (scored.as_bytes(), "lines", "1 note"),
        (b"[Black \"\x8d\"]\n1. f5 *\n", "pgn --encoding sjis", "1 undecodable character"),
    ];
    for (content, to, count) in cases {
        let folder = Folder::with(&[("a", &content)]);
        let outcome = folder.run(&format!("boardray othello a convert --to {to} -o b"));
        assert_eq!((outcome.code, outcome.err), (Some(0), format!("left out: {count}\n")));
        folder
            .run(&format!("boardray othello a convert --to {to} -o a"))
            .says(1, &["left as it was"]);
        assert_eq!(std::fs::read(folder.path("a")).unwrap(), content);
    }
}

#[test]
fn a_format_can_be_named() {
    let text = "f5 d6\nc4 e3\n";
    assert_eq!(ask("othello - convert --to lines --from lines", text).out, "f5d6\nc4e3\n");
    assert_eq!(ask("othello - convert --to lines --from PGN", "f5 d6\nc3 d3\n").out, "f5d6c3d3\n");
    assert_eq!(ask("othello - replay --from wthor", text).code, Some(1));
    ask("othello - replay --from docx", text)
        .says(2, &["lines, pgn, ggf, wthor, table, json, positions"]);
    ask("othello - replay --from wthor --encoding sjis --player 200", wthor(&[[200, 1]]))
        .says(0, &["(200 - 1)"]);
}

#[test]
fn a_text_with_no_record_is_an_error() {
    for question in ["replay", "replay --json", "convert --to pgn", "openings"] {
        let outcome = ask(&format!("othello - {question}"), "{\"title\": \"Club night\"}\n");
        outcome.says(1, &["standard input"]);
        assert_eq!(outcome.out, "");
    }
}
