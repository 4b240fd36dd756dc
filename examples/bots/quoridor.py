"""A Quoridor bot that runs for its goal by a shortest way, and never places a wall. It plays every rule set.

    gridplay judge quoridor --seat 1,2 --opponent beginner -- python3 quoridor.py
"""

import json
import sys
from collections import deque


def cell_of(name):
    """Column and row, from 0: "e1" is (4, 0). A wall's name gives the cell on its side toward a1."""
    return ord(name[0]) - ord("a"), int(name[1:].rstrip("hv")) - 1


def blocked_steps(view):
    """Each pair of cells that has a wall in between."""
    pairs = set()
    for wall in view["walls"]:
        x, y = cell_of(wall)
        for i in range(2 if view["rules"] == "official" else 1):
            pair = [(x + i, y), (x + i, y + 1)] if wall[-1] == "h" else [(x, y + i), (x + 1, y + i)]
            pairs.add(frozenset(pair))
    return pairs


def steps_to_goal(view, seat):
    """How far each cell is from the seat's goal."""
    width, height, blocked = view["width"], view["height"], blocked_steps(view)
    cells = {(x, y) for x in range(width) for y in range(height)}
    goals = [(1, height - 1), (0, width - 1), (1, 0), (0, 0)]
    axis, line = goals[(seat - 1) * 4 // len(view["pawns"])]
    steps = {cell: 0 for cell in cells if cell[axis] == line}
    queue = deque(steps)
    while queue:
        x, y = here = queue.popleft()
        for there in [(x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)]:
            if there in cells and there not in steps and frozenset([here, there]) not in blocked:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


for line in sys.stdin:
    turn = json.loads(line)
    steps = steps_to_goal(turn["view"], turn["seat"])
    moves = [action for action in turn["actions"] if action[-1].isdigit()]
    print(min(moves, key=lambda move: steps[cell_of(move)], default=turn["actions"][0]), flush=True)
