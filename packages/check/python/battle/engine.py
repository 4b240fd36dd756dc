"""Villager, Team and Game: what your character classes are built on. Read this file, and leave it as it is.

The game prints who acts, and receive_damage prints the result of a hit. Your classes print everything else.
"""

import contextlib
import io
import math
import random

_DEFAULT_GOLD = 1000
_DEFAULT_MAX_ROUNDS = 10000
_MAX_TEAM_SIZE = 1000


def _finite(value, what):
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        raise TypeError("{} must be a finite number, not {!r}.".format(what, value))
    if not math.isfinite(value):
        raise ValueError("{} must be a finite number, not {!r}.".format(what, value))
    return value


def _at_least_zero(value, what):
    # Armour that takes more off a blow than the blow had must not heal.
    return max(0, _finite(value, what))


def _shown(number):
    """A number as the log prints it: 600.0 is 600."""
    return int(number) if number == int(number) else number


def _name_of(villager):
    return type(villager).__name__


class Villager:
    """The base of every class: 100 health, no mana, strength or intelligence, and a cost of 100.

    str(villager) is the name of its class, as the log prints it.
    """

    def __init__(self):
        # The prefix leaves names such as health and _mana free for a subclass.
        self._engine_health = self._engine_max_health = 100
        self._engine_mana = self._engine_max_mana = 0
        self._engine_strength = 0
        self._engine_intelligence = 0
        self._engine_cost = 100

    def __getattr__(self, name):
        # Python asks this only for an attribute that is missing, and its own message would not say why ours are.
        if name.startswith("_engine_"):
            message = "{0}.__init__ must call super().__init__() first. Without that, this {0} cannot be used."
            raise AttributeError(message.format(_name_of(self)))
        raise AttributeError("{!r} object has no attribute {!r}".format(_name_of(self), name))

    def __str__(self):
        return _name_of(self)

    def set_max_health(self, health):
        """Sets the maximum health, and fills health to it."""
        self._engine_health = self._engine_max_health = _at_least_zero(health, "Maximum health")

    def set_max_mana(self, mana):
        """Sets the maximum mana, and fills mana to it."""
        self._engine_mana = self._engine_max_mana = _at_least_zero(mana, "Maximum mana")

    def set_strength(self, strength):
        self._engine_strength = _at_least_zero(strength, "Strength")

    def set_intelligence(self, intelligence):
        self._engine_intelligence = _at_least_zero(intelligence, "Intelligence")

    def set_cost(self, cost):
        """Sets the price in gold. A game refuses a type that costs 0 or less."""
        self._engine_cost = _finite(cost, "A cost")

    def get_max_health(self):
        return self._engine_max_health

    def get_health(self):
        return self._engine_health

    def get_max_mana(self):
        return self._engine_max_mana

    def get_mana(self):
        return self._engine_mana

    def get_strength(self):
        return self._engine_strength

    def get_intelligence(self):
        return self._engine_intelligence

    def get_cost(self):
        return self._engine_cost

    def is_alive(self):
        return self._engine_health > 0

    def heal(self, amount):
        """Adds health, up to the maximum. It revives the dead, leaves mana as it was, and prints nothing."""
        healed = self._engine_health + _at_least_zero(amount, "An amount to heal")
        self._engine_health = min(self._engine_max_health, healed)

    def use_mana(self, amount):
        """Takes mana away, down to 0."""
        self._engine_mana = max(0, self._engine_mana - _at_least_zero(amount, "An amount of mana"))

    def regen_mana(self, amount):
        """Adds mana, up to the maximum."""
        regained = self._engine_mana + _at_least_zero(amount, "An amount of mana")
        self._engine_mana = min(self._engine_max_mana, regained)

    def receive_damage(self, damage):
        """Takes health away, down to 0, and prints the result. The dead take no damage."""
        if not self.is_alive():
            return
        self._engine_health = max(0, self._engine_health - _at_least_zero(damage, "Damage"))
        if self.is_alive():
            print("{} hurt with remaining hp {}.".format(_name_of(self), _shown(self._engine_health)))
        else:
            print("{} died!".format(_name_of(self)))

    def act(self, ally_team, enemy_team):
        """What it does on its turn. A plain villager does nothing."""


