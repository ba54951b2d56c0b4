//! What a conversion carries over, and what it counts as lost.

use crate::known::{read, tags};
use boardray_core::text::games::{
    Format, Lost, Note, NoteKind, Reader, parse_game, parse_record, write_annotated,
};
use fastrand::Rng;

fn notes(text: &[u8]) -> Vec<String> {
    let record = parse_record(text).unwrap_or_else(|error| panic!("{error}"));
    record.notes().map(|note| format!("{} {:?} {}", note.played, note.kind, note.text)).collect()
}

fn converted(text: &[u8], format: Format) -> (Vec<u8>, Lost) {
    let (record, mut written) = (parse_record(text).unwrap(), Vec::new());
    let sink = |piece: &[u8]| written.extend(piece);
    let lost = write_annotated(&record.value, record.tags(), record.notes(), format, sink);
    (written, lost.unwrap())
}

const PGN: &[u8] = b"{top}\n[Round \"2\"]\n1. f5! {[%eval -1.5]} {[%emt 0.2]} d6 (1... f6 {or} 2. e6) ; a } b\n2. c3 * {end}";

#[test]
fn each_format_gives_its_notes_with_their_moves() {
    let expected = [
        "0 Comment top",
        "1 Glyph !",
        "1 Evaluation -1.5",
        "1 Time 0.2",
        "2 Variation 1... f6 {or} 2. e6",
        "2 Comment a } b",
        "3 Comment end",
    ];
    assert_eq!(notes(PGN), expected);
    let ggf = b"(;GM[Othello]CO[a tag]B[f5/-1.5/0.2]CO[good]W[d6//3];)";
    assert_eq!(notes(ggf), ["1 Evaluation -1.5", "1 Time 0.2", "1 Comment good", "2 Time 3"]);
    assert_eq!(
        notes(b"17,\"Ann Lee\",f5 {x} d6,40-24"),
        ["0 Comment 17", "0 Comment Ann Lee", "1 Comment x"]
    );
    assert_eq!(notes(b"f5d6 {x} 40-24"), ["2 Comment x"]);
    assert_eq!(notes(b"f5d6 the tiger"), ["0 Comment the tiger"]);
    assert_eq!(notes(b",name,moves\n17,Ann,f5\n"), ["0 Comment 17"]);
    assert!(notes(b"f5d6 40-24").is_empty() && notes(b"[Date \"????\"] 1. f5 *").is_empty());
}

#[test]
fn notes_go_where_the_format_has_a_place_and_are_counted_where_it_has_none() {
    let (pgn, lost) = converted(PGN, Format::Pgn);
    let moves = "{top} 1. f5 $1 {[%eval -1.5]} {[%emt 0.2]} d6 (1... f6 {or} 2. e6) {a \\u007D b} 2. c3 {end} *\n\n";
    assert!(pgn.ends_with(moves.as_bytes()) && lost == Lost::default(), "{}", pgn.escape_ascii());
    let (ggf, _) =
        converted(b"1. f5 {[%eval -1.5]} {[%emt 0.2]} {good} d6 {[%emt 3]}", Format::Ggf);
    assert!(ggf.ends_with(b"*]B[f5/-1.5/0.2]CO[good]W[d6//3];)\n"), "{}", ggf.escape_ascii());
    assert_eq!(converted(PGN, Format::Lines), (b"f5d6c3\n".into(), Lost { tags: 1, notes: 7 }));
}

#[test]
fn no_note_changes_the_game_that_it_is_written_in() {
    let (rng, game) = (&mut Rng::with_seed(16), parse_game(b"f5d6c3 40-24").unwrap());
    let pieces = [
        "{", "}", "(", ")", "[", "]", ";", "\n", "\\", "\"", "[A \"", "1. ", "d3", "*", "$1", "/",
        "(;B[", "tag a=", "\u{1b}", "x",
    ];
    let kinds = [
        NoteKind::Comment,
        NoteKind::Variation,
        NoteKind::Glyph,
        NoteKind::Evaluation,
        NoteKind::Time,
    ];
    for format in [Format::Pgn, Format::Ggf].repeat(1000) {
        let text: String = (0..rng.usize(1..5)).map(|_| rng.choice(pieces).unwrap()).collect();
        let note = Note {
            played: rng.usize(..4),
            kind: rng.choice(kinds).unwrap(),
            text: text.as_bytes().into(),
        };
        let mut file = Vec::new();
        write_annotated(&game, [], [note], format, |piece| file.extend(piece)).unwrap();
        let found: Vec<_> = read(file.repeat(2))
            .into_iter()
            .map(|it| it.map(|read| (read.value, read.tags)))
            .collect();
        assert_eq!(found, vec![Ok((game, vec![])); 2], "{}", file.escape_ascii());
        assert!(notes(&file).len() == 1 && !file.contains(&0x1b), "{}", file.escape_ascii());
    }
}

