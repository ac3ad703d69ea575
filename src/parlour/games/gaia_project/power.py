"""The power cycle. Each change makes a new one, so that outcomes can be compared."""

from itertools import permutations

from parlour import Record

GAIA, NO_STONE = 0, -1


class Power(Record):
    areas: list[int]
    """The ordinary tokens in the Gaia area, and in areas I to III."""
    stone: int = NO_STONE
    """The Brainstone's area."""
    spare: int = 0
    """Left over from a token worth several. Only further conversions can use it."""

    @property
    def tokens(self) -> int:
        return sum(self.areas[1:]) + (self.stone > GAIA)

    @property
    def room(self) -> int:
        """How much can be charged."""
        return 2 * self.areas[1] + self.areas[2] + (3 - self.stone if self.stone > GAIA else 0)

    @property
    def can_burn(self) -> bool:
        return self.areas[2] + (self.stone == 2) >= 2

    def ready(self, worth: int) -> int:
        return self.areas[3] * worth + 3 * (self.stone == 3)

    def moved(self, count: int, start: int | None, end: int | None) -> "Power":
        """None is the supply."""
        areas = self.areas.copy()
        if start is not None:
            areas[start] -= count
        if end is not None:
            areas[end] += count
        return Power(areas, self.stone, self.spare)

    def charged(self, amount: int) -> "Power":
        """Area I empties before area II, and in each the Brainstone goes first."""
        areas, stone = self.areas.copy(), self.stone
        for area in (1, 2):
            if amount and stone == area:
                amount, stone = amount - 1, stone + 1
            count = min(amount, areas[area])
            areas[area] -= count
            areas[area + 1] += count
            amount -= count
        return Power(areas, stone, self.spare)

    def gained(self, good: str, amount: int) -> "Power":
        return self.charged(amount) if good == "charge" else self.moved(amount, None, 1)

    def burnt(self, ashes: int | None) -> "Power":
        power = self.moved(1, 2, ashes)
        return power.but(stone=3) if self.stone == 2 else power.moved(1, 2, 3)

    def ways_to_spend(self, amount: int, worth: int) -> list["Power"]:
        """With the Brainstone or without. It isn't offered where tokens would waste nothing."""
        ways, due = [], amount - self.spare
        plain_will_do = self.areas[3] * worth >= due
        if self.stone == 3 and (due >= 3 or not plain_will_do):
            ways.append(self.but(stone=1)._spent(due - 3, worth))
        if plain_will_do:
            ways.append(self._spent(due, worth))
        return ways

    def _spent(self, due: int, worth: int) -> "Power":
        count = max(0, -(-due // worth))
        return self.moved(count, 3, 1).but(spare=count * worth - due)

    def ways_to_give(self, count: int, to: int | None) -> list["Power"]:
        """The least charged go. The Brainstone may, where it would spare a better charged one."""
        ways = [self._given(count, to)] if sum(self.areas[1:]) >= count else []
        if self.stone > GAIA and sum(self.areas[1 : self.stone + 1]) < count:
            ways.append(self._given(count - 1, to).but(stone=NO_STONE if to is None else to))
        return ways

    def _given(self, count: int, to: int | None) -> "Power":
        power = self.but(spare=0)
        for area in (1, 2, 3):
            taken = min(count, power.areas[area])
            power, count = power.moved(taken, area, to), count - taken
        return power

    def ways_to_gain(self, gains: list[tuple[str, int]]) -> list["Power"]:
        """The outcomes of taking them in any order, the one with the most ready power first."""
        ways: list[Power] = []
        for order in set(permutations(gains)) if len(dict(gains)) > 1 else [gains]:
            power = self
            for good, amount in order:
                power = power.gained(good, amount)
            ways += [] if power in ways else [power]
        return sorted(ways, key=lambda way: (-way.ready(1), -way.areas[2], way.areas))
