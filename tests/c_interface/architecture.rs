use std::fs::read_to_string;

#[test]
fn each_excerpt_of_architecture_md_stands_in_the_file_that_it_names() {
    let page = read_to_string("docs/architecture.md").unwrap();
    let excerpts: Vec<_> = page.split("```").skip(1).step_by(2).collect();
    assert!(!excerpts.is_empty());
    for excerpt in excerpts {
        let (label, code) = excerpt.split_once('\n').unwrap();
        let (_, file) = label.split_once(' ').expect("a language and a file");
        assert!(read_to_string(file).unwrap().contains(code.trim_end()), "{file} lacks:\n{code}");
    }
}
