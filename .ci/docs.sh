# shellcheck shell=bash
# Sourced by the scripts that compare the docs with the truth.

GUIDE=src/guide/firmware.md
lacking=()

# in_doc FILE TEXT: ignores line breaks, and the marks that only format a figure.
in_doc() {
    echo "$2"
    [[ $(tr -d ',`*' <"$ROOT/$1" | tr -s '\n ' ' ') == *"$2"* ]] || lacking+=("$1 lacks: $2")
}

# Fails with all that `in_doc` has missed, so that one run shows every figure to change.
docs_are_true() {
    ((${#lacking[@]} == 0)) || fail "$(printf '\n%s' "${lacking[@]}")"
}

# block_of_code HEADING N: the Nth below that heading of the firmware guide.
block_of_code() {
    sed -n "/^$1\$/,\$p" "$ROOT/$GUIDE" | awk -v wanted="$2" '/^```/ { fences++; next } fences == 2 * wanted - 1'
}

# Fails unless the firmware guide has the whole of each file.
quoted_in_guide() {
    local file
    for file in "$@"; do
        [[ $(<"$ROOT/$GUIDE") == *"$(<"$file")"* ]] || fail "the firmware guide lacks $file"
    done
}
