"""A bot for capsules: it drops the capsule straight down in every way, and scores where its halves land."""

import json
import sys
from typing import Any

Bottle = list[str]  # Sixteen rows from the floor up. RYB are viruses, ryb are halves, and a dot is empty.
Half = tuple[int, int, str]  # Its column, its row and its colour.


def terms(bottle: Bottle, halves: list[Half]) -> dict[str, float]:
    """The parts of a move's score, which the overlay shows by name."""
    parts = {"stacks": 0.0, "viruses": 0.0, "buries": 0.0, "height": -1.0 * sum(y for _, y, _ in halves)}
    for x, y, colour in halves:
        under = "".join(row[x] for row in reversed(bottle[:y])).replace(".", "")
        under = "".join(c for a, b, c in halves if a == x and b < y) + under
        run = under[: len(under) - len(under.lstrip(colour + colour.upper()))]
        parts["stacks"] += 10 * len(run)
        parts["viruses"] += 20 * (colour.upper() in run)
        parts["buries"] -= 25 * (not run and any(cell.isupper() for cell in under))
    return parts


def drops(bottle: Bottle, capsule: str) -> list[list[Half]]:
    """Where the capsule comes to rest, flat or upright and either way round, if no stack is in its way."""
    tops = [max((y + 1 for y, row in enumerate(bottle) if row[x] != "."), default=0) for x in range(8)]
    found = []
    for first, second in sorted({(capsule[0], capsule[1]), (capsule[1], capsule[0])}):
        for x in range(8):
            if max(tops[min(x, 3) : max(x, 4) + 1]) < 15:
                found.append([(x, tops[x], first), (x, tops[x] + 1, second)])
            if x < 7 and max(tops[min(x, 3) : max(x + 1, 4) + 1]) < 16:
                y = max(tops[x], tops[x + 1])
                found.append([(x, y, first), (x + 1, y, second)])
    return found


for line in sys.stdin:
    position = json.loads(line)
    rows = position["rows"][::-1]
    moves: list[dict[str, Any]] = []
    for cells in drops(rows, position["queue"][0].lower()):
        score = terms(rows, cells)
        moves.append({"cells": cells, "score": sum(score.values()), "terms": score})
    print(json.dumps({"moves": sorted(moves, key=lambda move: move["score"], reverse=True)}), flush=True)
