"""World War 5: the set-up, and what the site and the bots are told."""

from parlour import About, Decision, Next, One, Words, action, say, translatable

from .events import Deployed, Settled
from .hints import chances
from .pyramids import LARGE, MEDIUM, SIZES, Pyramid
from .state import LAST_ROUND, QUIET_ROUNDS, War
from .turns import Round
from .world import CONTINENTS, LANDS, Continent, Territory


class WorldWar5(War):
    """Grow your pyramids, roll for battle, and take a whole continent without losing your own."""

    about = About(
        "World War 5",
        players=[2, 3, 4, 5, 6],
        minutes=20,
        credit="Andrew Looney; published by Looney Labs, 2008. The map is Parlour's own.",
    )
    statistics = {
        "built": "Pyramids built",
        "grown": "Pyramids grown",
        "invasions": "Invasions",
        "won": "Invasions won",
        "held": "Invasions held off",
    }
    table_statistics = {"rounds": "Rounds"}

    def setup(self) -> Next:
        return [
            *(Settle(seat) for seat in self.seats),
            *(Deploy(seat, size) for size in SIZES for seat in self.seats),
            Round(),
        ]

    def progress(self) -> float:
        # Most games are over long before the last round.
        return min(1, 1.2 * self.round / (self.round + 20))

    def banner(self) -> Words | None:
        if (left := LAST_ROUND - self.round + 1) <= 10:
            return say("Ceasefire in {n} {n|round|rounds}.", n=left)
        if (left := QUIET_ROUNDS - self.quiet + 1) <= 3:
            return say(
                "Ceasefire in {n} {n|round|rounds}, unless someone grows, builds or invades.",
                n=left,
            )
        return None

    def factions(self) -> list[str] | None:
        return [home.name for home in self.homes] if len(self.homes) == len(self.seats) else None

    def evaluate(self) -> list[float] | None:
        return None if self.retreating or not self.round else chances(self)


class Settle(Decision):
    """{seat} must choose a home continent."""

    def continents(self, g: War) -> One[Continent]:
        return One(
            CONTINENTS,
            unless=lambda home: (
                "That continent is another player's home." if home in g.homes else None
            ),
        )

    @action(continent=continents)
    def settle(self, g: War, continent: Continent) -> Next:
        """Choose a home"""
        g.homes.append(continent)
        g.emit(Settled(self.seat, continent))
        return None


class Deploy(Decision):
    """{seat} must place a small pyramid."""

    size: int

    def template(self) -> str:
        if self.size == MEDIUM:
            return translatable("{seat} must place a medium pyramid.")
        return super().template()

    def arrive(self, g: War) -> Next:
        if self.size < LARGE:
            return self
        (left,) = (at for at in LANDS[g.homes[self.seat]] if at not in g.pyramids)
        return self.deploy(g, left)

    def territories(self, g: War) -> One[Territory]:
        return One(
            LANDS[g.homes[self.seat]],
            unless=lambda at: "A territory holds only one pyramid." if at in g.pyramids else None,
            otherwise="Your first pyramids go on your home continent.",
        )

    @action(at=territories)
    def deploy(self, g: War, at: Territory) -> Next:
        """Place a pyramid"""
        g.pyramids[at] = Pyramid(self.seat, self.size)
        g.emit(Deployed(self.seat, at, self.size))
        return None
