"""A bot for the tower: it scores every block that may be taken, and sets it down as near the middle as it can."""

import json
import sys
from typing import Any


def terms(layers: list[str], layer: int, slot: int) -> dict[str, float]:
    """The parts of a move's score, which the overlay shows by name. `layers` go bottom first, with # for a block."""
    left = layers[layer][:slot] + "." + layers[layer][slot + 1 :]
    return {
        "falls": -1000 * (left[1] == "." and left != "#.#"),  # A layer needs its middle block, or both sides.
        "middle": 5 * (slot == 1),
        "high": layer / 10,
    }


for line in sys.stdin:
    tower = json.loads(line)["layers"]
    # Blocks come from under the highest complete layer, and go on the top one, or start another.
    complete = len(tower) - (1 if tower[-1] == "###" else 2)
    place = next(slot for slot in (1, 0, 2) if tower[-1] == "###" or tower[-1][slot] == ".")
    moves: list[dict[str, Any]] = []
    for layer, slot in [(layer, slot) for layer in range(complete) for slot in range(3) if tower[layer][slot] == "#"]:
        parts = terms(tower, layer, slot)
        moves.append({"layer": layer, "slot": slot, "place": place, "score": sum(parts.values()), "terms": parts})
    print(json.dumps({"moves": sorted(moves, key=lambda move: move["score"], reverse=True)}), flush=True)
