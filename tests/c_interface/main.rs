//! The library as a C programmer meets it: headers, linking, loading, examples and docs.

#![cfg(unix)]

mod docs;
mod examples;
mod games;
mod headers;
mod linking;
mod pages;
mod toolchain;
