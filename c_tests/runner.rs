//! Makes each `TEST` of the C harnesses a named Rust test that runs on every backend.
//!
//! This is a module of the library's own test build, because only there can a test pick the backend.

use crate::simd::Backend;
use std::ffi::{CStr, c_char};

#[link(name = "boardray_c_tests", kind = "static")]
unsafe extern "C" {
    fn run_test(test: unsafe extern "C" fn()) -> *const c_char;
}

fn run_on_every_backend(test: unsafe extern "C" fn()) {
    Backend::each(|backend| {
        // SAFETY: the harness returns NULL, or a string that lasts until this thread's next test.
        let failure = unsafe { run_test(test).as_ref().map(|start| CStr::from_ptr(start)) };
        if let Some(failure) = failure {
            panic!("on the {:?} backend:\n{}", backend.name(), failure.to_string_lossy());
        }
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
                super::run_on_every_backend(test);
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
    }
    #[cfg(target_arch = "aarch64")]
    expected.insert(0, "neon");

    let mut run = Vec::new();
    Backend::each(|_| run.push(crate::backend()));
    println!("backends: {}", run.join(" "));
    assert_eq!(run, expected);
    assert_eq!(crate::backend(), expected[0]);
}
