# Runs the C harnesses on WebAssembly, where size_t has 32 bits. Source it after .ci/common.sh.
# shellcheck shell=bash disable=SC2154

# run_wasm_harnesses ARCHIVE BACKEND: takes a libboardray.a for wasm32-unknown-unknown, and the name
# of the backend that it must choose. Only the harnesses use WASI, for printf and malloc.
run_wasm_harnesses() {
    local archive=$1 backend=$2 output
    need_debian clang lld wasi-libc libclang-rt-dev-wasm32
    command -v node >/dev/null || need_debian nodejs
    clang --target=wasm32-wasi --sysroot=/usr -std=c11 -O1 "${warnings[@]}" -DSTANDALONE \
        -I"$root/include" "$root"/c_tests/*.c "$archive" \
        -Wl,--stack-first,-z,stack-size=8388608,--strip-debug -o "$scratch/harness.wasm"
    output=$(node --no-warnings "$root/.ci/wasi.mjs" "$scratch/harness.wasm") ||
        fail "the C harnesses on WebAssembly: $output"
    echo "$output"
    [[ $output == *" passed, 0 failed on $backend" ]] || fail "the backend is not $backend"
}
