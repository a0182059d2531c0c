"""Checks that each constant task takes one path, and prints the rows of the page of measurements."""

from itertools import product

from image import CORTEX_M0, Build
from machine import Machine, estimated_cycles
from paths import CONSTANT, of_question, require, trace

LEVELS = ("3", "s", "z")
PROCESSORS = {
    "Cortex-M0": [CORTEX_M0],
    "Cortex-M3 and M33": ["thumbv7m-none-eabi", "thumbv8m.main-none-eabi"],
    "Cortex-M4": ["thumbv7em-none-eabi", "thumbv7em-none-eabihf"],
    "RV32IMAC": ["riscv32imac-unknown-none-elf"],
    "RV32I and RV32E": ["riscv32i-unknown-none-elf", "riscv32e-unknown-none-elf"],
}
TARGETS = sum(PROCESSORS.values(), [])


def print_row(title, traces, measure=len):
    cells = (max(measure(one[task]) - measure(one["nothing"]) for one in traces) for task in CONSTANT)
    print("|", " | ".join([title, *map(str, cells)]), "|", flush=True)


def print_figures():
    for cycles in 1, 32:
        print_row(f"{cycles}-cycle multiplier", [trace(Build())], lambda run: estimated_cycles(run, cycles))
    for name, targets in list(PROCESSORS.items())[1:]:
        print_row(name, [trace(Build(target)) for target in targets])


rival = "folds:nearest"
require(len(of_question(Machine(Build(), [rival]), rival, Build())) > 1, "paths would go unnoticed")
print_figures()
for level in LEVELS:
    trace(Build(level=level, has_lto=False))

# Each change of the budget compiles the build script again, so this makes few.
for target, level in product(TARGETS, LEVELS):
    trace(Build(target, level, is_in_ram=target.startswith("thumb")))
# The smallest table has the most folds, and so the most arithmetic to check for overflow.
for target, level in product(TARGETS, LEVELS):
    trace(Build(target, level, "750", overflow_checks=True))
for budget, target, level in product(["5000", "21000"], TARGETS, LEVELS):
    if target == CORTEX_M0 or level == "s":
        trace(Build(target, level, budget))

# Both have three folds, and the parts of the first are as small as constants that the compiler pools.
for capacity in "2", "100":
    trace(Build(capacity=capacity, is_in_ram=True))
