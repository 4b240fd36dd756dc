"""A BotClean bot that goes to the nearest dirt. It plays all four games.

    gridplay judge botclean -- python3 botclean.py

It is started afresh for each move, so what it must remember goes in a file in its working folder.
"""

import sys

MEMORY = "seen.txt"


def unseen_cells(cells):
    """The cells that have been hidden on every move so far. Only the partial game hides any."""
    hidden = {cell for cell, mark in cells.items() if mark == "o"}
    if not hidden:
        return hidden
    with open(MEMORY, "a") as memory:
        # Dirt does not count as seen until it is cleaned, so the bot comes back for it.
        memory.writelines("%d %d\n" % cell for cell, mark in cells.items() if mark in "b-")
    with open(MEMORY) as memory:
        return hidden - {tuple(map(int, line.split())) for line in memory}


def next_move(row, col, board):
    cells = {(r, c): mark for r, line in enumerate(board) for c, mark in enumerate(line)}
    unseen = unseen_cells(cells)
    targets = [cell for cell, mark in cells.items() if mark == "d"] or sorted(unseen)
    r, c = min(targets, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - col))
    if r != row:
        return "DOWN" if r > row else "UP"
    if c != col:
        return "RIGHT" if c > col else "LEFT"
    return "CLEAN"


# The position comes first, then the size in the large game, then the rows.
words = sys.stdin.read().split()
print(next_move(int(words[0]), int(words[1]), [word for word in words if not word.isdigit()]))
