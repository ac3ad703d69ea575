"""A car's turn: its move or an emergency, a pit stop or an attack, and its next gear."""

from parlour import Decision, Event, Move, Next, Number, One, Seat, Step, Words, action, say

from . import planner
from .attacks import Attack
from .geometry import EAST, angle_between
from .moves import BOOSTS, PLACES, TURNS, Drive, Outline, Reach
from .state import GEARS, TOKENS, Car, Drove, Race
from .track import in_the_box

PIT_GEAR = 2


class GaveWay(Event):
    """{seat} is blocked, and lets {other} drive first."""

    seat: Seat
    other: Seat


class Braked(Event):
    """{seat} brakes hard into gear {gear}, for {tyres} tyre {tyres|token|tokens}."""

    seat: Seat
    gear: int
    tyres: int


class Stopped(Event):
    """{seat} has nowhere to go, and stops."""

    seat: Seat


class Shifted(Event):
    """{seat} will drive in gear {gear}."""

    seat: Seat
    gear: int


class CalledIn(Event):
    """{seat} calls for the pits, and can neither attack nor be attacked."""

    seat: Seat


class Refilled(Event):
    """{seat} takes on tokens: {tyres} for tyres and {nitro} for nitro."""

    seat: Seat
    tyres: int
    nitro: int


def _side(side: int) -> Words:
    return (say("Right side"), say("Right"), say("Ahead"), say("Left"), say("Left side"))[side + 2]


def reach_of(g: Race, seat: Seat) -> Reach:
    return Reach(g.track, g.cars[seat], g.traffic(seat))


class Turn(Step):
    seat: Seat
    may_give_way: bool = True

    def run(self, g: Race) -> Next:
        seat, car = self.seat, g.cars[self.seat]
        car.braked = False
        if not reach_of(g, seat).blocked:
            return Steer(seat)
        waiting = self.may_give_way and g.order
        if waiting and not Reach(g.track, car, g.traffic(seat, g.order[0])).blocked:
            other = g.order.pop(0)
            g.emit(GaveWay(seat, other))
            return [Turn(other, may_give_way=False), Turn(seat, may_give_way=False)]
        return self._brake(g, car)

    def _brake(self, g: Race, car: Car) -> Next:
        seat, gear, tyres = self.seat, car.gear, car.tyres
        car.braked = True
        g.tally("emergencies", seat)
        for lost in range(1, min(gear - 1, tyres) + 1):
            car.gear, car.tyres = gear - lost, tyres - lost
            if not reach_of(g, seat).blocked:
                g.emit(Braked(seat, car.gear, lost))
                return Steer(seat)
        car.gear, car.tyres, car.shunted, car.pushed, car.trail = 1, tyres, [], False, []
        g.emit(Stopped(seat))
        return Rotate(seat)


class Steer(Decision):
    """{seat} must drive."""

    def vectors(self, g: Race) -> One[int]:
        reach = reach_of(g, self.seat)
        return One(
            PLACES,
            unless=reach.vector_flaw,
            note=reach.outline,
            label=_side,
            ask="Where does your gear vector begin?",
            otherwise="A vector begins in front of the car, or beside it.",
        )

    def boosts(self, g: Race, vector: int) -> One[int]:
        reach = reach_of(g, self.seat)
        return One(
            BOOSTS,
            unless=lambda boost: reach.boost_flaw(vector, boost),
            note=lambda boost: reach.outline(vector, boost),
            label=lambda boost: say("Boost {n}", n=boost) if boost else say("No boost"),
            ask="Add a boost?",
            otherwise="A boost must be shorter than your gear.",
        )

    def places(self, g: Race, vector: int, boost: int) -> One[int]:
        reach = reach_of(g, self.seat)
        return One(
            PLACES,
            unless=lambda place: reach.place_flaw(vector, boost, place),
            note=lambda place: reach.outline(vector, boost, place),
            label=_side,
            ask="Where does your car go?",
            otherwise="The car goes in front of its vector, or beside its tip.",
        )

    def turns(self, g: Race, vector: int, boost: int, place: int) -> One[int]:
        reach = reach_of(g, self.seat)
        return One(
            TURNS,
            unless=lambda turn: reach.turn_flaw(Drive(vector, boost, place, turn)),
            note=lambda turn: reach.outline(vector, boost, place, turn),
            label=_side,
            ask="Which way does it face?",
            otherwise="A car turns by 45 degrees at most.",
        )

    @action(vector=vectors, boost=boosts, place=places, turn=turns)
    def drive(self, g: Race, vector: int, boost: int, place: int, turn: int) -> Next:
        """Drive"""
        seat, car, reach = self.seat, g.cars[self.seat], reach_of(g, self.seat)
        drive, end = Drive(vector, boost, place, turn), reach.end(vector, boost, place)
        path, length = [car.at, reach.foot(vector), reach.tip(vector, boost), end], car.gear + boost
        car.heading, car.shunted, car.trail = (car.heading + turn) % 8, [], path
        car.tyres, car.nitro = car.tyres - drive.tyres, car.nitro - bool(boost)
        g.tally("moves", seat)
        g.tally("boosts", seat, bool(boost))
        g.emit(Drove(seat, length + 1, path.copy(), car.heading))
        g.advance(seat, end)
        if in_the_box(end) and g.may_pit(car) and not boost:
            return Refill(seat, TOKENS - 2 * max(0, car.gear - PIT_GEAR))
        return [Attack(seat, length, drive.tyres > 0), Shift(seat)]

    def shortlist(self, g: Race) -> list[Move]:
        drives = planner.best_drives(g.track, g.cars[self.seat], g.traffic(self.seat))
        return [Move("drive", drive._asdict()) for drive in drives]


