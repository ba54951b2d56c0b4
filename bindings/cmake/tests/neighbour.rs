//! A second Rust static library, which brings the whole runtime: allocator, panics and unwinding.

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_catches_a_panic() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new("on purpose"))).is_err()
}
