use crate::toolchain::{Program, shared_library, static_library};

#[test]
fn a_program_links_the_static_library() {
    let program = Program::build("static", "examples/five.c", Some(static_library()));
    let version =
        format!("boardray {}, {} backend\n", env!("CARGO_PKG_VERSION"), boardray::backend());
    assert!(program.output(&[], "").ends_with(&version));
}

#[test]
fn a_program_with_its_own_check_move_links_the_shared_library() {
    let source = "bindings/cmake/tests/own_function.c";
    let program = Program::build("own-check-move", source, Some(shared_library()));
    assert_eq!(program.output(&[], ""), "mine, 1, 1, 1\n");
}

#[test]
fn many_threads_make_their_first_call_at_once_after_each_loading() {
    let program = Program::build("reload", "tests/c_interface/reload.c", None);
    assert_eq!(program.output(&[shared_library().to_str().unwrap()], ""), "320 right answers\n");
}
