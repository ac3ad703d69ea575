"""A turn's four actions, battles and retreats, and the ways in which the war ends."""

from parlour import Decision, Finish, Next, One, Row, Seat, Step, Words, action, say

from .events import (
    Advanced,
    Built,
    Fought,
    Grew,
    Moved,
    Ousted,
    Retreated,
    Shrank,
)
from .pyramids import LARGE, ODDS, SMALL, Pyramid
from .state import LAST_ROUND, QUIET_ROUNDS, Battle, War
from .world import LANDS, NEIGHBOURS, Territory

ONE_EACH = say("A territory holds only one pyramid.")
NOT_YOURS = say("Choose a pyramid of your own.")
NOT_CONNECTED = say("A pyramid goes one step, over a border or along a route.")
STAY_HOME = say("Your last pyramid at home can't leave the continent: you would be out.")


class Round(Step):
    def run(self, g: War) -> Next:
        if g.round == LAST_ROUND:
            return finish(g, None, say("Ceasefire: {n} rounds have been played.", n=LAST_ROUND))
        if g.quiet == QUIET_ROUNDS:
            why = say("Ceasefire: nobody has grown, built or invaded for {n} rounds.", n=g.quiet)
            return finish(g, None, why)
        g.round, g.quiet = g.round + 1, g.quiet + 1
        g.tally("rounds")
        return Turn(g.playing[0])


class Turn(Decision):
    """{seat} must grow, build, move or invade."""

    def growing(self, g: War) -> One[Territory]:
        def why_not(at: Territory) -> Words | None:
            if (size := g.pyramids[at].size) == LARGE:
                return "A large pyramid can't grow."
            return None if g.spare(self.seat, size + 1) else "You have none of the next size left."

        return One(
            g.at_home(self.seat),
            unless=why_not,
            otherwise="Only your own pyramids on your home continent can grow.",
        )

    @action(at=growing)
    def grow(self, g: War, at: Territory) -> Next:
        g.pyramids[at].size += 1
        g.emit(Grew(self.seat, at, g.pyramids[at].size))
        g.tally("grown", self.seat)
        g.last, g.battle, g.quiet = [at], None, 0
        return following(g, self.seat)

    def no_small(self, g: War) -> Words | None:
        return None if g.spare(self.seat, SMALL) else "You have no small pyramid left to build."

    def sites(self, g: War) -> One[Territory]:
        return One(
            LANDS[g.homes[self.seat]],
            unless=lambda at: ONE_EACH if at in g.pyramids else None,
            otherwise="You can build only on your home continent.",
        )

    @action(unless=no_small, at=sites)
    def build(self, g: War, at: Territory) -> Next:
        g.pyramids[at] = Pyramid(self.seat, SMALL)
        g.emit(Built(self.seat, at, SMALL))
        g.tally("built", self.seat)
        g.last, g.battle, g.quiet = [at], None, 0
        return following(g, self.seat)

    def own(self, g: War) -> One[Territory]:
        return One(g.held(self.seat), otherwise=NOT_YOURS)

    def empty(self, g: War, origin: Territory) -> One[Territory]:
        def why_not(to: Territory) -> Words | None:
            if to in g.pyramids:
                return ONE_EACH
            return STAY_HOME if g.abandons(origin, to) else None

        return One(NEIGHBOURS[origin], unless=why_not, otherwise=NOT_CONNECTED)

    @action(origin=own, to=empty)
    def move(self, g: War, origin: Territory, to: Territory) -> Next:
        g.pyramids[to] = g.pyramids.pop(origin)
        g.emit(Moved(self.seat, origin, to))
        g.last, g.battle = [origin, to], None
        return conquest(g, [self.seat]) or following(g, self.seat)

    def enemies(self, g: War, origin: Territory) -> One[Territory]:
        def why_not(to: Territory) -> Words | None:
            if to not in g.pyramids or g.pyramids[to].seat == self.seat:
                return "You can invade only a territory that an opponent holds."
            return STAY_HOME if g.abandons(origin, to) else None

        return One(
            NEIGHBOURS[origin],
            unless=why_not,
            otherwise=NOT_CONNECTED,
            note=lambda to: round(100 * ODDS[g.pyramids[origin].size, g.pyramids[to].size]),
        )

    @action(origin=own, to=enemies)
    def invade(self, g: War, origin: Territory, to: Territory) -> Next:
        defender = g.pyramids[to].seat
        attack, defence = (
            [g.chance.roll(6) for _ in range(g.pyramids[at].size)] for at in (origin, to)
        )
        won = sum(attack) > sum(defence)
        g.last, g.quiet = [origin, to], 0
        g.battle = Battle(self.seat, defender, origin, to, attack, defence, won)
        g.emit(Fought(self.seat, defender, origin, to, list(attack), list(defence), won))
        g.tally("invasions", self.seat)
        if not won:
            g.tally("held", defender)
            return following(g, self.seat)
        g.tally("won", self.seat)
        return Retreat(defender, to, origin)


