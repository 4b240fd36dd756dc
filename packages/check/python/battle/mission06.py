"""Five character classes for a turn-based battle. Replace each
`pass` with your code.

engine.py lists what a Villager and a Team can do. The game prints
who acts, and receive_damage prints the result of a hit. You print
the other lines of the task's samples, in which str(villager) is
a villager's name.
"""

from engine import Game, Villager


class Fighter(Villager):
    def __init__(self):
        """Task 1. Call the base class's constructor, then set the
        health, strength and cost.
        """
        pass

    def act(self, ally_team, enemy_team):
        """Task 1. Strike one living enemy, picked at random."""
        pass


class Mage(Villager):
    def __init__(self):
        """Task 2. Set the health, intelligence, mana and cost."""
        pass

    def act(self, ally_team, enemy_team):
        """Task 2. Cast a spell at a random living enemy, or
        meditate when short of mana.
        """
        pass


class Berserker(Fighter):
    def __init__(self):
        """Task 3. A Fighter at another price."""
        pass

    def get_strength(self):
        """Task 3. Return the strength, which doubles at half health
        or less.
        """
        pass


class Archmage(Mage):
    def __init__(self):
        """Task 4. A Mage at another price."""
        pass

    def act(self, ally_team, enemy_team):
        """Task 4. Cast KABOOM! when alone and able to. Otherwise do
        as a Mage does.
        """
        pass


class Necromancer(Mage):
    def __init__(self):
        """Task 5. A Mage at another price."""
        pass

    def act(self, ally_team, enemy_team):
        """Task 5. Revive a random dead ally when able to. Otherwise
        do as a Mage does.
        """
        pass


if __name__ == "__main__":
    # Add each class to the list once you have written it.
    # Another seed gives another battle.
    Game(300, [Fighter], True, 1).simulate()
