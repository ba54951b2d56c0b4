//! Builds and loads boardray and the plain scans. Both are shared libraries, so that calls to
//! them cost the same and neither is inlined into the loop that times it.
//!
//! The contract of every call to them: the function has the type that its header declares, and each
//! pointer is to as many items as the header asks, in a buffer that outlives the call.

use libloading::{Library, library_filename};
use std::ffi::{CStr, c_char};
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("it is within the checkout")
}

pub fn folder() -> PathBuf {
    root().join("target/bench")
}

const BACKENDS: [&str; 3] = ["avx2", "baseline", "portable"];

/// The shipped build, or a rival: the build that is held to a backend, or any library file.
fn path(rival: Option<&str>) -> PathBuf {
    match rival {
        Some(file) if !BACKENDS.contains(&file) => file.into(),
        _ => folder().join(rival.unwrap_or("")).join("release").join(library_filename("boardray")),
    }
}

pub fn build(rival: Option<&str>) {
    let run = |command: &mut Command| {
        assert!(command.status().expect("it starts").success(), "{command:?} failed");
    };
    let cargo = |backend| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["c-library", "--quiet", "--target-dir"]).arg(folder().join(backend));
        cargo
    };
    run(&mut cargo(""));
    match rival {
        Some(backend) if BACKENDS.contains(&backend) => {
            run(cargo(backend).env("RUSTFLAGS", format!("--cfg boardray_backend=\"{backend}\"")));
        }
        Some(file) => {
            assert!(Path::new(file).is_file(), "{file} is no file, nor one of {BACKENDS:?}")
        }
        None => {}
    }
    let mut cc = Command::new("cc");
    cc.args(["-O2", "-shared", "-fPIC", "-fno-semantic-interposition", "c_tests/plain.c", "-o"]);
    run(cc.arg(folder().join(library_filename("plain"))));
}

macro_rules! functions {
    ($($library:ident $name:ident($($argument:ty),*) -> $result:ty;)*) => {
        #[allow(non_snake_case)]
        #[derive(Clone, Copy)]
        pub struct C {
            ours: &'static Library,
            $(pub $name: unsafe extern "C" fn($($argument),*) -> $result,)*
        }

        pub fn load(rival: Option<&str>) -> C {
            // SAFETY: it is a build of boardray or of the plain scans, and neither runs code when loaded.
            let open = |path| &*Box::leak(Box::new(unsafe { Library::new(path) }.expect("it was built")));
            let libraries = Libraries {
                ours: open(path(rival)),
                plain: open(folder().join(library_filename("plain"))),
            };
            // SAFETY: each type is the header's, and the libraries are never unloaded.
            C { ours: libraries.ours, $($name: *unsafe { libraries.$library.get(stringify!($name)) }.expect("it is exported"),)* }
        }
    };
}

struct Libraries {
    ours: &'static Library,
    plain: &'static Library,
}

type Cells = *const u8;
type FailedAt = *mut usize;

functions! {
    ours boardray_version() -> *const c_char;
    ours boardray_backend() -> *const c_char;
    ours checkMove(*const Cells, i32, *const i32, i32, i32, u8) -> bool;
    ours boardray_othello_check_move(Cells, i32, i32, u8, *mut bool) -> i32;
    ours boardray_othello_legal_moves(Cells, u8, *mut u64) -> i32;
    ours boardray_othello_check_moves(Cells, *const u8, u8, usize, *mut bool, FailedAt) -> i32;
    ours boardray_othello_check_move_batch(Cells, *const u8, *const u8, usize, *mut bool, FailedAt) -> i32;
    ours boardray_othello_legal_moves_batch(Cells, *const u8, usize, *mut u64, FailedAt) -> i32;
    ours boardray_othello_play(*mut u8, i32, i32, u8, *mut u64) -> i32;
    ours boardray_othello_next_turn(Cells, u8, *mut u8) -> i32;
    ours boardray_othello_play_batch(*mut u8, *const u8, *mut u8, usize, *mut u64, FailedAt) -> i32;
    ours boardray_othello_perft(Cells, u8, i32, *mut u64) -> i32;
    ours boardray_othello_bits_legal_moves(u64, u64) -> u64;
    ours boardray_othello_bits_flips(u64, u64, i32) -> u64;
    ours boardray_othello_bits_legal_moves_batch(*const u64, *const u64, usize, *mut u64) -> i32;
    ours boardray_othello_grid_legal_moves(Cells, *const [usize; 3], u8, *mut bool, *mut usize) -> i32;
    ours boardray_othello_grid_check_move(Cells, *const [usize; 3], i32, i32, u8, *mut bool) -> i32;
    ours boardray_othello_grid_play(*mut u8, *const [usize; 3], i32, i32, u8, *mut usize) -> i32;
    ours boardray_othello_grid_next_turn(Cells, *const [usize; 3], u8, *mut u8) -> i32;
    ours boardray_othello_grid_score(Cells, *const [usize; 3], *mut i32, *mut i32) -> i32;
    ours boardray_chess_rook_captures(Cells, *mut i32) -> i32;
    ours boardray_chess_rook_captures_batch(Cells, usize, *mut u8, FailedAt) -> i32;
    ours boardray_chess_captures(Cells, i32, i32, *mut u64) -> i32;
    plain plain_check_move(Cells, i32, i32, u8) -> bool;
    plain plain_check_move_rows(*const Cells, i32, *const i32, i32, i32, u8) -> bool;
    plain plain_legal_moves(Cells, u8) -> u64;
    plain plain_step(*mut u8, i32, *mut u8) -> u64;
    plain plain_grid_legal_moves(Cells, i32, i32, u8, *mut bool) -> usize;
    plain plain_grid_check_move(Cells, i32, i32, i32, i32, u8) -> bool;
    plain plain_grid_play(*mut u8, i32, i32, i32, i32, u8) -> i32;
    plain plain_grid_next_turn(Cells, i32, i32, u8) -> u8;
    plain plain_flips(Cells, i32, i32, u8) -> u64;
    plain plain_canonical_batch(*mut u64, *mut u64, usize, *mut u8) -> i32;
    plain plain_planes_batch(*const u64, *const u64, i32, usize, *mut u8) -> i32;
    plain plain_random_square(u64, *mut u64) -> u8;
    plain plain_rook_captures(Cells) -> i32;
}

impl C {
    /// An export of boardray that is not listed above. `F` must be its type.
    pub unsafe fn function<F: Copy>(&self, name: &str) -> F {
        // SAFETY: the caller promises the type, and the library is never unloaded.
        *unsafe { self.ours.get(name) }.expect("it is exported")
    }

    pub fn has(&self, name: &str) -> bool {
        // SAFETY: the symbol is not used.
        unsafe { self.ours.get::<*const ()>(name) }.is_ok()
    }

    pub fn version(&self) -> String {
        // SAFETY: it returns a static string.
        unsafe { CStr::from_ptr((self.boardray_version)()) }.to_string_lossy().into_owned()
    }

    pub fn backend(&self) -> String {
        // SAFETY: it returns a static string.
        unsafe { CStr::from_ptr((self.boardray_backend)()) }.to_string_lossy().into_owned()
    }
}

/// The answer that a call writes through its last argument. The call must succeed.
#[inline(always)]
pub fn answer<T: Default>(call: impl FnOnce(*mut T) -> i32) -> T {
    let mut value = T::default();
    ok(call(&mut value));
    value
}

#[inline(always)]
pub fn ok(status: i32) {
    assert!(status == 0, "the call was refused");
}