class Team:
    """A named group of villagers. Its lists are copies, in the order in which the members joined."""

    def __init__(self, name):
        self._engine_name = name
        self._engine_members = []

    def add_villager(self, villager):
        if not isinstance(villager, Villager):
            raise TypeError("A team takes a Villager, such as Mage(), not {!r}.".format(villager))
        if len(self._engine_members) >= _MAX_TEAM_SIZE:
            raise ValueError("A team has at most {} members.".format(_MAX_TEAM_SIZE))
        self._engine_members.append(villager)

    def get_name(self):
        return self._engine_name

    def get_all_alive(self):
        return [member for member in self._engine_members if member.is_alive()]

    def get_all_dead(self):
        return [member for member in self._engine_members if not member.is_alive()]

    def get_num_alive(self):
        return len(self.get_all_alive())

    def get_num_dead(self):
        return len(self.get_all_dead())

    def get_rand_alive(self):
        """One of the living, each as likely. Raises IndexError if there is none."""
        return self._draw(self.get_all_alive(), "living", "get_num_alive")

    def get_rand_dead(self):
        """One of the dead, each as likely. Raises IndexError if there is none."""
        return self._draw(self.get_all_dead(), "dead", "get_num_dead")

    def _draw(self, members, kind, counter):
        if not members:
            raise IndexError("Team {} has no {} member to draw. Ask {}() first.".format(self.get_name(), kind, counter))
        return random.choice(members)


class _Shop:
    """The types that a game knows, with their prices."""

    def __init__(self, types):
        if not isinstance(types, (list, tuple)):
            raise TypeError("avail_types must be a list of classes, not {!r}.".format(types))
        self._by_name = {}
        self._offers = []
        for kind in types:
            self._require_class(kind)
            if self._by_name.setdefault(kind.__name__, kind) is not kind:
                raise ValueError("Two classes are named {}.".format(kind.__name__))
            offer = (kind, self._price(kind()))
            # A type that is listed twice is no likelier to be bought.
            if offer not in self._offers:
                self._offers.append(offer)

    def buy(self, gold):
        """Buys uniformly among the affordable types until there are none."""
        if not self._offers:
            raise ValueError("avail_types is empty, so no team can be bought.")
        cheapest, least = min(self._offers, key=lambda offer: offer[1])
        if least > gold:
            raise ValueError(
                "{} gold buys nobody: the cheapest type, {}, costs {}.".format(gold, cheapest.__name__, least)
            )
        if gold // least > _MAX_TEAM_SIZE:
            raise ValueError(
                "{} gold could buy more than the limit of {} members: {} costs {}.".format(
                    gold, _MAX_TEAM_SIZE, cheapest.__name__, least
                )
            )
        members = []
        while gold >= least:
            kind, cost = random.choice([offer for offer in self._offers if offer[1] <= gold])
            members.append(kind())
            gold -= cost
        return members

    def recruit(self, given, gold, option):
        """The villagers of a team that is given instead of bought."""
        members = [self._recruit_one(member) for member in given]
        if not any(member.is_alive() for member in members):
            raise ValueError("{} needs at least one living member.".format(option))
        price = sum(self._price(member) for member in members)
        if price > gold:
            raise ValueError("{} costs {} gold, which is over the budget of {}.".format(option, price, gold))
        return members

    def _recruit_one(self, member):
        vitals = dict(member) if isinstance(member, dict) else {"type": member}
        villager = self._find(vitals.pop("type", None))()
        limits = {"health": villager.get_max_health(), "mana": villager.get_max_mana()}
        for vital, value in vitals.items():
            if vital not in limits:
                raise ValueError("A member has a type, health and mana, but no {!r}.".format(vital))
            if not 0 <= _finite(value, "A member's " + vital) <= limits[vital]:
                raise ValueError("A member's {} must be from 0 to {}, not {}.".format(vital, limits[vital], value))
            setattr(villager, "_engine_" + vital, value)
        return villager

    def _find(self, kind):
        if not isinstance(kind, str):
            return self._require_class(kind)
        if kind not in self._by_name:
            raise ValueError("There is no type {!r} in avail_types.".format(kind))
        return self._by_name[kind]

    @staticmethod
    def _require_class(kind):
        if not (isinstance(kind, type) and issubclass(kind, Villager)):
            raise TypeError("A type is a subclass of Villager, such as Mage, not {!r}.".format(kind))
        return kind

    @staticmethod
    def _price(villager):
        cost = villager.get_cost()
        if cost <= 0:
            raise ValueError("{} costs {} gold. A type must cost more than 0.".format(_name_of(villager), cost))
        return cost


