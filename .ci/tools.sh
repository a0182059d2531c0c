# shellcheck shell=bash
# Sourced by the other scripts: moves to the repository's root, and finds or installs their tools.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
ROOT=$PWD
unset WATER_JUGS_MAX_CAPACITY

# Instruction counts and code sizes are repeatable only under one compiler.
PINNED_RUST=1.95.0
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/water-jugs

step() { printf '\n== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2; exit 1; }

apt_get() {
    local sudo=()
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get -qq "$@" >&2
}

# need COMMAND DEBIAN_PACKAGE...
need() {
    command -v "$1" >/dev/null && return
    apt_get update
    apt_get install -y --no-remove --no-install-recommends "${@:2}"
}

# Puts Rust VERSION first on the PATH, with its sources, Clippy and LLVM's tools.
use_rust() {
    local root=$TOOLS/rust-$1
    if [ -e "$root/lib/rustlib/src" ]; then
        :
    elif command -v micromamba >/dev/null; then
        micromamba create -y -q -p "$root" -c conda-forge "rust=$1" "rust-src=$1"
    else
        rustup toolchain install "$1" --profile minimal -c rust-src -c clippy -c llvm-tools
        root=$(rustup run "$1" rustc --print sysroot)
    fi
    PATH=$root/bin:$root/lib/rustlib/$("$root/bin/rustc" --print host-tuple)/bin:$PATH
    [[ $(rustc --version) == "rustc $1 "* ]] || fail "wanted Rust $1, got $(rustc --version)"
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

# `core` is built from source, which serves machines with and without rustup, and 16-bit targets too.
use_cross_compiler() {
    use_rust $PINNED_RUST
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=$1
}

# enter_cortex_m PACKAGE
enter_cortex_m() {
    use_cross_compiler core
    use_qemu_arm
    need llvm-nm llvm
    cd "$1"
}
