//! What Rust demands of a library that has no `std`. No export can reach any of it.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // Rust's prebuilt `core` has unwinding tables, which name a routine of `std`. LTO drops the
    // tables, and this handler too. Without LTO both stay, so the name is defined here.
    #[cfg(all(unix, not(target_vendor = "apple")))]
    // SAFETY: these directives emit no instruction.
    unsafe {
        core::arch::asm!(
            ".weak rust_eh_personality",
            ".hidden rust_eh_personality",
            ".set rust_eh_personality, .",
            options(nomem, nostack),
        );
    }
    #[cfg(target_arch = "wasm32")]
    core::arch::wasm32::unreachable();
    #[cfg(not(target_arch = "wasm32"))]
    // SAFETY: `abort` has no precondition.
    unsafe {
        libc::abort()
    }
}
