"""The queries to trace, and their answers by a plain BFS that shares nothing with the crate."""

import functools
import itertools
import random

HARD = [(3, 199, 200), (1, 200, 200), (99, 101, 200), (55, 89, 143), (55, 89, 142), (76, 123, 199), (200, 200, 200)]


@functools.cache
def sample(largest):
    """Triples of every kind, with amounts inside and outside their answers' range."""
    seeded = random.Random(2251)
    between = seeded.randint
    hard = [triple for a, b, c in HARD if c <= largest for triple in [(a, b, c), (b, a, c)]]
    triples = hard * 10 + [(1, 1, 1)]
    while len(triples) < 600:
        a, b = between(1, largest), between(1, largest)
        # Water that nearly fills both jugs leaves the most folds to make.
        for c in [between(1, largest), between(max(a, b), a + b), a + b - between(0, 9)]:
            triples += [(a, b, c)] if 1 <= c <= largest else []
    return [(a, b, c, seeded.choice([between(0, 255), between(max(c - b, 0), c)])) for a, b, c in triples]


def pour(capacities, state, source, target):
    after, moved = list(state), min(state[source], capacities[target] - state[target])
    after[source] -= moved
    after[target] += moved
    return moved, tuple(after)


@functools.cache
def fewest_pours(capacities):
    """To each amount that the third jug can hold while the first is empty."""
    found = [(0, 0, capacities[2])]
    pours = {found[0]: 0}
    for state in found:
        for source, target in itertools.permutations(range(3), 2):
            _, after = pour(capacities, state, source, target)
            if after not in pours:
                pours[after] = pours[state] + 1
                found.append(after)
    return {third: count for (first, _, third), count in pours.items() if first == 0}


@functools.cache
def expected(task, query):
    listed, wanted = sorted(fewest_pours(query[:3])), query[3]
    match task:
        case "can_reach":
            return int(wanted in listed)
        case "nearest" | "folds:nearest":
            return min(listed, key=lambda amount: abs(amount - wanted))
        case "at_most":
            return max((amount for amount in listed if amount <= wanted), default=None)
        case "at_least":
            return min((amount for amount in listed if amount >= wanted), default=None)
        case _:
            return listed
