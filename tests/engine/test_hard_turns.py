"""The hardest turns of two heavy games, in miniature."""

import parlour
from parlour import (
    About,
    Call,
    Custom,
    Decision,
    Detached,
    Done,
    Finish,
    Game,
    Gather,
    IllegalMove,
    One,
    Parallel,
    Step,
    action,
)
from parlour.studio.check import check
from parlour.testing import refusal, script, state

LAP = 12
DICE = {1: [1, 2], 2: [2, 3, 4], 3: [4, 5, 6, 7, 8]}


class Qualifying(Game):
    """Formula D: all drive a lap at once, each turn a gear, a roll and a priced destination."""

    about = About("Qualifying", players=[3])

    def setup(self):
        return Session()


class Session(Step):
    def run(self, g):
        return Call(Parallel(Shift(seat) for seat in g.seats), then=self.line_up)

    def line_up(self, g, times: list[int]):
        return Finish(times, lowest_wins=True)


class Shift(Decision):
    space: int = 0
    gear: int = 0
    time: int = 0

    @action(gear=lambda self, g: One(range(1, min(3, self.gear + 1) + 1), otherwise="One gear up."))
    def shift(self, g, gear):
        roll = g.stream(f"car {self.seat}").pick(DICE[gear])
        return Drive(self.seat, self.space, gear, self.time + 1, roll)


class Drive(Decision):
    space: int
    gear: int
    time: int
    roll: int

    def braking(self, to):
        return self.space + self.roll - to

    def destinations(self, g):
        return One(range(self.space + 1, self.space + self.roll + 1), note=self.braking)

    @action(to=destinations)
    def drive(self, g, to):
        time = self.time + self.braking(to)
        return Done(time) if to >= LAP else Shift(self.seat, to, self.gear, time)


class Galaxy(Game):
    """Gaia Project: free actions round a main one, whose building lets neighbours charge power."""

    about = About("Galaxy", players=[3])
    power: list[int] = []
    points: list[int] = []
    turns: int = 0

    def setup(self):
        self.power, self.points = [2, 2, 2], [10, 10, 10]
        return [Turn(0), Gather(), Score()]


def federation(raw):
    if len(set(raw)) < 3:
        raise IllegalMove("A federation joins three planets.")
    return sorted(set(raw))


class Turn(Decision):
    acted: bool = False

    def once(self, g):
        return "One main action a turn." if self.acted else None

    @action(unless=lambda self, g: None if g.power[self.seat] else "No power is left.")
    def convert(self, g):
        g.power[self.seat] -= 1
        return self

    @action(unless=once)
    def upgrade(self, g):
        g.trigger(Detached(Charge(seat) for seat in g.seats if seat != self.seat))
        return [TakeTile(self.seat), Turn(self.seat, acted=True)]

    @action(unless=once, planets=lambda self, g: Custom(federation, lambda: [[1, 2, 3]]))
    def federate(self, g, planets):
        g.points[self.seat] += len(planets)
        return Turn(self.seat, acted=True)

    @action(unless=lambda self, g: None if self.acted else "Take a main action first.")
    def end_turn(self, g):
        g.turns += 1
        return Turn(g.after(self.seat)) if g.turns < 3 else None


class TakeTile(Decision):
    @action(tile=lambda self, g: One([4, 7]))
    def take(self, g, tile):
        g.points[self.seat] += tile


class Charge(Decision):
    @action(accept=lambda self, g: One([True, False]))
    def charge(self, g, accept):
        g.power[self.seat] += 2 * accept
        g.points[self.seat] -= accept


class Score(Step):
    def run(self, g):
        return Finish(g.points)


def test_one_car_can_finish_qualifying_before_another_has_started():
    match = parlour.start(Qualifying, seed=1)
    script(match, 2, 4, 8)
    for gear, to in [(1, 2), (2, 6), (3, 13)]:
        match.play(1, "shift", gear=gear)
        notes = match.prompt(1).actions[0].choice.notes
        match.play(1, "drive", to=to)
    assert (match.active, notes) == ([0, 2], [7, 6, 5, 4, 3, 2, 1, 0])
    assert refusal(match, 0, "shift", gear=2) == "One gear up."


def test_a_whole_turn_can_be_undone_with_the_offers_that_it_made():
    match = parlour.start(Galaxy, seed=1)
    for name, args in [("convert", {}), ("upgrade", {}), ("take", {"tile": 7}), ("convert", {})]:
        match.play(0, name, **args)
    assert match.active == [0, 1, 2]
    match.undo(0, whole_turn=True)
    assert (match.active, state(match).power, state(match).points) == ([0], [2] * 3, [10] * 3)


def test_play_goes_on_past_a_slow_neighbour_until_it_is_their_turn():
    match = parlour.start(Galaxy, seed=1)
    for name, args in [("upgrade", {}), ("take", {"tile": 4}), ("end_turn", {})]:
        match.play(0, name, **args)
    assert match.prompt(1).kind == "Charge"
    match.play(1, "charge", accept=True)
    match.play(1, "federate", planets=[5, 9, 2, 7])
    match.play(1, "end_turn")
    assert (match.prompt(2).kind, state(match).points) == ("Charge", [14, 13, 10])


def test_both_pass_the_check():
    assert [check(game, games=5).fault for game in (Qualifying, Galaxy)] == [None, None]
