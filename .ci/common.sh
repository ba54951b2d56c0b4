# What the steps share. Each step sources this first.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

warnings=(-Wall -Wextra -pedantic -Werror)
# What takes least CPU time from a clean clone. The other queue has the other core.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_CODEGEN_UNITS=1

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT TEXT COMMAND...: the command must succeed and print exactly the text.
expect() {
    local what=$1 expected=$2 actual
    shift 2
    actual=$("$@") || fail "$what: '$*' exited with $?, after printing: $actual"
    [[ $actual == "$expected" ]] || fail "$what: expected '$expected', got '$actual'"
    echo "ok: $what"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || fail "$*"$'\n'"$(<"$scratch/log")"
}

# Runs a package manager once no other step is running one.
in_turn() { flock "$root/.ci/common.sh" "$@"; }

as_root() {
    if ((EUID == 0)); then in_turn "$@"; else in_turn sudo "$@"; fi
}

# Installs those of the Debian packages that are missing.
need_debian() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Puts Rust 1.94, the oldest that boardray supports, on the PATH, with the targets that CI builds.
# All that it compiles shares one folder.
need_rust_1_94() {
    local toolchain=$root/target/rust-1.94
    [[ -d $toolchain/lib/rustlib/wasm32-unknown-unknown ]] ||
        in_turn micromamba create -y -q -p "$toolchain" -c conda-forge rust=1.94.0 \
            rust-std-{aarch64-unknown-linux-gnu,wasm32-unknown-unknown,x86_64-pc-windows-msvc}=1.94.0
    export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$root/target/oldest
}

# Puts a Python on the PATH, and installs with these arguments of pip. The steps share it, in $tools.
need_python() {
    tools=$root/target/python-tools
    python3 -c 'import ensurepip' 2>/dev/null || need_debian python3-venv
    in_turn test -x "$tools/bin/pip" || in_turn python3 -m venv "$tools"
    export PATH=$tools/bin:$PATH PIP_CONSTRAINT=$root/.ci/constraints.txt PIP_DISABLE_PIP_VERSION_CHECK=1
    in_turn pip install --quiet --no-compile "$@"
}

# Has clippy compile the workspace's crates for a build that is not shipped. `cargo clippy` would go
# through every dependency again, which takes nearly as long as an unoptimised build.
with_clippy() { RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings "$@"; }

# Builds the libraries as they ship, and sets $library to their folder.
build_library() {
    cargo c-library --locked --quiet
    library=${CARGO_TARGET_DIR:-$root/target}/release
}

c_tests=(c_tests/*.c)

# Leaves out the harnesses of text, which has no code for any one backend.
only_backend_harnesses() { mapfile -t c_tests < <(printf '%s\n' c_tests/*.c | grep -v /text_); }

# Builds the C harnesses as $scratch/harness, against the shipped library. Takes flags for cc.
build_harness() {
    build_library
    cc -std=c11 -g1 "${warnings[@]}" "$@" -DSTANDALONE -Iinclude "${c_tests[@]}" -pthread \
        -L"$library" -lboardray -Wl,-rpath,"$library" -o "$scratch/harness"
}

# Builds them as $scratch/harness with no library to load. Takes the folder of libboardray.a.
build_static_harness() {
    cc -std=c11 -O2 -static -DSTANDALONE -Iinclude "${c_tests[@]}" -pthread "$1/libboardray.a" \
        -o "$scratch/harness"
}

# runs_on BACKEND COMMAND...: the harnesses that the command runs must pass, on that backend.
runs_on() {
    "${@:2}" | tee "$scratch/log"
    grep -q " 0 failed on $1\$" "$scratch/log" || fail "the $1 backend did not run"
}

# Prints the intrinsics that are left as functions. Each is a call where an instruction was meant.
# Only xgetbv, which asks the CPU what it has, may be one.
called_intrinsics() {
    nm --demangle "$1" | grep core_arch | grep -v xgetbv || true
}

# Prints what a shipped shared library must not have. The linker drops all that no export can
# reach, so any symbol of Rust's panics is a reachable panic. And a library that imports only
# these few functions cannot abort, allocate, start a thread or do I/O.
forbidden_symbols() {
    local symbols
    symbols=$(nm --demangle "$1")
    [[ $symbols == *'T boardray_version'* ]] || fail "$1 is not boardray with its symbols"
    grep -E 'panic|rust_begin_unwind| U ' <<<"$symbols" |
        grep -vE ' U (memcpy|memmove|memset|memcmp|bcmp)(@|$)' || true
}
