//! Runs the snippets of the manual. CI runs those of the pages that need more tools than a compiler.

use crate::toolchain::{Program, scratch, shared_library};
use boardray::othello::{Color, START};
use boardray::text::{parse_chess, parse_othello};

/// Each fenced block of a page, with the word after its opening fence.
fn blocks(page: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(page).unwrap();
    let fenced = text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    fenced.map(|(kind, body)| (kind.to_owned(), body.to_owned())).collect()
}

#[test]
fn the_readme_program_prints_what_the_readme_says() {
    let blocks = blocks("README.md");
    let kinds: Vec<_> = blocks.iter().map(|block| block.0.as_str()).collect();
    // .ci/steps/readme runs the shell blocks.
    assert_eq!(kinds, ["sh", "c", "sh", "text", "sh"]);
    let source = scratch("readme.c");
    std::fs::write(&source, &blocks[1].1).unwrap();
    assert_eq!(
        Program::build("readme", source, Some(shared_library())).output(&[], ""),
        blocks[3].1
    );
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
