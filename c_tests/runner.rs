//! Makes each `TEST` of the C harnesses a named Rust test that runs on every backend.

use crate::internal::Backend;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::sync::{Mutex, PoisonError};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

/// Counts what Rust code allocates. The harnesses' own `malloc` does not come through here.
struct Counting;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn an_allocation_would_be_noticed() {
    assert_eq!(allocations_in(|| drop(std::hint::black_box(Box::new(1)))), 1);
}

#[link(name = "boardray_c_tests", kind = "static")]
unsafe extern "C" {
    fn run_test(test: unsafe extern "C" fn()) -> *const c_char;
}

/// The choice of backend holds for all threads, so the tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// Text has no code for any one backend, so its tests run on the first alone.
fn run_on_every_backend(file: &str, test: unsafe extern "C" fn()) {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let mut is_first = true;
    Backend::each(|backend| {
        if !std::mem::take(&mut is_first) && file.starts_with("text_") {
            return;
        }
        let allocations = allocations_in(|| {
            // SAFETY: the harness returns NULL, or a string that lasts until its next test.
            let failure = unsafe { run_test(test).as_ref().map(|text| CStr::from_ptr(text)) };
            if let Some(failure) = failure {
                panic!(
                    "on the {:?} backend:
{}",
                    backend.name(),
                    failure.to_string_lossy()
                );
            }
        });
        assert_eq!(allocations, 0, "the library allocated");
    });
}

macro_rules! harness {
    ($file:ident: $($test:ident)*) => {
        mod $file {$(
            #[test]
            fn $test() {
                unsafe extern "C" {
                    #[link_name = concat!("c_test_", stringify!($test))]
                    fn test();
                }
                super::run_on_every_backend(stringify!($file), test);
            }
        )*}
    };
}

include!(concat!(env!("OUT_DIR"), "/c_tests.rs"));

#[test]
fn every_backend_of_this_cpu_is_run_and_the_fastest_is_chosen() {
    let mut expected = vec!["portable"];
    #[cfg(target_arch = "x86_64")]
    {
        expected.insert(0, "sse2");
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
            expected.insert(0, "avx2");
        }
        if is_x86_feature_detected!("avx512vbmi2") && is_x86_feature_detected!("avx512vpopcntdq") {
            expected.insert(0, "avx512");
        }
    }
    #[cfg(target_arch = "aarch64")]
    expected.insert(0, "neon");

    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let mut run = Vec::new();
    Backend::each(|_| run.push(crate::backend()));
    println!("backends: {}", run.join(" "));
    assert_eq!(run, expected);
    assert_eq!(crate::backend(), expected[0]);
}
