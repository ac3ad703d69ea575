"""Who stands where."""

from parlour import Game, Internal, Record, Seat, shown

from .pyramids import OF_EACH_SIZE, SIZES, Pyramid
from .world import LANDS, Continent, Territory

LAST_ROUND = 100
QUIET_ROUNDS = 10


class Battle(Record):
    attacker: Seat
    defender: Seat
    origin: Territory
    to: Territory
    attack: list[int]
    defence: list[int]
    won: bool


class War(Game):
    homes: list[Continent] = []
    pyramids: dict[Territory, Pyramid] = {}
    round: int = 0
    quiet: int = 0
    """The rounds since anyone grew, built or invaded, counting this one."""
    last: list[Territory] = []
    """The territories of the latest action, and of its retreat."""
    battle: Battle | None = None
    """The latest action, if it was an invasion."""
    retreating: Internal[bool] = False

    def held(self, seat: Seat) -> list[Territory]:
        return [at for at, pyramid in self.pyramids.items() if pyramid.seat == seat]

    def at_home(self, seat: Seat) -> list[Territory]:
        on = self.pyramids
        return [at for at in LANDS[self.homes[seat]] if at in on and on[at].seat == seat]

    def spare(self, seat: Seat, size: int) -> int:
        """How many pyramids of a size a seat has off the board."""
        return OF_EACH_SIZE - list(self.pyramids.values()).count(Pyramid(seat, size))

    @shown
    def spares(self) -> list[list[int]]:
        return [[self.spare(seat, size) for size in SIZES] for seat in self.seats]

    def abandons(self, origin: Territory, to: Territory) -> bool:
        """Whether this step would take its owner's last pyramid out of the home continent."""
        seat = self.pyramids[origin].seat
        return to.continent is not self.homes[seat] and self.at_home(seat) == [origin]

    def scores(self) -> list[int]:
        """The most territories that each seat holds in one foreign continent."""
        counts: dict[tuple[Seat, Continent], int] = {}
        best = [0] * len(self.seats)
        for at, pyramid in self.pyramids.items():
            if at.continent is not self.homes[seat := pyramid.seat]:
                counts[seat, at.continent] = count = counts.get((seat, at.continent), 0) + 1
                best[seat] = max(best[seat], count)
        return best
