"""A bot for either side of Santa: students make for the last sighting, and Santa keeps away from them.

    gridplay judge santa --seat students -- python3 santa.py
    gridplay judge santa --seat santa -- python3 santa.py
"""

import json
import random
import sys

STUDENTS = 1


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


for line in sys.stdin:
    turn = json.loads(line)
    view = turn["view"]
    squares = [tuple(map(int, action.split())) for action in turn["actions"]]
    random.Random(turn["seed"]).shuffle(squares)  # Ties go by luck, the same in every run.
    if turn["seat"] == STUDENTS:
        best = min(squares, key=lambda square: distance(square, view["sighting"]["position"]))
    else:
        students = [player["position"] for player in view["players"] if player["role"] == "student"]
        best = max(squares, key=lambda square: min(distance(square, student) for student in students))
    print(*best, flush=True)
