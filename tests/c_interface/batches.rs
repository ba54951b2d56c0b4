use crate::toolchain::{Program, scratch, shared_library};

#[test]
fn the_program_of_batches_md_prints_what_the_page_says() {
    let page = std::fs::read_to_string("docs/batches.md").unwrap();
    let blocks: Vec<_> = page.split("```").skip(1).step_by(2).collect();
    let [program, output] = blocks[..] else { panic!("nothing runs the other blocks") };
    let source = scratch("batches.c");
    std::fs::write(&source, program.strip_prefix("c\n").unwrap()).unwrap();
    let printed = Program::build("batches", source, Some(shared_library())).output(&[], "");
    assert_eq!(Some(&*printed), output.strip_prefix("text\n"));
}
