"""Finds the paths that a task takes on the sample, and checks every answer on the way."""

import functools
import sys

import queries
from machine import Machine

QUESTIONS = ("can_reach", "nearest", "at_most", "at_least", "lookup", "list")
CONSTANT = (*QUESTIONS, "dose", "pour")
# Following the pours of every dose would take most of the time.
DOSES_FOR_EACH_FOLLOWED = 19


def require(is_true, what):
    if not is_true:
        sys.exit(f"FAILED: {what}")


def of_question(machine, task, build):
    found = set()
    for query in queries.sample(int(build.capacity or 200)):
        found.add(machine.trace(task, query))
        is_right = task == "lookup" or machine.answer(task) == queries.expected(task, query)
        require(is_right, f"{task} is wrong on {query} in {build}")
    return found


def of_doses(machine, build):
    """The paths of choosing, and those of a pour."""
    choices, pours = set(), set()

    def describe():
        machine.trace("describe", query)
        return machine.answer("describe")

    for place, query in enumerate(queries.sample(int(build.capacity or 200))):
        choices.add(machine.trace("dose", query))
        capacities, amount, wrong = query[:3], queries.expected("at_most", query), f"{query} in {build}"
        count = queries.fewest_pours(capacities).get(amount)
        require(describe()[:2] == ([] if amount is None else [amount, count]), f"wrong dose for {wrong}")
        if amount is not None and place % DOSES_FOR_EACH_FOLLOWED == 0:
            state = (0, 0, capacities[2])
            for left in reversed(range(count)):
                pours.add(machine.trace("pour", query))
                _, said_left, source, target, *step = describe()
                moved, state = queries.pour(capacities, state, source, target)
                require([said_left, *step] == [left, moved, *state], f"wrong pour for {wrong}")
            require((state[0], state[2]) == (0, amount), f"wrong end for {wrong}")
    return choices, pours


@functools.cache
def trace(build):
    """The instructions of each task's one path, and those of a call that does nothing."""
    machine = Machine(build, (*CONSTANT, "describe"))
    paths = {task: of_question(machine, task, build) for task in QUESTIONS}
    paths["dose"], paths["pour"] = of_doses(machine, build)
    paths["nothing"] = {machine.trace("nothing", (1, 1, 1, 1))}
    for task, found in paths.items():
        require(len(found) == 1, f"{task} takes {len(found)} paths in {build}")
    return {task: machine.instructions(found.pop()) for task, found in paths.items()}