#[test]
fn a_name_in_another_encoding_keeps_its_bytes_and_its_game() {
    // In Shift-JIS these characters end in `\` and `]`.
    for name in [&b"\x95\x5c"[..], b"\x97\x5d", b"\x95\x5c\x97\x5d\x93\x63", b"Andr\xe9"] {
        let pgn = [b"[Black \"", name, b"\"]\n1. f5 *"].concat();
        let ggf = [b"(;GM[Othello]PB[", name, b"]B[f5];)"].concat();
        let written = [Format::Pgn, Format::Ggf].map(|format| converted(&pgn, format).0);
        for text in [&pgn, &ggf].into_iter().chain(&written) {
            let record = parse_record(text).unwrap();
            let bytes: Vec<_> = record.tags().get("Black").unwrap().bytes().collect();
            assert_eq!((&bytes[..], record.value.moves().len()), (name, 1));
        }
    }
}

#[test]
fn ggf_has_only_the_properties_that_nboard_takes() {
    let (ggf, _) = converted(
        b"[Event \"a\"] [Round \"2\"] [ZZ \"z\"] [Black \"Ann\"] f5 {x} 1-0",
        Format::Ggf,
    );
    let known = "GM PC DT PB PW RB RW TI TB TW TY BO B W RE CO KB KW KM";
    for property in String::from_utf8(ggf).unwrap()[2..].split(']').filter(|it| it.contains('[')) {
        assert!(
            known.split(' ').any(|name| property.starts_with(&format!("{name}["))),
            "{property}"
        );
    }
}

#[test]
fn what_release_1_1_wrote_reads_whole() {
    let start = format!("OX{}OX{} O", "-".repeat(14), "-".repeat(46));
    let game = parse_game(format!("{start} c1c3 1-0").as_bytes()).unwrap();
    let pgn = "[Event \"a\\u000Ab\"]\n[Round \"2\"]\n[Result \"1-0\"]\n[SetUp \"1\"]\n\
        [FEN \"8/8/8/8/8/Pp6/8/Pp6 w - - 0 1\"]\n\n1... c1 2. pass c3 1-0\n\n";
    let ggf = format!(
        "(;GM[Othello]EV[a\\u000Ab]XT[Round=2]RE[?]XT[Result=1-0]TY[8]BO[8 O*------ -------- O*------{} O]W[c1]B[pa]W[c3];)\n",
        " --------".repeat(5)
    );
    for file in [pgn, &ggf] {
        let record = read(file).remove(0).unwrap();
        assert_eq!((record.value, record.tags), (game, tags([("Event", "a\nb"), ("Round", "2")])));
    }
    let lengths = |file: String| {
        read(file).into_iter().map(|it| it.unwrap().value.moves().len()).collect::<Vec<_>>()
    };
    assert_eq!(lengths(format!("{start}\nf5d6\n")), [0, 2]);
    assert_eq!(lengths(format!("*\n{start} 30-21\nf5 10-5\n")), [0, 0, 1]);
}

#[test]
fn comments_between_records_are_counted() {
    let (mut reader, mut file) =
        (Reader::games(), &b"Club games\n# one\nf5d6\n\n% two\nf5f6\n"[..]);
    while reader.read(&mut file, true).is_some() {}
    assert_eq!(reader.comments(), 3);
}

#[test]
fn the_head_of_a_game_has_all_its_tags() {
    use boardray_core::text::games::Tags;
    for text in ["[A \"a\"] [B \"b\"] f5 {x} *", "[A \"a\"] {x} [B \"b\"] f5 *"] {
        let record = parse_record(text.as_bytes()).unwrap();
        let names = Tags::of_pgn_head(record.pgn_head().unwrap()).map(|tag| tag.name.to_string());
        assert!(names.eq(["A", "B"]), "{text}");
    }
}
