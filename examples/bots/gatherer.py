"""A gatherer that takes a shortest way to the nearest resource, round any obstacles.

    gridplay judge gatherer -o obstacles=600 -- python3 gatherer.py
"""

import json
import sys
from collections import deque

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def is_open(view, x, y):
    inside = 0 <= x < view["width"] and 0 <= y < view["height"]
    return inside and not (view["obstacles"] and view["obstacles"][y][x] == "#")


def first_step(view, gatherer):
    """Searches breadth first. Each cell in the queue remembers the first step of the way to it."""
    resources = {(cell["x"], cell["y"]) for cell in view["resources"]}
    start = (gatherer["x"], gatherer["y"])
    seen, queue = {start}, deque([(start, None)])
    while queue and resources:
        (x, y), first = queue.popleft()
        if first and (x, y) in resources:
            return first
        for letter, (dx, dy) in STEPS.items():
            cell = (x + dx, y + dy)
            if cell not in seen and is_open(view, *cell):
                seen.add(cell)
                queue.append((cell, first or letter))
    more_will_come = any(generator["rate"] for generator in view["generators"])
    return "W" if more_will_come else "S"  # Wait, or give up as stuck.


for line in sys.stdin:
    view = json.loads(line)["view"]
    print("".join(first_step(view, gatherer) for gatherer in view["gatherers"]), flush=True)