class Rotate(Decision):
    """{seat} may turn on the spot."""

    def _astray(self, g: Race, turn: int) -> int:
        car = g.cars[self.seat]
        return angle_between(car.heading + turn, g.track.heading_at(car.at))

    def turns(self, g: Race) -> One[int]:
        car, backwards = g.cars[self.seat], say("You can't drive the wrong way round.")
        most = max(2, self._astray(g, 0))
        return One(
            TURNS,
            unless=lambda turn: backwards if self._astray(g, turn) > most else None,
            note=lambda turn: Outline([], car.at, (car.heading + turn) % 8),
            otherwise="A car turns by 45 degrees at most.",
        )

    @action(turn=turns)
    def rotate(self, g: Race, turn: int) -> Next:
        """Turn"""
        car = g.cars[self.seat]
        car.heading = (car.heading + turn) % 8
        return None

    def shortlist(self, g: Race) -> list[Move]:
        car, traffic = g.cars[self.seat], g.traffic(self.seat)

        def merit(turn: int) -> tuple[bool, int]:
            turned = Car(car.at, (car.heading + turn) % 8, 1, car.lap)
            return Reach(g.track, turned, traffic).blocked, self._astray(g, turn)

        legal = (turn for turn in TURNS if self._astray(g, turn) <= max(2, self._astray(g, 0)))
        return [Move("rotate", {"turn": min(legal, key=merit)})]


class Refill(Decision):
    """{seat} must share {tokens} tokens between tyres and nitro."""

    tokens: int

    def shares(self, g: Race) -> Number:
        return Number(
            0,
            self.tokens,
            ask="How many are for tyres? The rest are nitro.",
            otherwise=say("There are {n} tokens to share out.", n=self.tokens),
        )

    @action(tyres=shares)
    def refill(self, g: Race, tyres: int) -> Next:
        """Take the tokens"""
        car = g.cars[self.seat]
        tyres, nitro = min(tyres, TOKENS - car.tyres), min(self.tokens - tyres, TOKENS - car.nitro)
        car.tyres, car.nitro = car.tyres + tyres, car.nitro + nitro
        g.emit(Refilled(self.seat, tyres, nitro))
        if car.lap:  # It is a pit stop, and not the start.
            car.gear, car.last_stop, car.called_in, car.pushed = PIT_GEAR, car.lap, False, False
            g.tally("pit_stops", self.seat)
        return None

    def shortlist(self, g: Race) -> list[Move]:
        return [Move("refill", {"tyres": self.tokens // 4})]


class Shift(Decision):
    """{seat} must choose the gear for the next move."""

    def arrive(self, g: Race) -> Next:
        return self if g.cars[self.seat].racing else None

    def _price(self, g: Race, gear: int) -> Outline:
        car = g.cars[self.seat]
        reach = Reach(g.track, Car(car.at, car.heading, gear, car.lap), [])
        outline = reach.outline(0, 0, 0)
        outline.tyres, outline.nitro = max(0, car.gear - gear - 1), max(0, gear - car.gear - 1)
        return outline

    def _flaw(self, g: Race, gear: int) -> Words | None:
        car = g.cars[self.seat]
        if gear > car.gear and car.braked:
            return say("You can't change up after braking hard.")
        if gear < car.gear and car.pushed:
            return say("You were pushed, and can't change down.")
        if gear - car.gear - 1 > car.nitro:
            return say("Each gear up after the first costs a nitro token.")
        if car.gear - gear - 1 > car.tyres:
            return say("Each gear down after the first costs a tyre token.")
        return None

    def gears(self, g: Race) -> One[int]:
        return One(
            GEARS,
            unless=lambda gear: self._flaw(g, gear),
            note=lambda gear: self._price(g, gear),
            otherwise="A car has gears 1 to 5.",
        )

    @action(gear=gears)
    def shift(self, g: Race, gear: int) -> Next:
        """Choose a gear"""
        car, price = g.cars[self.seat], self._price(g, gear)
        car.tyres, car.nitro = car.tyres - price.tyres, car.nitro - price.nitro
        car.gear, car.pushed = gear, False
        g.emit(Shifted(self.seat, gear))
        return None

    def no_call(self, g: Race) -> Words | None:
        car = g.cars[self.seat]
        if car.called_in:
            return say("You have called for the pits already.")
        if not g.may_pit(car):
            return say("The pits are open only between two laps.")
        return None if car.at[EAST] < 0 else say("Call for the pits in the second half of a lap.")

    @action(unless=no_call)
    def call_in(self, g: Race) -> Next:
        """Call for the pits"""
        g.cars[self.seat].called_in = True
        g.emit(CalledIn(self.seat))
        return self

    def shortlist(self, g: Race) -> list[Move]:
        car = g.cars[self.seat]
        prices = {
            gear: max(0, abs(gear - car.gear) - 1) for gear in GEARS if not self._flaw(g, gear)
        }
        return [Move("shift", {"gear": gear}) for gear in planner.best_gears(g.track, car, prices)]
