"""Checks that each constant task takes one path, and prints the rows of the page of measurements."""

import sys
from dataclasses import replace

from image import CORTEX_M0, Build
from machine import Machine, estimated_cycles
from paths import CONSTANT, of_question, require, trace

LEVELS = ("3", "s", "z")
BUDGETS = ("", "5000", "1500", "750")
LARGER_ARM = {
    "Cortex-M3": ["thumbv7m-none-eabi"],
    "Cortex-M4": ["thumbv7em-none-eabi"],
    "Cortex-M33": ["thumbv8m.main-none-eabi"],
}
RISC_V = {
    "RV32IMAC": ["riscv32imac-unknown-none-elf"],
    "RV32I and RV32E": ["riscv32i-unknown-none-elf", "riscv32e-unknown-none-elf"],
}


def most(traces, measure=len):
    return [max(measure(one[task]) - measure(one["nothing"]) for one in traces) for task in CONSTANT]


def print_row(*cells):
    print("|", " | ".join(str(cell) or "unset" for cell in cells), "|", flush=True)


def cortex_m0(budget):
    loop, builds = "list by a loop", [Build(level=level, budget=budget) for level in LEVELS]
    require(len(of_question(Machine(builds[0], [loop]), loop, builds[0])) > 1, "paths would go unnoticed")
    traces = [trace(build) for build in builds]
    fast, slow = (most(traces, lambda run: estimated_cycles(run, product)) for product in (1, 32))
    print_row(budget, *(f"{one} / {other}" for one, other in zip(fast, slow)))
    for build, unchecked in zip(builds, traces):
        checked = trace(replace(build, overflow_checks=True))
        is_free = all(one <= other for one, other in zip(most([checked]), most([unchecked])))
        require(is_free, f"overflow checks cost instructions in {build}")


def other_processors(budget):
    for name, targets in (LARGER_ARM | RISC_V).items():
        builds = [Build(target, level, budget) for target in targets for level in LEVELS]
        print_row(name, budget, *most([trace(build) for build in builds]))
        # The smallest table runs all the code that the others do, and more folds.
        for build in builds if budget == BUDGETS[-1] else []:
            trace(replace(build, overflow_checks=True))


def other_profiles(budget):
    if not budget:
        print_row("release without LTO", *most([trace(Build(level=level, has_lto=False)) for level in LEVELS]))
        print_row("the starter's debug profile", *most([trace(Build(is_debug=True), needs_one_path=False)]))


def from_ram(budget):
    # The full table with no budget is more than the meter's RAM.
    for capacity in [""] if budget else ["100", "2"]:
        for level in LEVELS:
            trace(Build(CORTEX_M0, level, budget, capacity, is_in_ram=True))
    for [target] in LARGER_ARM.values() if budget == BUDGETS[-1] else []:
        for level in LEVELS:
            trace(Build(target, level, budget, is_in_ram=True))


# Each change of the budget compiles the build script again, so this makes few.
for each_budget in BUDGETS:
    for part in sys.argv[1:] or ["cortex_m0", "other_processors", "other_profiles", "from_ram"]:
        globals()[part](each_budget)
