"""A correct solution of exercises 1 to 5, written for the tests of `gridplay check`."""


class Player:
    def __init__(self, name, posx, posy, role, energy):
        self.name, self.position, self.role, self.energy = name, (posx, posy), role, energy

    def __str__(self):
        return f"Player {self.name} is {self.role} in position {self.position} with energy {self.energy}"

    def walk(self, nextx, nexty):
        return abs(self.position[0] - nextx) + abs(self.position[1] - nexty) == 1

    def move(self, nextx, nexty):
        on_foot = self.walk(nextx, nexty)
        self.energy -= 1 if on_foot else 2
        self.position = (nextx, nexty)
        where = "a secret position" if self.role == "santa" else f"position {self.position}"
        print("Player", self.name, "walked" if on_foot else "took the bike", "to", where)
        return self.position


class BikeStation:
    def __init__(self, x, y, bike_number):
        self.position, self.bike_number = (x, y), bike_number

    def __str__(self):
        return f"Bike station at position {self.position} with {self.bike_number} bikes"

    def take_bike(self):
        if self.bike_number == 0:
            return False
        self.bike_number -= 1
        return True


class Board:
    def __init__(self, xsize, ysize):
        self.xsize, self.ysize, self.bike_stations = xsize, ysize, {}

    def __str__(self):
        return "\n".join([self._title(), *map(str, self.bike_stations.values())])

    def _title(self):
        return f"Board of size {self.xsize}x{self.ysize}"

    def draw_board(self):
        print(self._title(), end="\n\n")
        for x in range(1, self.xsize + 1):
            print("".join("B" if (x, y) in self.bike_stations else "-" for y in range(1, self.ysize + 1)))

    def has_bike_station(self, pos):
        return pos in self.bike_stations

    def create_bike_station(self, x, y, num_bikes):
        self.bike_stations[x, y] = BikeStation(x, y, num_bikes)
        return self.bike_stations[x, y]

    def get_distance(self, pos1, pos2):
        return sum((a - b) ** 2 for a, b in zip(pos1, pos2))

    def is_free(self, pos):
        return 1 <= pos[0] <= self.xsize and 1 <= pos[1] <= self.ysize

    def get_next_pos(self, pos):
        x, y = pos
        found = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        if self.has_bike_station(pos) and self.bike_stations[pos].bike_number:
            found |= set(self.bike_stations) - {pos}
        return sorted(filter(self.is_free, found))