def _describe(member):
    if not member.is_alive():
        return "{}: dead".format(_name_of(member))
    text = "{}: {}/{} hp".format(_name_of(member), _shown(member.get_health()), _shown(member.get_max_health()))
    if member.get_max_mana() > 0:
        text += ", {}/{} mana".format(_shown(member.get_mana()), _shown(member.get_max_mana()))
    return text


class Game:
    """Two teams, team_a and team_b, bought with the same gold, which fight until one has fallen.

    gold        -- what each team may spend
    avail_types -- the classes to buy from, such as [Fighter, Mage]
    play        -- True prints every round, and False the result alone
    seed        -- seeds the random module, so that the same seed gives the same battle
    team_a      -- members to use instead of buying: each is a class, the name of one in avail_types, or a
                   dictionary such as {"type": Mage, "health": 300, "mana": 10}. team_b is the same.
    max_rounds  -- the battle is a draw after this many rounds, because some teams never finish each other
    """

    def __init__(
        self,
        gold=_DEFAULT_GOLD,
        avail_types=(),
        play=True,
        seed=None,
        *,
        team_a=None,
        team_b=None,
        max_rounds=_DEFAULT_MAX_ROUNDS
    ):
        if _finite(gold, "gold") < 0:
            raise ValueError("gold must be a number, 0 or more, not {}.".format(gold))
        if not isinstance(max_rounds, int) or max_rounds < 1:
            raise ValueError("max_rounds must be a whole number, 1 or more, not {!r}.".format(max_rounds))
        shop = _Shop(avail_types)
        if seed is not None:
            random.seed(seed)
        self.team_a = Team("A")
        self.team_b = Team("B")
        for team, given, option in ((self.team_a, team_a, "team_a"), (self.team_b, team_b, "team_b")):
            for member in shop.buy(gold) if given is None else shop.recruit(given, gold, option):
                team.add_villager(member)
        self._play = play
        self._max_rounds = max_rounds
        self._turns = 0

    def simulate(self):
        """Plays to the end and prints the result. Team A starts, and on each turn one random living member acts."""
        if self._play:
            self._print_teams()
        while self._result() is None:
            if self._play:
                self._take_turn()
            else:
                # Your classes print too, and cannot tell which mode the game is in.
                with contextlib.redirect_stdout(io.StringIO()):
                    self._take_turn()
        print(self._result())

    def _print_teams(self):
        for team in (self.team_a, self.team_b):
            print("Team {}".format(team.get_name()))
            for member in team._engine_members:
                print("  " + _describe(member))

    def _round(self):
        return self._turns // 2 + 1

    def _take_turn(self):
        if self._turns % 2 == 0:
            print("\nRound {}".format(self._round()))
            allies, enemies = self.team_a, self.team_b
        else:
            allies, enemies = self.team_b, self.team_a
        actor = allies.get_rand_alive()
        print("Team {} member {} acts.".format(allies.get_name(), _name_of(actor)))
        actor.act(allies, enemies)
        self._turns += 1

    def _result(self):
        """The last line of the battle, or None while it goes on."""
        standing = [team for team in (self.team_a, self.team_b) if team.get_num_alive() > 0]
        if len(standing) == 1:
            return "Team {} wins!".format(standing[0].get_name())
        if standing and self._round() <= self._max_rounds:
            return None
        return "The battle is a draw."
