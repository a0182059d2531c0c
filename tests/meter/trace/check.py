"""Checks that each query of the table takes one path, and prints the firmware guide's figures."""

import dataclasses
import sys

import queries
from image import METER, RV32E, RV32I, TASKS, Build
from machine import Machine, estimated_cycles

CONSTANT = TASKS[:-1]
LEVELS = ("3", "s", "z")
BUDGETS = ("", "5000", "1500", "750")
# The most instructions on RISC-V for one amount, nearest and the whole set.
RISC_V_LIMITS = {"": (320, 450, 670), "1500": (450, 620, 870)}


def require(is_true, what):
    if not is_true:
        sys.exit(f"FAILED: {what}")


def paths(machine, task, build):
    """The different paths that the sample takes. Every answer is checked on the way."""
    found = set()
    for query in queries.sample(int(build.capacity or 200)):
        found.add(machine.call(task, query))
        is_right = task == "whole set" or machine.answer(task) == queries.expected(task, query)
        require(is_right, f"{task} is wrong on {query} in {build}")
    return found


def trace(build, has_flash=True):
    """For each task that is constant: its instructions, and those of a call that does nothing."""
    machine = Machine(build.link(CONSTANT), has_flash)
    traced = {"nothing": machine.instructions(machine.call("nothing", (1, 1, 1, 1)))}
    for task in CONSTANT:
        found = paths(machine, task, build)
        require(len(found) == 1, f"{task} takes {len(found)} paths in {build}")
        traced[task] = machine.instructions(*found)
    return traced


def most(traces, measure=len):
    return {task: max(measure(one[task]) - measure(one["nothing"]) for one in traces) for task in CONSTANT}


def print_row(*cells):
    print("|", " | ".join(str(cell) or "unset" for cell in cells), "|")


def cortex_m0():
    loop = "list by a loop"
    require(len(paths(Machine(Build().link([loop])), loop, Build())) > 1, "paths would go unnoticed")
    for budget in BUDGETS:
        builds = [Build(level=level, budget=budget) for level in LEVELS]
        traces = [trace(build) for build in builds]
        fast, slow = (most(traces, lambda run: estimated_cycles(run, product)) for product in (1, 32))
        print_row(budget, *(f"{fast[task]} / {slow[task]}" for task in CONSTANT))
        for build, unchecked in zip(builds, traces):
            checked = trace(dataclasses.replace(build, overflow_checks=True))
            is_free = all(most([checked])[task] <= most([unchecked])[task] for task in CONSTANT)
            require(is_free, f"overflow checks cost instructions in {build}")


def risc_v():
    for budget in BUDGETS:
        found = most([trace(Build(target, level, budget)) for target in (RV32I, RV32E) for level in LEVELS])
        print_row(budget, *found.values())
        for task, limit in zip(("one amount", "nearest", "whole set"), RISC_V_LIMITS.get(budget, ())):
            require(found[task] <= limit, f"{task} takes {found[task]} instructions on RISC-V")


def from_ram():
    """With the flash unmapped, reading one byte from it stops the emulator."""
    # The full table with no budget is more than this chip's RAM.
    for capacity, budget in [("100", ""), ("2", ""), *(("", budget) for budget in BUDGETS[1:])]:
        for level in LEVELS:
            build = Build(level=level, budget=budget, capacity=capacity, linker_script=METER / "jugs.x")
            trace(build, has_flash=False)


for part in sys.argv[1:] or ["cortex_m0", "risc_v", "from_ram"]:
    globals()[part]()
