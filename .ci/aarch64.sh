# Sets up Rust 1.94, the oldest that boardray supports, to build for AArch64 and run under qemu.
# Source it after .ci/common.sh.
# shellcheck shell=bash disable=SC2154
need_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross

target=aarch64-unknown-linux-gnu
toolchain=$root/target/rust-1.94
[[ -x $toolchain/bin/cargo ]] ||
    micromamba create -y -q -p "$toolchain" -c conda-forge rust=1.94.0 "rust-std-$target=1.94.0"

export PATH=$toolchain/bin:$PATH
export CARGO_TARGET_DIR=$root/target/aarch64
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
