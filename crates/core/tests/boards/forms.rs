//! Each form of a board, whole and damaged.

use crate::texts::{LINE, drawn, edit, has_disc, names, reads, refused, rows};
use boardray_core::Error::{self, *};
use boardray_core::othello::{Color, START};
use boardray_core::text::{parse_chess, parse_othello};

const FEN: &str = "8/8/8/3R4/8/8/8/8";

#[track_caller]
fn says(text: &str, words: &str) {
    let error = parse_othello(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(error.contains(words).then_some(words).ok_or(&error), Ok(words), "\n{text}");
}

/// The number of pieces, or the error.
#[track_caller]
fn chess(text: &str, expected: Result<usize, Error>) {
    let pieces = |board: [u8; 64]| board.iter().filter(|&&cell| cell != b'.').count();
    assert_eq!(parse_chess(text.as_bytes()).map(pieces).map_err(Error::from), expected, "\n{text}");
}

#[test]
fn one_line_spells_each_color_in_one_way() {
    for (usual, letters) in [('X', "BbXx*"), ('O', "WwOo")] {
        for (one, other) in letters.chars().flat_map(|one| letters.chars().map(move |it| (one, it)))
        {
            let line = LINE.replace(usual, "?").replacen('?', &one.to_string(), 1);
            let line = line.replace('?', &other.to_string());
            if one == other {
                reads(&line);
            } else {
                refused(&line, Ambiguous, 1);
                refused(&line.replacen('-', &one.to_string(), 1), Ambiguous, 1);
                refused(&format!("{}{other}", one.to_string().repeat(63)), Ambiguous, 1);
            }
        }
    }
    refused(&LINE.replacen("--", "xo", 1), Ambiguous, 1);
    refused(&LINE.replacen("--", "B*", 1), Ambiguous, 1);
}

#[test]
fn a_second_board_is_refused_unless_it_is_the_line_of_a_drawing() {
    let plain = rows(".", "");
    reads(&format!("{LINE}\n{plain}\n{LINE}"));
    refused(&format!("{}\n{plain}\n{LINE}", LINE.replacen('-', "X", 1)), RowCount, 10);
    refused(&format!("{LINE} X; {LINE}"), RowCount, 1);
    refused(&format!("{}\n{LINE}", &LINE[1..]), RowLength, 1);
    refused(&format!("{}\n{LINE}", LINE.replacen('-', "?", 1)), Cell, 1);
    for second in [FEN, "8/8/8/8/8/8/8/8", "8/8/8/8/8/8/8/8 w", &"p".repeat(64)] {
        chess(&format!("{FEN} w {second}"), Err(RowCount));
        chess(&format!("{FEN} w - - {second}"), Err(RowCount));
        chess(&format!("{FEN} w - -\n{second}"), Err(RowCount));
    }
}

#[test]
fn a_fen_has_eight_whole_rows() {
    chess("8/8/8/3R4/8/8/8/7 w", Err(RowLength));
    chess("8/8/8/3R4/8/8/8/9 w", Err(RowLength));
    chess("8/8/8/3R5/7/8/8/8 w", Err(RowLength));
    chess("8/8/8/3R4/8/8/8/44 w", Err(Digits));
    chess("8/8/8/3R4/8/8/8/~8 w", Err(Cell));
    chess(&format!("{FEN}/pppppppp w"), Err(RowCount));
    chess(&format!("{FEN}/Qpp w"), Ok(1));
    refused(&rows(".", "").replace('\n', "/").replacen('X', "X~", 1), Cell, 1);
    chess("7/8/8/8/8/8/8/8R w", Err(RowLength));
    chess("8/8/8/8/8/8/3R3pp7 w", Err(RowLength));
    chess(&format!("8/8/8/8/x w\n{FEN} w"), Err(Cell));
}

#[test]
fn paths_scores_and_operations_beside_a_fen_are_notes() {
    for note in
        ["games/8/third", "sets/8", "8/x w", "set/a/8 was easy", "3p4/~", "3p/8", "a/b/c/d/e/f/g/h"]
    {
        chess(&format!("{note}\n{FEN} w"), Ok(1));
    }
    chess(&format!("{FEN} w - - c0 \"Zoë 8/8/8/8/8/8/8/8\"; "), Ok(1));
    chess(&format!("{FEN} w - - c0 {};", "x".repeat(65_536)), Err(TextTooLong));
    chess(&format!("sets/a/8 b\n{FEN} w"), Ok(1));
}

#[test]
fn a_fen_is_taken_from_an_address_but_not_from_a_comment() {
    chess(&format!("https://example.org/board//{FEN}"), Ok(1));
    chess(&format!("// was ?fen={FEN}+w"), Err(NoBoard));
}

#[test]
fn rows_may_be_quoted_escaped_or_parted_by_comments() {
    let plain = rows(".", "");
    reads(&plain.replace('\n', "\\n"));
    reads(&plain.replace('\n', "\\r\\n"));
    reads(&rows(".", " ").replace('\n', "\\n"));
    reads(&rows(".", " ").replace('\n', "\\r"));
    reads(&plain.replace('X', "Ｘ").replace('O', "Ｏ"));
    reads(&drawn(".", " ", |_, row| format!("> {row}")));
    for comment in ["// ........", "# a note", "# the rest"] {
        reads(&edit(&plain, 4, &format!("@\n{comment}")));
        reads(&edit(&rows(".", " "), 4, &format!("@\n{comment}")));
    }
    reads(&edit(&rows(".", " "), 4, "@ # the middle"));
    for quotes in ["\"\"\"", "'''"] {
        reads(&format!("read({quotes}{plain}{quotes})"));
    }
    reads(&format!("read({plain}\"\"\")"));
    refused(&plain.replace('\n', "\\r\\n").replacen("\\r", "\\rX", 1), RowLength, 1);
}

#[test]
fn rows_after_words_are_rows_where_they_are_in_line() {
    let plain = rows(".", "");
    reads(&drawn(".", "", |_, row| format!("row {row}")));
    reads(&format!("board {}", plain.replace('\n', " ")));
    reads(&format!("Loading ........\n{plain}"));
    reads(&format!("Loading ........ finished\n{plain}"));
    reads(&drawn(".", "", |_, row| format!("- {row}")));
    reads(&drawn(".", ", ", |_, row| format!("- [{row}]")));
    reads(&edit(&plain, 2, "2. @"));
    reads(&format!("{} A note .?.?.?.?", plain.replace('\n', " ")));
    reads(&format!("(board {})", plain.replace('\n', " ")));
    reads(&format!("{plain}\n12 ........"));
}

#[test]
fn what_stands_beside_a_row_is_a_note_or_a_spare_cell() {
    let (plain, spaced) = (rows(".", ""), rows(".", " "));
    for line in ["@ -- a note", "@ 9 discs", "@ : X", "@ Bob"] {
        reads(&edit(&plain, 2, line));
    }
    reads(&edit(&spaced, 2, "@|a"));
    for line in ["@ O", "O @", "@ O X", "@ ..", "@ --", "@ .. a note", ".. @"] {
        refused(&edit(&plain, 2, line), RowLength, 2);
    }
    for line in ["XO @", ". . . . . . .   X Ann", ". . . . . . . X to move", ". . . . . . . X: Ann"]
    {
        refused(&edit(&spaced, 2, line), RowLength, 2);
    }
    refused(&edit(&rows(".", ","), 2, "@,?"), Cell, 2);
    refused(&edit(&plain, 8, "@ ."), RowLength, 8);
    names(&edit(&plain, 8, "@ O"), Some(Color::White));
    chess(&edit(&plain.replace(['O', 'X'], "p"), 8, "@ b"), Err(RowLength));
    refused(&edit(&rows(".", ","), 2, ".\t.,.,.,.,.,.,.,?"), Cell, 2);
    let tabbed = edit(&rows(".", "\t"), 2, ".\t.\t.\t.\t.\t.\t.\tX\tto\tmove");
    assert_eq!(parse_othello(tabbed.as_bytes()).map(|it| (it.0[15], it.1)), Ok((b'B', None)));
    says(&drawn(".", ",", |_, row| format!("{row},.")), "row 1 has 9 cells");
}

#[test]
fn labels_stand_on_either_side_and_must_be_in_order() {
    let plain = rows(".", "");
    reads(&drawn(".", "", |number, row| format!("{row}{number}")));
    reads(&drawn(".", " ", |number, row| format!("{row}{number}")));
    reads(&drawn(".", "", |number, row| format!("{number} {row}")).replace('\n', " "));
    reads(&drawn(".", "", |_, row| format!("R5: {row}")));
    refused(&drawn(".", "", |number, row| format!("{row}{}", 9 - number)), Labels, 1);
    refused(&drawn(".", "", |number, row| format!("R{}: {row} ply12", 9 - number)), Labels, 1);
    let keyed =
        |first: usize| drawn("-", "", |it, row| format!("'row{}': '{row}'", first.abs_diff(it)));
    reads(&keyed(0).replace('\n', ", "));
    refused(&keyed(9).replace('\n', ", "), Labels, 1);
    refused(&drawn(".", "|", |it, row| format!("|**{}**|{row}|", &"-ABCDEFGH"[it..=it])), Cell, 1);
    refused(&edit(&plain, 2, "@ 5   a note"), Labels, 2);
    refused(&edit(&plain, 2, "@ 5, a note"), Labels, 2);
    reads(&drawn(".", "", |number, row| format!("{number}   {row}")).replace('\n', " "));
    reads(&drawn(".", " ", |number, row| format!("{number}> {row}")));
    reads(&drawn(".", " ", |number, row| format!("({row} {number})")));
    refused(&drawn(".", " ", |number, row| format!("({row} {})", 9 - number)), Labels, 1);
    let labelled = drawn(".", " ", |number, row| format!("{number} {row} {number}"));
    refused(&edit(&labelled, 6, "6 . . . . . . . . . . . . . . . . 7"), RowLength, 6);
    refused(&edit(&rows(".", " "), 2, "(@ 5)"), Labels, 2);
}

#[test]
fn a_line_next_to_the_rows_is_a_caption_or_a_damaged_row() {
    let plain = rows(".", "");
    for line in ["Testing.", "B.W", "Xx.", "X·O", "X:", "X.1.2.3"] {
        reads(&format!("{line}\n{plain}"));
    }
    reads(&format!("{plain}\nTesting."));
    reads(&format!("{plain}\nA note\n.?.?.?.?"));
    refused(&format!("{plain}\n.?.?.?.?"), RowCount, 9);
    refused(&format!("{}\n···", rows("·", "")), RowCount, 9);
    refused(&format!("A title\n{}", edit(&plain, 2, ".......")), RowLength, 3);
    refused(&format!("A title\n{}", edit(&plain, 4, "a note")), RowCount, 4);
    refused(&format!("A.title\n{}", edit(&plain, 8, "")), RowCount, 8);
    refused(&edit(&plain, 4, "...?X...").replace('\n', " "), Cell, 1);
    refused(&format!("B-W\n{}", edit(&plain, 3, "...?....")), Cell, 4);
    refused(&format!("XXX\n{}", edit(&plain, 8, "")), RowCount, 8);
    assert!(parse_othello(edit(&plain, 2, "- .......").as_bytes()).is_err());
    refused(&edit(&plain, 1, "@\n- ......."), RowLength, 2);
    refused(&format!("B.W\n{plain}\n........"), RowCount, 10);
    assert!(parse_othello(edit(&plain, 4, "... - X...").as_bytes()).is_err());
    reads(&format!("(X, O) ...\n{plain}"));
    reads(&format!("I had typed ...?X...\n{plain}"));
    reads(&format!("{plain}\nX --------"));
    refused(&format!("{}\n        .?.?.?.?", rows(" ", "")), RowCount, 9);
}

#[test]
fn eight_cells_that_blanks_split_are_a_damaged_row() {
    let plain = rows(".", "");
    for line in [
        "...X ....",
        "XXXX ....",
        "....... X",
        ". ..X....",
        "...X .... 9",
        "... X ....",
        "..X ..O ..",
        ".. .. XO ..",
    ] {
        refused(&format!("{plain}\n{line}"), RowCount, 9);
    }
    for line in ["--- XO---", "---- -XO-", "---X ----"] {
        refused(&format!("{}\n{line}", rows("-", "")), RowCount, 9);
    }
    refused(&format!("...X ....\n{plain}"), RowLength, 1);
    says(&format!("....... X\n{plain}"), "not parted evenly");
    refused("Loading ........", RowCount, 1);
    for caption in ["XXXX OOOO", "...X wins", "...X .... and so on", "---- ----", "BOB. .BOB"] {
        reads(&format!("{plain}\n{caption}"));
    }
}

#[test]
fn a_run_of_cells_is_blamed_as_a_row_or_a_board_by_its_length() {
    says(&format!("{}\n{}", &LINE[..36], &LINE[36..]), "row 1 has 36 cells");
    says(&format!("{}\n{}", &LINE[..37], &LINE[37..]), "the line has 37 cells");
}

#[test]
fn a_record_with_moves_is_refused_whichever_side_starts() {
    refused("[FEN \"8/8/8/3ppp2/3Pp3/8/8/8\"] d6", Ambiguous, 1);
}

#[test]
fn dashes_are_rows_only_where_the_other_rows_show_it() {
    let (dots, dashes) = (rows(".", ""), rows("-", ""));
    reads(&edit(&dots, 4, "@\n-------"));
    reads(&edit(&dashes, 4, "@\n------------"));
    reads(&edit(&dots, 1, "-------- 1"));
    reads(&edit(&dots, 1, "1 --------"));
    reads(&format!("+--------+\n{dashes}"));
    let table = drawn("-", "|", |_, row| format!("|{row}|"));
    reads(&format!("A title\n| | | | | | | | |\n|-|-|-|-|-|-|-|-|\n{table}"));
    let empty = format!("board: {}", "-".repeat(64));
    assert_eq!(parse_othello(empty.as_bytes()), Ok(([b'.'; 64], None)));
    reads(&format!("{}\n{dots}", "-".repeat(64)));
    reads(&edit(&dots, 1, "1--------"));
    reads(&format!("{}\n--------", drawn("-", "", |number, row| format!("{number} {row}"))));
}

#[test]
fn every_item_of_a_list_counts() {
    let lists = drawn(".", "','", |_, row| format!("['{row}'],"));
    let strings = drawn(".", "", |_, row| format!("'{row}',"));
    for ninth in ["[]", "''", "null"] {
        refused(&format!("[{lists}\n{ninth}]"), RowCount, 9);
    }
    refused(&format!("[[],\n{lists}]"), RowLength, 1);
    refused(&format!("[{}]", edit(&lists, 3, "[],")), RowLength, 3);
    refused(
        &format!("[{}]", edit(&lists, 3, "['.','.','.','.','.','.','.','.',[]],")),
        RowLength,
        3,
    );
    refused(
        &format!("[{}]", edit(&lists, 3, "['.','.','.','.','.','.','.','.',\n[]],")),
        RowLength,
        4,
    );
    refused(&format!("[\n{}]", edit(&strings, 3, "@ '',")), RowLength, 4);
    reads(&format!("[comments] (1 2 3 4 5 6 7 9)\n[{strings}]"));
    refused(
        &edit(&drawn(".", ", ", |_, row| format!("[{row}]")), 7, "[., ., ., ., ., . ., .]"),
        RowLength,
        7,
    );
    says(&format!("[{}]", edit(&lists, 3, "[. . . . . . . . [. .]],")), "a list stands among");
    refused(&format!("[{strings}\n'note']").replace('\'', "\\\""), RowCount, 9);
    has_disc(&format!("[{}]", edit(&strings, 2, "'Ｘ.......',")), 8, None);
}

#[test]
fn blanks_in_a_list_are_free_cells() {
    let strings = drawn(" ", "", |_, row| format!("'{row}',"));
    reads(&format!("[{strings}]"));
    let cut = drawn("", "','", |_, row| format!("['{row}'],"));
    refused(&format!("[{}", &cut[..cut.len() - 3]), RowLength, 8);
    reads(&format!("[\n{}]", drawn(" ", "','", |_, row| format!("[\n'{row}'],"))));
    reads(&format!("[{}]", drawn("", "', '", |_, row| format!("['{row}'],"))));
    reads(&format!("[{}]", drawn(".", r#"\",\""#, |_, row| format!(r#"[\"{row}\"],"#))));
    refused(&format!("[{}]", edit(&strings, 4, "'...OX...',")), Ambiguous, 1);
    reads(&format!("[{}]", drawn(" ", "' '", |_, row| format!("['{row}']"))));
    chess(&format!("['R       ', {}]", "'        ', ".repeat(7)), Ok(1));
    reads(&format!("[{}]", drawn(" ", "','", |_, row| format!("'{row}',"))));
}

#[test]
fn sixty_four_cells_wrap_anywhere_unless_their_lines_or_separators_are_rows() {
    let wrapped = |lengths: &[usize], between: &str| {
        let mut cells = LINE.chars().map(|cell| cell.to_string().replace('-', "."));
        let line = |&length| cells.by_ref().take(length).collect::<Vec<_>>().join(" ");
        format!("[{}]", lengths.iter().map(line).collect::<Vec<_>>().join(between))
    };
    reads(&wrapped(&[8, 20, 20, 16], "\n"));
    reads(&wrapped(&[9, 7, 9, 7, 9, 7, 9, 7], "\n"));
    refused(&wrapped(&[8, 8, 7, 9, 8, 8, 8, 8], "\n"), RowLength, 3);
    refused(&wrapped(&[9, 7, 8, 7, 9, 7, 9, 8], "\n"), RowLength, 1);
    refused(&wrapped(&[8, 8, 7, 8, 8, 8, 8, 8], "\n"), RowLength, 3);
    refused(&wrapped(&[8, 8, 7, 9, 8, 8, 8, 8], "; "), RowLength, 1);
    let commas = drawn(".", ", ", |_, row| format!("{row},"));
    refused(&format!("[{}]", edit(&commas, 8, "., ., ., ., ., ., . .")), RowLength, 8);
}

#[test]
fn a_blank_is_a_free_cell_between_separators() {
    let table = drawn(" ", " | ", |_, row| format!("| {row} |"));
    reads(&edit(&table, 4, "@\n"));
    reads(&edit(&table, 4, "@ a note"));
    reads(&edit(&table, 4, "| . | . | . | O | X | . | . | . |"));
    reads(&drawn("", "\",\"", |_, row| format!("\"{row}\"")));
    refused(&edit(&table, 6, "|   |  |   |   |   |   |   |   |"), Ambiguous, 6);
    refused(&edit(&table, 8, "@\n| X |   |   |   |   |   |   |   |"), RowCount, 9);
    refused(&edit(&table, 8, ""), RowCount, 7);
    refused(&edit(&table, 5, "@\na note"), RowCount, 5);

    let empty = table.replace(['O', 'X'], " ");
    assert_eq!(parse_othello(empty.as_bytes()), Ok(([b'.'; 64], None)));
    let top_row = edit(&",,,,,,,\n".repeat(8), 1, "p,p,p,p,p,p,p,p");
    chess(&top_row, Ok(8));

    let (header, rule) = ("|   ".repeat(8) + "|", "|---".repeat(8) + "|");
    reads(&format!("{header}\n{rule}\n{table}"));
    reads(&format!("{}\n{header}", drawn(".", " | ", |_, row| format!("| {row} |"))));
    reads(&format!("{LINE}\n| b | y |   |   |   |   |   |   |"));
    reads(&rows(" ", " | "));
    reads(&edit(&drawn(" ", "|", |_, row| format!("|{row}|")), 4, "@\n|-|-|-|-|-|-|-|-|"));
    refused(&format!("{}\nX,,,,,,,", rows("", ",")), RowCount, 9);
    reads(&format!("{LINE}\n{}", ",,,,,,,\n".repeat(8)));

    let full = drawn("X", " | ", |_, row| format!("| {row} |"));
    let discs = START.map(|cell| if cell == b'W' { cell } else { b'B' });
    assert_eq!(parse_othello(format!("{header}\n{full}").as_bytes()), Ok((discs, None)));
    refused(&edit(&rows("X", ","), 3, "X,X,,X,X,X,X,X"), Ambiguous, 3);
}

#[test]
fn a_lone_bracket_or_quote_is_no_blank_cell() {
    let table = drawn(" ", " | ", |_, row| format!("| {row} |"));
    reads(&edit(&table, 2, "|[ ]|   |   |   |   |   |   |   |"));
    for text in
        [edit(&table, 2, "| [ |   |   |   |   |   |   |   |"), edit(&rows("", ","), 2, ",,\",,,,,")]
    {
        assert_eq!(parse_othello(text.as_bytes()).ok(), None, "\n{text}");
    }
}

#[test]
fn a_blank_is_a_free_cell_under_labels_in_a_box_or_at_one_width() {
    let boxed = drawn(" ", " ", |_, row| format!("|{row}|"));
    reads(&rows(" ", ""));
    reads(&edit(&boxed, 4, "@a note"));
    reads(&edit(&boxed, 4, "|. . . O X . . .|"));
    refused(&edit(&boxed, 4, "|      O X       |"), RowLength, 4);
    for mark in ['.', ':'] {
        let labelled = drawn(" ", " ", |number, row| format!("{number}{mark} {row}"));
        reads(&format!("   a b c d e f g h\n{labelled}"));
    }
    let both_sides = drawn(" ", " ", |number, row| format!("{number} {row}    {number}"));
    reads(&format!("# a b c d e f g h\n{both_sides}"));
    reads(&format!("  a b c d e f g h\n{}", edit(&both_sides, 4, "4 . . . O X . . .    4")));
    reads(&drawn(" ", " ", |_, row| format!("    |{row}|")));
    reads(&edit(&boxed, 4, "@|"));
    reads(&format!("  |   |   |   |   |   |   |  \n{}", rows(" ", "")));
    reads(&format!("{LINE}\n4      O X      4"));
}

#[test]
fn a_labelled_row_may_lose_its_trailing_blanks_but_not_its_label() {
    let labelled = drawn(" ", " ", |number, row| format!("{number}  {row}").trim_end().into());
    let text = format!("   a b c d e f g h\n{labelled}");
    reads(&text);
    reads(&edit(&text, 2, "@                     12  discs"));
    refused(&edit(&edit(&text, 3, ""), 4, ""), Labels, 5);
    assert_eq!(parse_othello(text.replace("4 ", "49").as_bytes()).ok(), None);
    refused("a b c d e f g h\n1 is the top row", NoBoard, 1);
    refused(&text[..text.find("\n6").unwrap()], RowCount, 6);
    let full = drawn("X", " ", |number, row| format!("{number} {row}"));
    says(&format!("  a b c d e f g h\n{}", edit(&full, 2, "@ X")), "row 2 has 9 cells");
}

#[test]
fn blanks_that_could_hide_a_lost_cell_or_a_second_board_are_refused() {
    for text in [
        edit(&rows(" ", ""), 4, "...OX.. "),
        edit(&rows(" ", ""), 4, "   OX"),
        edit(&rows("_", ","), 4, "_,_,_,O,X,,_,_"),
        edit(&drawn(".", ",", |_, row| format!("{row},")), 4, ".,.,.,O,X, ,.,.,"),
        drawn(" ", "", |_, row| format!("|{row} |")),
        drawn(" ", "", |_, row| format!("|{row}|  |{row}|")),
        edit(&rows(".", ","), 4, ".,.,.,O,X,,.,."),
        edit(&rows(" ", " | "), 6, "_ |   |   |   |   |   |   |  "),
        edit(&drawn("", "\",\"", |_, row| format!("\"{row}\"")), 6, "@_"),
        edit(&rows("", ","), 3, "@\n,,"),
        edit(&rows(" ", " | "), 2, "  |   |   | - |   |   |   |  "),
        edit(&rows(" ", " | "), 2, "@\n|   |   |   |   |   |   |   |   |"),
        edit(&drawn(" ", " | ", |_, row| format!("| {row} |")), 6, "@  6  @"),
        edit(&drawn(" ", " ", |_, row| format!("|{row}|")), 7, "@\n8                    8"),
        edit(
            &drawn(".", " | ", |_, row| format!("| {row} |")),
            4,
            "| . | . | . | O | X |  | . | . |",
        ),
    ] {
        assert_eq!(parse_othello(text.as_bytes()).ok(), None, "\n{text}");
    }
}

#[test]
fn another_size_or_no_board_is_named() {
    let six = "......\n......\n..OX..\n..XO..\n......\n......";
    refused(&format!("{six}\nX"), Format, 1);
    refused(&format!("XO\n{six}"), Format, 2);
    refused(&edit(six, 3, "@\n-----------"), Format, 1);
    refused(&format!("a b c d e f\n{}", six.replace('.', "_")), Format, 1);
    for text in ["Bow", "1234\n5678", "f5d6c3d3c4f4f6f3e6"] {
        refused(text, NoBoard, 1);
    }
    chess("(;GM[Othello]", Err(NoBoard));
    refused(".... .OX. .XO. ....", Format, 1);
    refused(&format!("XO\nXO\n{six}"), Format, 3);
    refused(&format!("XO\n{}", edit(six, 5, " 1......")), Format, 2);
    refused(&format!("XO\n{}", six.replace('.', "-")), Format, 2);
}
