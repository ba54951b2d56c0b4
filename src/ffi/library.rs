//! The library

use crate::Error;
use crate::internal::Backend;
use core::ffi::c_char;

/// What a function that can fail returns: BOARDRAY_OK, or one of enum boardray_error.
pub type boardray_status = i32;

/// The call succeeded.
pub const BOARDRAY_OK: boardray_status = 0;

/// The library's version, as "MAJOR.MINOR.PATCH". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The code that runs on this CPU: "avx512", "avx2", "sse2", "neon", "simd128" or "portable". The
/// list of names grows with new releases. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_backend() -> *const c_char {
    Backend::chosen().name().as_ptr()
}

/// What a status means, for a person to read. The text is static, and never NULL for any number.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_status_message(status: boardray_status) -> *const c_char {
    match status {
        BOARDRAY_OK => c"success",
        _ => Error::from_number(status).map_or(c"unknown status", Error::message),
    }
    .as_ptr()
}

/// The name of a status, for a program: "OK", or "OFF_BOARD" for BOARDRAY_ERROR_OFF_BOARD. The text
/// is static, and empty for a number that is no status.
#[unsafe(no_mangle)]
pub extern "C" fn boardray_status_name(status: boardray_status) -> *const c_char {
    match status {
        BOARDRAY_OK => c"OK",
        _ => Error::from_number(status).map_or(c"", Error::c_name),
    }
    .as_ptr()
}
