# Sets up Rust 1.94 to build for AArch64 and run under qemu.
# Source it after .ci/common.sh.
# shellcheck shell=bash disable=SC2034,SC2154
need_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross

target=aarch64-unknown-linux-gnu
need_rust_1_94
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
