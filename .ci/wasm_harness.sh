# Runs the C harnesses on WebAssembly, where size_t has 32 bits. Source it after .ci/common.sh.
# shellcheck shell=bash disable=SC2154

# run_wasm_harnesses ARCHIVE BACKEND: takes a libboardray.a for wasm32-unknown-unknown, and the name
# of the backend that it must choose. Only the harnesses use WASI, for printf and malloc.
run_wasm_harnesses() {
    local archive backend=$2 output
    archive=$(realpath "$1")
    need_debian clang lld wasi-libc libclang-rt-dev-wasm32
    command -v node >/dev/null || need_debian nodejs
    [[ -d $scratch/wasm-objects ]] || (
        mkdir "$scratch/wasm-objects" && cd "$scratch/wasm-objects" || exit
        clang --target=wasm32-wasi --sysroot=/usr -std=c11 -O1 "${warnings[@]}" -DSTANDALONE \
            -I"$root/include" -c "$root"/c_tests/*.c
    )
    clang --target=wasm32-wasi --sysroot=/usr "$scratch"/wasm-objects/*.o "$archive" \
        -Wl,--stack-first,-z,stack-size=8388608,--strip-debug -o "$scratch/harness.wasm"
    output=$(node --no-warnings "$root/.ci/wasi.mjs" "$scratch/harness.wasm") ||
        fail "the C harnesses on WebAssembly: $output"
    echo "$output"
    [[ $output == *" passed, 0 failed on $backend" ]] || fail "the backend is not $backend"
}

# Runs the cargo command that docs/install.md names, and tries both files that it makes.
run_wasm_route() (
    # shellcheck source=.ci/routes.sh
    source "$root/.ci/routes.sh"
    local command built=$CARGO_TARGET_DIR/wasm32-unknown-unknown/release
    command=$(grep -om1 'cargo c-library --target wasm32[^`]*' "$root/docs/install.md") ||
        fail 'docs/install.md names no command for WebAssembly'
    # Cargo puts these back without compiling, so an earlier run cannot answer for this one.
    rm -f "$built"/{boardray.wasm,libboardray.a}
    quietly bash -c "$command"
    expect 'boardray.wasm imports nothing, and exports the functions of the headers' \
        "$(sed -En 's/^[a-z].*[ *](\w+)\(.*/\1/p' "$root"/include/*.h | LC_ALL=C sort)" \
        wasm_functions "$built/boardray.wasm"
    run_wasm_harnesses "$built/libboardray.a" simd128

    enter wasm-snippet
    ln -s "$CARGO_TARGET_DIR" target
    ln -s "$root/include" .
    snippet 'A C program' c >main.c
    quietly follow WebAssembly
    expect "the page's C program" "$answers" node --no-warnings "$root/.ci/wasi.mjs" main.wasm
    for own in "${own_functions[@]}"; do
        quietly clang --target=wasm32-wasi --sysroot=/usr -D"$own" -Iinclude \
            "$root/bindings/cmake/tests/own_function.c" "$built/libboardray.a" -o own.wasm
        expect "a program keeps its own function: $own" "$own_answers" \
            node --no-warnings "$root/.ci/wasi.mjs" own.wasm
    done
)

# Prints the functions that a module exports, and fails if it needs an import.
wasm_functions() {
    node -p 'const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(0)));
        Object.keys(exports).filter((name) => typeof exports[name] === "function").sort().join("\n")' <"$1"
}
