"""Delivery systems that stay in play: platforms, submarines, cannons and cruise missiles."""

from parlour import Decision, Hand, Next, One, Pile, Seat, Step, action, say

from . import events
from .cards import Card, Kind
from .nations import System
from .state import Earth
from .strikes import launch


def deploy(g: Earth, seat: Seat, card: Card) -> Next:
    systems = g.nations[seat].systems
    systems.append(System(card, Hand.of(seat)))
    g.emit(events.Deployed(seat, card))
    if card.kind is Kind.CRUISE:
        fly(g, seat, systems[-1], g.rivals(seat)[0])
    return Stock(seat, len(systems) - 1)


def fly(g: Earth, seat: Seat, missile: System, target: Seat) -> None:
    missile.over, missile.used = target, True
    g.emit(events.Cruised(seat, target))


def load(g: Earth, seat: Seat, system: System, warhead: Card) -> None:
    system.used = True
    g.emit(events.Loaded(seat, system.card, g.nations[seat].give(warhead, system.cargo)))


def fitting(g: Earth, seat: Seat, system: System) -> One[Card]:
    held = g.nations[seat].held
    return One(filter(system.takes, held), otherwise="You hold no such warhead that fits.")


class Stock(Decision):
    """{seat} may load warheads."""

    system: int

    def arrive(self, g: Earth) -> Next:
        nation = g.nations[self.seat]
        system = nation.systems[self.system]
        return self if nation.held and len(system.cargo) < system.card.number else None

    def warheads(self, g: Earth) -> One[Card]:
        return fitting(g, self.seat, g.nations[self.seat].systems[self.system])

    @action(card=warheads)
    def stock(self, g: Earth, card: Card) -> Next:
        """Load"""
        load(g, self.seat, g.nations[self.seat].systems[self.system], card)
        return self

    @action()
    def close(self, g: Earth) -> Next:
        """Close the hatch"""
        return None


class Commanding(Decision):
    """A decision in which platforms and submarines may fire."""

    def armed(self, g: Earth) -> One[int]:
        nation = g.nations[self.seat]
        return One(
            (at for at, system in enumerate(nation.systems) if system.cargo),
            unless=lambda at: (
                say("It has had its orders for this turn.")
                if nation.systems[at].used and not nation.fallen
                else None
            ),
            otherwise="You have no such platform or submarine with a warhead aboard.",
            label=lambda at: nation.systems[at].card,
        )

    def cargo(self, g: Earth, system: int) -> One[Card]:
        cargo = g.nations[self.seat].systems[system].cargo
        return One(cargo, otherwise="That warhead isn't aboard.")

    def _fire(self, g: Earth, system: int, card: Card) -> Decision:
        source = g.nations[self.seat].systems[system]
        source.used = True
        source.cargo.move(card, Pile.face_up())
        return launch(g, self.seat, card, system)


class Patrol(Step):
    """Each of a nation's cruise missiles drops or flies on."""

    seat: Seat

    def run(self, g: Earth) -> Next:
        nation = g.nations[self.seat]
        for at, system in enumerate(nation.systems):
            if system.card.kind is Kind.CRUISE and not system.used and not nation.fallen:
                return [Steer(self.seat, at), self]
        return None


class Steer(Decision):
    """{seat} must drop the cruise missile or fly it on."""

    system: int

    def arrive(self, g: Earth) -> Next:
        if self._onward(g) is None:
            return self.drop(g)
        return self if self._missile(g).over in g.alive else self.fly_on(g)

    @action()
    def drop(self, g: Earth) -> Next:
        """Drop it here"""
        return launch(g, self.seat, self._missile(g).card, self.system)

    @action()
    def fly_on(self, g: Earth) -> Next:
        """Fly on"""
        onward = self._onward(g)
        assert onward is not None
        fly(g, self.seat, self._missile(g), onward)
        return None

    def _missile(self, g: Earth) -> System:
        return g.nations[self.seat].systems[self.system]

    def _onward(self, g: Earth) -> Seat | None:
        """The next rival on the way round, unless home comes first."""
        over, players = self._missile(g).over, len(g.seats)
        assert over is not None
        flown = (over - self.seat) % players
        return next((r for r in g.rivals(self.seat) if (r - self.seat) % players > flown), None)
