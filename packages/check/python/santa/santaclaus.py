"""Students chase Santa Claus across a board. Replace each `pass`
with your code. The task has the printed lines.

A position is a tuple (x, y): x is the row and y the column, and
both count from 1.
"""

import random


class Player:
    """Has a name, a role ("student" or "santa"), a position and
    energy.
    """

    def __init__(self, name, posx, posy, role, energy):
        """Exercise 1. Set the attributes name, role, position and
        energy.
        """
        pass

    def __str__(self):
        """Exercise 1. Return the line that describes the player."""
        pass

    def walk(self, nextx, nexty):
        """Exercise 2. Return whether that square is next to the
        player's.
        """
        pass

    def can_move(self, nextx, nexty):
        """Exercise 2. Return whether the player has the energy to
        get there: 1 on foot, 2 by bike.
        """
        pass

    def move(self, nextx, nexty):
        """Exercise 2. Go there, spend the energy, print what
        happened and return the new position.
        """
        pass


class BikeStation:
    """Has a position, and bike_number bikes."""

    def __init__(self, x, y, bike_number):
        """Exercise 3. Set the attributes position and bike_number.
        """
        pass

    def __str__(self):
        """Exercise 3. Return the line that describes the station.
        """
        pass

    def take_bike(self):
        """Exercise 3. Remove a bike if there is one, and return
        whether there was.
        """
        pass

    def place_bike(self):
        """Exercise 3. Add a bike."""
        pass


class Board:
    """Has xsize rows and ysize columns, and bike_stations, which
    maps a position to its BikeStation.

    gameboard[x][y] is a square's symbol: "-" empty, "B" a station,
    "P" a student, "S" Santa.
    """

    def __init__(self, xsize, ysize):
        self.xsize, self.ysize = xsize, ysize
        self.bike_stations = {}
        self.create_gameboard()

    def __str__(self):
        return "\n".join(
            [self._heading()]
            + [
                str(station)
                for station in self.bike_stations.values()
            ]
        )

    def _heading(self):
        return "Board of size {}x{}".format(self.xsize, self.ysize)

    def create_gameboard(self):
        """Empties every square. Row 0 and column 0 hold empty
        strings, so that positions count from 1.
        """
        self.gameboard = [
            ["-" if x and y else "" for y in range(self.ysize + 1)]
            for x in range(self.xsize + 1)
        ]

    def draw_board(self):
        """Prints the size and the squares."""
        print(
            "\n".join(
                [self._heading()]
                + ["".join(row) for row in self.gameboard]
            )
        )

    def is_free(self, pos):
        """True unless a student is drawn on that square."""
        return self.gameboard[pos[0]][pos[1]] != "P"

    def clean_position(self, pos):
        """Draws that square with nobody on it."""
        self.gameboard[pos[0]][pos[1]] = (
            "B" if self.has_bike_station(pos) else "-"
        )

    def draw_player(self, player):
        """Draws the player's symbol on its square."""
        symbols = {"student": "P", "santa": "S"}
        if player.role in symbols:
            self.gameboard[player.position[0]][
                player.position[1]
            ] = symbols[player.role]

    def has_bike_station(self, pos):
        """Exercise 4. Return whether a station stands on that
        square.
        """
        pass

    def create_bike_station(self, x, y, num_bikes):
        """Exercise 4. Make a station, put it in bike_stations and
        on the gameboard, and return it.
        """
        pass

    def get_distance(self, pos1, pos2):
        """Exercise 4. Return the square of the straight-line
        distance between two positions.
        """
        pass

    def get_next_pos(self, player_pos):
        """Exercise 5. Return a list of the free squares that one
        walk or one ride reaches from there.
        """
        pass


class Game:
    """Has a board, players (Santa is the last), the number of the
    turn, and last_x_pos, where Santa was last seen.
    """

    def __init__(self, board, player_names):
        """Exercise 6. Set board, turn (from 0), players and
        last_x_pos. Draw each player on a random free square.
        """
        pass

    def print_game_state(self):
        """Prints every player between two rules, and then an empty
        line.
        """
        rule = "game state".center(36, "-")
        print(rule, *self.players, rule, "", sep="\n")

    def change_turn(self):
        """Exercise 8. Count a turn. On every fifth, Santa is seen:
        update last_x_pos and the gameboard.
        """
        pass

    def move_player(self, curr_player):
        """Exercise 8. Make the player's move, if it has one, and
        return the position where it ends up.
        """
        pass

    def play(self):
        """Exercise 9. Play to the end. Return 1 if a student
        catches Santa, and 0 if Santa wins.
        """
        pass


def load_from_file(filename):
    """Exercise 7. Return the Game that a file such as board1.txt
    describes.
    """
    pass
