# shellcheck shell=bash
# Sourced by the scripts that build for AVR.

# The template of avr-hal pins a nightly of this version.
OLDER_RUST=1.88.0

use_avr() {
    build_from_source core
    need avr-gcc gcc-avr avr-libc
    need simavr simavr
    need llvm-cxxfilt llvm
    [ -e /usr/include/simavr ] || install_packages libsimavr-dev
}

# build_simulator NAME: builds `.ci/NAME.c` in $scratch.
build_simulator() { cc -O2 -Wall -Werror -I/usr/include/simavr "$ROOT/.ci/$1.c" -lsimavr -o "$scratch/$1"; }

# simulate CHIP IMAGE
simulate() { timeout 300 "$scratch/simulated_avr" "$@" 2>&1; }

# keep_stack BYTES: sets this project's guard.
keep_stack() { edit build.rs "s/guard([0-9]*)/guard($1)/"; }

# has_room_for BYTES: fails unless this project's guard keeps so much stack.
has_room_for() {
    (($1 <= $(grep -oP 'guard\(\K\d+' build.rs))) || fail "the stack takes $1 bytes, which is more than the guard keeps"
}

# multipliers IMAGE: the function of each `mul` instruction.
multipliers() { avr-objdump -d "$1" | awk '/>:$/ { name = $2 } /\tmul/ { print name }'; }

# has_no_stack_arguments FILE.ll...
has_no_stack_arguments() { "$ROOT/tests/uno/src/cures/stack_arguments.py" "$@" 2>&1 | llvm-cxxfilt; }
