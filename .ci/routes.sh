# What the CI steps that follow docs/install.md share. Source it after .ci/common.sh.
# shellcheck shell=bash disable=SC2034,SC2154

# snippet HEADING LANGUAGE: prints that block of docs/install.md, with $clone as the repository.
snippet() {
    local code
    code=$(awk -v heading="## $1" -v fence="\`\`\`$2" '
        /^## / { here = $0 == heading }
        $0 == "```" { inside = 0 }
        inside
        here && $0 == fence { inside = 1 }' "$root/docs/install.md")
    [[ $code ]] || fail "docs/install.md has no $2 block under '$1'"
    echo "${code//<repository-url>/file://$clone}"
}

# Runs the shell commands under a heading of docs/install.md.
follow() {
    local commands
    commands=$(snippet "$1" sh) && bash -euo pipefail -c "$commands"
}

# Makes $clone, a git repository that holds the working tree, uncommitted changes included.
clone=$scratch/boardray
make_clone() {
    git init -q -b main "$clone"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" -c --null --ignore-failed-read -T - | tar -C "$clone" -x
    git -C "$clone" add -A
    git -C "$clone" -c user.name=test -c user.email=test@example.invalid commit -q -m Test
}

# Has the release builds in $scratch leave these packages unoptimised. No variable can name a package.
unoptimise() {
    mkdir -p "$scratch/.cargo"
    printf 'profile.release.package.%s.opt-level = 0\n' "$@" >>"$scratch/.cargo/config.toml"
}

packages_in() {
    (cd "$root" && cargo tree --locked --quiet --package "$1" --no-default-features --prefix none \
        --edges normal,no-proc-macro) | cut -d' ' -f1 | sort -u
}

# The libraries stay as they ship. The command is optimised where it is tested, by examples/run, and
# an unoptimised one shows as well that a route works.
unoptimise_command() {
    local packages
    mapfile -t packages < <(comm -23 <(packages_in boardray-cli) <(packages_in boardray))
    unoptimise "${packages[@]}"
}

# Points the tools at the boardray that is installed in a folder.
use_prefix() {
    local commands
    export PREFIX=$1
    commands=$(snippet 'Search paths' sh)
    eval "$commands"
}

# Has a CMake build folder use cargo's usual one, so that nothing is compiled twice. Its sources must
# have the checkout's dates, as make_clone's do, or cargo builds again here and in every later step.
share_cargo() {
    local folder=${CARGO_TARGET_DIR:-$root/target}
    mkdir -p "$1" "$folder"
    ln -s "$folder" "$1/cargo"
}

# Installs from a new clone, as the page says to.
install_boardray() {
    make_clone
    unoptimise_command
    use_prefix "$scratch/prefix"
    share_cargo "$clone/build"
    (cd "$clone" && quietly follow Install)
}

# Installs the libraries alone, and makes the clone.
install_libraries() {
    make_clone
    use_prefix "$scratch/prefix"
    share_cargo "$scratch/libraries"
    quietly cmake -S "$clone" -B "$scratch/libraries" -DBOARDRAY_COMMAND=OFF
    quietly cmake --build "$scratch/libraries"
    quietly cmake --install "$scratch/libraries" --prefix "$PREFIX"
}

# Makes a folder for one route, and goes there.
enter() {
    mkdir "$scratch/$1"
    cd "$scratch/$1" || exit
}

# What the page's C program prints.
answers='legal: 1, captures: 3'

# bindings/cmake/tests/own_function.c is built with each of these macros, and prints this.
own_functions=(OWN_CHECK_MOVE OWN_ROOK)
own_answers='mine, 1, 1, 1'

# Prints CMake that builds it with each macro and library, as OWN_ROOK-static and the like.
own_function_targets() {
    cat <<CMAKE
foreach(own ${own_functions[*]})
  foreach(library boardray static)
    add_executable(\${own}-\${library} "$root/bindings/cmake/tests/own_function.c")
    target_compile_definitions(\${own}-\${library} PRIVATE \${own})
    target_link_libraries(\${own}-\${library} PRIVATE boardray::\${library})
  endforeach()
endforeach()
CMAKE
}

# keeps_own_functions ROUTE SUFFIX [RUNNER]: runs those programs, which are in build/.
keeps_own_functions() {
    local name
    for name in "${own_functions[@]/%/-boardray}" "${own_functions[@]/%/-static}"; do
        expect "$1, $name" "$own_answers" "${@:3}" "build/$name$2"
    done
}

# strays NM_OPTION LIBRARY: the names that it defines, but for boardray_*. They must be $leetcode.
strays() { nm --defined-only --just-symbols "$@" | sed '/^boardray_/d' | sort | xargs; }
leetcode='checkMove numRookCaptures'

size_of() { stat -L -c %s "$1"; }

# at_most WHAT BYTES LIMIT
at_most() {
    (($2 <= $3)) || fail "$1: $2 bytes, and the limit is $3"
    echo "ok: $1: $2 bytes, at most $3"
}
