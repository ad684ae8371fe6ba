"""A bot for pairs: it tries every placement, and scores the field that each one leaves."""

import json
import sys
from typing import Any

Field = list[list[str]]  # Six columns, each from the floor up, of letters from RGBYP, and O for nuisance.


def terms(field: Field, links: int) -> dict[str, float]:
    """The parts of a move's score, which the overlay shows by name. `field` is what is left after its chain of `links`."""
    return {
        "links": 10 * links,
        "height": -sum(len(column) ** 2 for column in field) / 10,
        "danger": -1000 * (len(field[2]) > 9),  # Pairs come in over the third column.
    }


def groups(field: Field) -> list[set[tuple[int, int]]]:
    """The places of each run of one colour, found by breadth-first search."""
    left = {(x, y) for x, column in enumerate(field) for y, cell in enumerate(column[:12]) if cell != "O"}
    found = []
    while left:
        group = [left.pop()]
        for x, y in group:  # The list grows as it is read, so it is the queue too.
            alike = {(a, b) for a, b in left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} if field[a][b] == field[x][y]}
            group += alike
            left -= alike
        found.append(set(group))
    return found


def drop(field: Field, *cells: tuple[int, str]) -> tuple[Field, int]:
    """Drops each (column, colour), and lets the chain run. Gives the field at rest, and the links."""
    field, links = [column + [colour for at, colour in cells if at == x] for x, column in enumerate(field)], 0
    while gone := {place for group in groups(field) if len(group) >= 4 for place in group}:
        beside = {place for x, y in gone for place in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]}
        field = [[c for y, c in enumerate(column) if (x, y) not in (beside if c == "O" else gone)] for x, column in enumerate(field)]
        links += 1
    return field, links


for line in sys.stdin:
    position = json.loads(line)
    start = [[row[x] for row in reversed(position["rows"]) if row[x] != "."] for x in range(6)]
    axis, partner = position["queue"][0]
    moves: list[dict[str, Any]] = []
    for x in range(6):
        for rotation, other in enumerate([x, x + 1, x, x - 1]):  # The partner is above, right, below or left.
            passed = range(min(x, other, 2), max(x, other, 2) + 1)
            if 0 <= other < 6 and all(len(start[column]) < 12 for column in passed):
                halves = [(other, partner), (x, axis)] if rotation == 2 else [(x, axis), (other, partner)]
                parts = terms(*drop(start, *halves))
                moves.append({"column": x, "rotation": rotation, "score": sum(parts.values()), "terms": parts})
    print(json.dumps({"moves": sorted(moves, key=lambda move: move["score"], reverse=True)}), flush=True)
