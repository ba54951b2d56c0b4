//! Runs the snippets of the manual. CI runs those of the pages that need more tools than a compiler.

use crate::pages::{blocks, output_of};
use boardray::othello::{Color, START};
use boardray::text::{parse_chess, parse_othello};

#[test]
fn the_readme_program_prints_what_the_readme_says() {
    let blocks = blocks("README.md");
    let kinds: Vec<_> = blocks.iter().map(|block| block.0.as_str()).collect();
    // .ci/steps/readme runs the shell blocks.
    assert_eq!(kinds, ["sh", "c", "sh", "text", "sh", "text", "sh"]);
    assert_eq!(output_of("readme", &blocks[1].1, ""), blocks[3].1);
}

#[test]
fn the_programs_of_batches_md_print_what_the_page_says() {
    let (kinds, texts): (Vec<_>, Vec<_>) = blocks("docs/batches.md").into_iter().unzip();
    assert_eq!(kinds, ["c", "text", "c", "text"]);
    for pair in texts.chunks(2) {
        assert_eq!(output_of("batches", &pair[0], ""), pair[1]);
    }
}

#[test]
fn the_program_of_endgame_md_prints_what_the_page_says() {
    let (kinds, texts): (Vec<_>, Vec<_>) = blocks("docs/endgame.md").into_iter().unzip();
    assert_eq!(kinds, ["c", "text"]);
    assert_eq!(output_of("endgame", &texts[0], ""), texts[1]);
}

#[test]
fn each_excerpt_of_architecture_md_stands_in_the_file_that_it_names() {
    let excerpts = blocks("docs/architecture.md");
    assert!(!excerpts.is_empty());
    for (label, code) in excerpts {
        let (_, file) = label.split_once(' ').expect("a language and a file");
        let text = std::fs::read_to_string(file).unwrap();
        assert!(text.contains(code.trim_end()), "{file} lacks:\n{code}");
    }
}

#[test]
fn the_samples_of_formats_md_read_as_it_says() {
    let rook = b"...........p.......R...p...................p....................";
    let samples = blocks("docs/formats.md");
    assert!(samples.len() >= 8);
    for (kind, text) in samples {
        let bytes = text.as_bytes();
        match kind.as_str() {
            "othello" => assert_eq!(parse_othello(bytes), Ok((START, None)), "{text}"),
            "othello Black" => {
                assert_eq!(parse_othello(bytes), Ok((START, Some(Color::Black))), "{text}")
            }
            "chess" => assert_eq!(parse_chess(bytes), Ok(*rook), "{text}"),
            _ => panic!("nothing tests a block of {kind}"),
        }
    }
}

#[test]
fn the_other_pages_have_no_snippet_that_nothing_runs() {
    for page in ["performance", "proof", "testing"] {
        assert_eq!(blocks(&format!("docs/{page}.md")), [], "{page}.md");
    }
}
