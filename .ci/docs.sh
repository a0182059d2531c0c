# shellcheck shell=bash
# Sourced by the scripts that compare the docs with the truth.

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

# Fails unless the firmware guide has the whole of each file.
quoted_in_guide() {
    local file
    for file in "$@"; do
        [[ $(<"$ROOT/src/guide/firmware.md") == *"$(<"$file")"* ]] || fail "the firmware guide lacks $file"
    done
}