class Retreat(Decision):
    """{seat} must retreat from {at}."""

    at: Territory
    invader: Territory

    def arrive(self, g: War) -> Next:
        # The invader hasn't left its own territory yet, so that is no way out.
        ways = [to for to in NEIGHBOURS[self.at] if to not in g.pyramids]
        if not ways:
            return self.shrink(g)
        safe = [to for to in ways if not g.abandons(self.at, to)]
        if len(safe) < 2:
            return self.retreat(g, (safe or ways)[0])
        g.retreating = True
        return self

    def ways_out(self, g: War) -> One[Territory]:
        def why_not(to: Territory) -> Words | None:
            if to is self.invader:
                return "You can't retreat to where the invader comes from."
            if to in g.pyramids:
                return ONE_EACH
            return STAY_HOME if g.abandons(self.at, to) else None

        return One(NEIGHBOURS[self.at], unless=why_not, otherwise=NOT_CONNECTED)

    @action(to=ways_out)
    def retreat(self, g: War, to: Territory) -> Next:
        g.pyramids[to] = g.pyramids.pop(self.at)
        g.emit(Retreated(self.seat, self.at, to))
        g.last.append(to)
        g.retreating = False
        return self.give_way(g)

    def shrink(self, g: War) -> Next:
        pyramid = g.pyramids[self.at]
        size = max((s for s in range(SMALL, pyramid.size) if g.spare(self.seat, s)), default=0)
        g.emit(Shrank(self.seat, self.at, size))
        if not size:
            return self.give_way(g)
        pyramid.size = size
        return following(g, g.pyramids[self.invader].seat)

    def give_way(self, g: War) -> Next:
        g.pyramids[self.at] = g.pyramids.pop(self.invader)
        attacker = g.pyramids[self.at].seat
        g.emit(Advanced(attacker, self.invader, self.at))
        if not g.at_home(self.seat):
            g.pyramids = {at: each for at, each in g.pyramids.items() if each.seat != self.seat}
            g.emit(Ousted(self.seat))
            g.eliminate(self.seat)
        if won := conquest(g, [attacker, self.seat]):
            return won
        if g.playing == [attacker]:
            return finish(g, attacker, say("{seat} is the last one left.", seat=attacker))
        return following(g, attacker)


def following(g: War, seat: Seat) -> Next:
    return Turn(after) if (after := g.after(seat)) > seat else Round()


def conquest(g: War, seats: list[Seat]) -> Finish | None:
    """The victory of the first of these seats that holds all of a foreign continent."""
    scores = g.scores()
    for seat in seats:
        if scores[seat] == 3:
            held = set(g.held(seat))
            land = next(c for c in LANDS if c is not g.homes[seat] and held.issuperset(LANDS[c]))
            return finish(g, seat, say("{seat} has conquered {land}.", seat=seat, land=land))
    return None


def finish(g: War, winner: Seat | None, reason: Words) -> Finish:
    pips = [sum(g.pyramids[at].size for at in g.held(seat)) for seat in g.seats]
    return Finish(
        g.scores(),
        breakdown=[Row("Most territories in one foreign continent", g.scores())],
        tiebreaks=[Row("Pips on the board", pips)],
        winners=None if winner is None else [winner],
        reason=reason,
    )
