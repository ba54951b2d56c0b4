# Runs the C harnesses on WebAssembly, where size_t has 32 bits. Source it after .ci/common.sh.
# shellcheck shell=bash disable=SC2154

# run_wasm_harnesses ARCHIVE BACKEND: takes a libboardray.a for wasm32-unknown-unknown, and the name
# of the backend that it must choose. Only the harnesses use WASI, for printf and malloc.
run_wasm_harnesses() {
    local archive backend=$2 output
    archive=$(realpath "$1")
    need_debian clang lld wasi-libc libclang-rt-dev-wasm32
    command -v node >/dev/null || need_debian nodejs
    clang --target=wasm32-wasi --sysroot=/usr -std=c11 -O1 "${warnings[@]}" -DSTANDALONE \
        -I"$root/include" "$root"/c_tests/*.c "$archive" \
        -Wl,--stack-first,-z,stack-size=8388608,--strip-debug -o "$scratch/harness.wasm"
    output=$(node --no-warnings "$root/.ci/wasi.mjs" "$scratch/harness.wasm") ||
        fail "the C harnesses on WebAssembly: $output"
    echo "$output"
    [[ $output == *" passed, 0 failed on $backend" ]] || fail "the backend is not $backend"

    # Without a C library, the linker would refuse any symbol that the archive lacks.
    local exports
    mapfile -t exports < <(sed -En 's/^[a-z].*[ *](\w+)\(.*/--export=\1/p' "$root"/include/*.h)
    ((${#exports[@]} > 50)) || fail 'the functions of the headers were not found'
    expect 'no function needs an import' '' \
        wasm-ld --no-entry "${exports[@]}" "$archive" -o "$scratch/whole.wasm"

    run_wasm_snippet "$archive"
}

# Follows docs/install.md, in a folder that has the archive where cargo would put it.
run_wasm_snippet() (
    # shellcheck source=.ci/routes.sh
    source "$root/.ci/routes.sh"
    enter wasm-snippet
    mkdir -p target/wasm32-unknown-unknown/release
    ln -s "$1" target/wasm32-unknown-unknown/release/libboardray.a
    ln -s "$root/include" .
    snippet 'A C program' c >main.c
    quietly follow WebAssembly
    expect "the page's C program" "$answers" node --no-warnings "$root/.ci/wasi.mjs" main.wasm
)
