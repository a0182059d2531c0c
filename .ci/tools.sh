# shellcheck shell=bash
# Sourced by the other scripts: moves to the repository's root, and finds or installs their tools.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
ROOT=$PWD
unset WATER_JUGS_MAX_CAPACITY WATER_JUGS_MAX_BYTES RUSTFLAGS

# Instruction counts and code sizes are repeatable only under one compiler.
PINNED_RUST=1.95.0
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/water-jugs

step() { printf '\n== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2; exit 1; }

# Makes a folder, in $scratch, that goes when the script or the check ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# edit FILE SED_SCRIPT: fails if that changes nothing, so that a check cannot go stale in silence.
edit() {
    local before
    before=$(<"$1")
    sed -i "$2" "$1"
    [ "$before" != "$(<"$1")" ] || fail "$2 changes nothing in $1"
}

# fails_with CAUSE COMMAND...: whether the command fails, and names that cause.
fails_with() {
    local log
    ! log=$("${@:2}" 2>&1) && [[ $log == *"$1"* ]]
}

# run_checks FUNCTION... -- [CHOSEN...]: runs the chosen functions, or else all, each in a shell of its own.
run_checks() {
    local all=() check
    while [ "$1" != -- ]; do all+=("$1") && shift; done
    shift
    (($#)) || set -- "${all[@]}"
    for check in "$@"; do
        step "$check"
        ("$check")
    done
}

# Scripts run side by side, and installers cannot.
one_at_a_time() { mkdir -p "$TOOLS" && flock "$TOOLS/lock" "$@"; }

apt_get() {
    local sudo=()
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    one_at_a_time "${sudo[@]}" apt-get -qq "$@" >&2
}

install_packages() {
    apt_get update
    apt_get install -y --no-remove --no-install-recommends "$@"
}

# need COMMAND DEBIAN_PACKAGE...
need() { command -v "$1" >/dev/null || install_packages "${@:2}"; }

# Puts Rust VERSION first on the PATH, with its sources, rustfmt, Clippy and LLVM's tools. It comes
# from rustup, which has the most stock targets, or else from conda-forge.
use_rust() {
    RUST=$TOOLS/rust-$1
    if [ -e "$RUST/lib/rustlib/src" ]; then
        :
    elif one_at_a_time rustup toolchain install "$1" --no-self-update --profile minimal \
        -c rust-src -c rustfmt -c clippy -c llvm-tools; then
        ln -sfn "$(rustup run "$1" rustc --print sysroot)" "$RUST"
    else
        one_at_a_time micromamba create -y -q -p "$RUST" -c conda-forge "rust=$1" "rust-src=$1"
    fi
    PATH=$RUST/bin:$RUST/lib/rustlib/$("$RUST/bin/rustc" --print host-tuple)/bin:$PATH
    [[ $(rustc --version) == "rustc $1 "* ]] || fail "wanted Rust $1, got $(rustc --version)"
}

# build_from_source CRATE: has Cargo build `core` or `std` itself, which is an unstable feature.
build_from_source() {
    use_rust $PINNED_RUST
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=$1
}

# use_target TARGET [CRATE]: takes the stock target, as users do, if it can be had.
use_target() {
    use_rust $PINNED_RUST
    unset RUSTC_BOOTSTRAP CARGO_UNSTABLE_BUILD_STD
    if [ -e "$RUST/lib/rustlib/$1" ]; then
        :
    elif [ -L "$RUST" ]; then
        one_at_a_time rustup target add --toolchain $PINNED_RUST "$1" 2>/dev/null || true
    else
        one_at_a_time micromamba install -y -q -p "$RUST" -c conda-forge "rust-std-$1=$PINNED_RUST" >/dev/null 2>&1 || true
    fi
    if [ ! -e "$RUST/lib/rustlib/$1" ]; then
        echo "There is no stock $1 to be had here, so ${2:-core} is built from source."
        build_from_source "${2:-core}"
    fi
}

# For the scripts that check figures, since a `core` built from source has other routines.
use_stock_target() {
    use_target "$1"
    [ -e "$RUST/lib/rustlib/$1" ] || fail "the figures in the docs are for the stock $1"
}

# use_python REQUIREMENTS: puts a Python with those packages first on the PATH.
use_python() {
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
    [ -e "$TOOLS/python/bin/pip" ] || python3 -m venv "$TOOLS/python"
    PATH=$TOOLS/python/bin:$PATH
    pip install -q --disable-pip-version-check -r "$1"
}

# Unpacks QEMU rather than installing it, since Debian's package can displace other QEMU packages.
use_qemu_arm() {
    command -v qemu-system-arm >/dev/null && return
    local root=$TOOLS/qemu package
    if [ ! -e "$root/qemu-system-arm" ]; then
        mkdir -p "$root/debs/partial"
        apt_get update
        apt_get install -y --download-only --no-install-recommends \
            -o Dir::Cache::archives="$root/debs" -o APT::Sandbox::User=root qemu-system-arm
        for package in "$root"/debs/*.deb; do dpkg -x "$package" "$root"; done
        local libraries
        libraries=$(printf '%s:' "$root"/{,usr/}lib/*-linux-gnu)
        printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' \
            "${libraries%:}" "$root/usr/bin/qemu-system-arm" >"$root/qemu-system-arm"
        chmod +x "$root/qemu-system-arm"
    fi
    PATH=$root:$PATH
}
