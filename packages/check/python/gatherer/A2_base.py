"""Runs the functions of A2_sol.py and shows the world: in a window if pygame can open one, and otherwise as text."""

import sys

import A2_sol
import occ_grid

try:
    import pygame
except ImportError:
    pygame = None

GRID_SIZE = 60
CELL_PIXELS = 10
TICKS_PER_SECOND = 15
# Enough for a spiral over the whole grid from a corner.
MOST_TEXT_TICKS = 4 * GRID_SIZE * GRID_SIZE

COLOURS = {
    occ_grid.EMPTY: (245, 245, 240),
    occ_grid.GATHERER: (0, 114, 178),
    occ_grid.GENERATOR: (213, 94, 0),
    occ_grid.RESOURCE: (0, 158, 115),
}
UNKNOWN_COLOUR = (0, 0, 0)


def has_arrived(gatherer, resource):
    return (gatherer.position.x, gatherer.position.y) == (resource.position.x, resource.position.y)


def print_grid(grid):
    for row in grid.cells:
        print("".join("." if value == occ_grid.EMPTY else str(value) for value in row))


def run_as_text(grid, gatherer, generator, resource):
    print_grid(grid)
    ticks = 0
    while ticks < MOST_TEXT_TICKS and not has_arrived(gatherer, resource):
        A2_sol.updateEntities(grid, gatherer, generator, resource)
        ticks += 1
    print()
    print_grid(grid)
    result = "reached" if has_arrived(gatherer, resource) else "has not reached"
    print("The gatherer {} the resource after {} ticks.".format(result, ticks))


def draw_grid(screen, grid):
    for y, row in enumerate(grid.cells):
        for x, value in enumerate(row):
            square = (x * CELL_PIXELS, y * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS)
            screen.fill(COLOURS.get(value, UNKNOWN_COLOUR), square)
    pygame.display.flip()


def can_open_window():
    if pygame is None:
        return False
    pygame.init()
    return pygame.display.get_init()


def run_in_window(grid, gatherer, generator, resource):
    screen = pygame.display.set_mode((grid.width * CELL_PIXELS, grid.height * CELL_PIXELS))
    pygame.display.set_caption("Gatherer")
    clock = pygame.time.Clock()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        draw_grid(screen, grid)
        clock.tick(TICKS_PER_SECOND)
        if not has_arrived(gatherer, resource):
            A2_sol.updateEntities(grid, gatherer, generator, resource)
    pygame.quit()


def main():
    grid = occ_grid.Grid(GRID_SIZE, GRID_SIZE)
    created = A2_sol.createEntities(grid)
    if created is None:
        sys.exit("createEntities in A2_sol.py returns nothing yet. Begin there.")
    A2_sol.placeEntities(grid, *created)
    run = run_in_window if can_open_window() else run_as_text
    run(grid, *created)


if __name__ == "__main__":
    main()
