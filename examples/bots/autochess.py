"""A bot for auto chess: it is asked again after every move, and takes the best until that is to end its turn."""

import json
import sys
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]


def terms(me: Json, unit: Json) -> dict[str, float]:
    """The parts of a purchase's score, which the overlay shows by name. Ending the turn scores 0."""
    mine = me["board"] + me["bench"]
    return {
        "copies": 6 * sum(own["name"] == unit["name"] and own["stars"] < 3 for own in mine),
        "traits": sum(trait in own["traits"] for own in me["board"] for trait in unit["traits"]),
        "empty slot": 10 * (len(mine) < me["level"]),
        "cost": unit["cost"] - 6,
    }


def worth(unit: Json) -> int:
    return int(unit["cost"] * 3 ** (unit["stars"] - 1))


def choices(me: Json) -> Iterator[tuple[str, dict[str, float]]]:
    """Each action that is legal and of some use, with its terms."""
    yield "ready", {"save": 0}  # The game fills any empty slot from the bench.
    for slot, unit in enumerate(me["shop"]):
        if unit and unit["cost"] <= me["gold"] and len(me["bench"]) < 9:
            yield f"buy {slot}", terms(me, unit)
    if len(me["bench"]) == 9:
        yield f"sell {min(me['bench'], key=worth)['spot']}", {"room": 1}
    if me["bench"] and me["board"]:
        best, worst = max(me["bench"], key=worth), min(me["board"], key=worth)
        yield f"move {best['spot']} {worst['spot']}", {"stronger": worth(best) - worth(worst)}
    for unit in me["board"]:
        if me["items"] and not unit["items"]:
            yield f"equip {me['items'][0]} {unit['spot']}", {"item": worth(unit)}
    if me["gold"] >= 54:  # Interest stops growing at 50.
        yield ("level" if me["level"] < 8 else "roll"), {"spare gold": 1}


for line in sys.stdin:
    moves: list[Json] = [
        {"actions": [action], "score": sum(parts.values()), "terms": parts} for action, parts in choices(json.loads(line))
    ]
    print(json.dumps({"moves": sorted(moves, key=lambda move: move["score"], reverse=True)}), flush=True)
