#!/usr/bin/env python3
"""Fails if a function in these files of LLVM's code for AVR takes an argument on the stack.

On a chip with more than 128 KB of flash, the compiler reads such an argument one byte off.

Usage: stack_arguments.py FILE.ll...
"""

import re
import sys
from pathlib import Path

BYTES_IN_REGISTERS = 18
LARGEST_RESULT_IN_REGISTERS = 8
ADDRESS = 2

# LLVM's own operations, such as `llvm.fshl.i64`, become instructions and not calls.
FUNCTION = re.compile(r'^(?:define|declare) ([^@]*)@(?!llvm\.)("[^"]*"|[^(]*)(\(.*)', re.MULTILINE)
INNERMOST_BRACKETS = re.compile(r"\([^()]*\)")
TYPE = re.compile(r"(?<![\w%.-])(?:i(\d+)|(ptr|half|float|double|fp128))(?![\w.])")
BITS = {"ptr": 16, "half": 16, "float": 32, "double": 64, "fp128": 128}


def without_attributes(text):
    """Drops what stands in brackets, as in `range(i64 0, 9)`, and names in quotes."""
    text = re.sub(r'"[^"]*"', "", text)
    while INNERMOST_BRACKETS.search(text):
        text = INNERMOST_BRACKETS.sub("", text)
    return text


def sizes(text):
    """The bytes of each value in a list of types."""
    types = TYPE.findall(without_attributes(text))
    return [(int(bits or BITS[name]) + 7) // 8 for bits, name in types]


def argument_bytes(result, rest):
    # Without its opening bracket, the list of arguments ends at the first one that is left over.
    arguments = without_attributes(rest[1:]).split(")")[0]
    in_pairs_of_registers = sum(size + size % 2 for size in sizes(arguments))
    has_address_of_result = sum(sizes(result)) > LARGEST_RESULT_IN_REGISTERS
    return in_pairs_of_registers + ADDRESS * has_address_of_result


def main(paths):
    functions = [found for path in paths for found in FUNCTION.findall(Path(path).read_text())]
    if not functions:
        return "these files have no function to check"
    totals = {(name, argument_bytes(result, rest)) for result, name, rest in functions}
    faults = [f"{name} has {total} bytes of arguments" for name, total in totals if total > BYTES_IN_REGISTERS]
    return "\n".join(sorted(faults)) or None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
