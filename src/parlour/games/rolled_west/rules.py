"""The rules of Rolled West: the order of play."""

from random import Random

from parlour import About, Decision, Detached, Finish, Move, Next, One, Seat, Step, Words, action

from . import events, hints
from .sheet import DIE, Player, Resource
from .spending import Spend
from .table import ROUNDS, Table

DICE = 4


class RolledWest(Table):
    """Roll for metals and wood, then ship them, fill contracts, buy up the town or stake claims."""

    about = About(
        "Rolled West",
        players=[2, 3, 4],
        minutes=20,
        credit="Designed by Daniel Newman, published by Tasty Minstrel Games. The names of the "
        "offices and contracts are Parlour's own.",
    )
    statistics = {
        "banked": "Resources banked",
        "wasted": "Dice left unused",
        "shipped": "Metal shipped",
        "offices": "Offices bought",
    }

    def setup(self) -> Next:
        self.players = [Player() for _ in self.seats]
        return [Detached(Watch(seat) for seat in self.seats), Round()]


class Round(Step):
    def run(self, g: RolledWest) -> Next:
        if g.round == ROUNDS:
            return Finish.totalling(g.score_sheet())
        if g.round and len(g.seats) == 2:
            dice = DIE.roll_many(g.chance, DICE - 1)
            g.emit(events.StrangerRolled(dice))
            g.offer(dice, g.playing)
        g.round += 1
        return [*(frame for seat in g.seats for frame in (LastCall(seat), Roll(seat))), self]


def on_offer(decision: Decision, g: RolledWest) -> One[Resource]:
    return One(
        g.players[decision.seat].on_offer,
        otherwise="Your neighbours haven't rolled that since your last turn.",
    )


class Watch(Decision):
    """{seat} may bank a resource from another's roll."""

    any_time = True

    def closed(self, g: RolledWest) -> Words | None:
        if g.players[self.seat].copied:
            return "You can bank only one resource between two of your turns."
        if not g.left(self.seat):
            return "You have no turn left to bank for."
        if g.called == self.seat:
            return "Your turn has come, so this is your last chance to bank."
        return None

    @action(resource=on_offer, unless=closed)
    def copy(self, g: RolledWest, resource: Resource) -> Next:
        """Bank a resource"""
        g.copy(self.seat, resource)
        return self


class LastCall(Decision):
    """{seat} must bank a resource from the others' rolls."""

    def arrive(self, g: RolledWest) -> Next:
        offered, favourite = g.players[self.seat].on_offer, g.favourite(self.seat)
        if len(offered) > 1 and not favourite:
            g.called = self.seat
            return self
        if offered:
            g.copy(self.seat, min(offered, key=lambda r: (r is not favourite, r.faces, r.id)))
        return None

    @action(resource=on_offer)
    def copy(self, g: RolledWest, resource: Resource) -> Next:
        """Bank a resource"""
        g.copy(self.seat, resource)
        return None

    def hint(self, g: RolledWest, random: Random) -> Move:
        player = g.players[self.seat]
        return Move("copy", {"resource": hints.keenest(player, player.on_offer)})


class Roll(Step):
    seat: Seat

    def run(self, g: RolledWest) -> Next:
        player = g.players[self.seat]
        player.turns, player.copied = player.turns + 1, False
        g.roller, g.called, g.terrain, g.done = self.seat, None, None, []
        g.emit(events.Rolled(self.seat, g.dice.roll(DIE, g.chance, DICE)))
        return Survey(self.seat)


class Survey(Decision):
    """{seat} must set one die aside as the terrain."""

    def dice(self, g: RolledWest) -> One[Resource]:
        return One(g.dice.free, otherwise="No die shows that.")

    @action(die=dice)
    def survey(self, g: RolledWest, die: Resource) -> Next:
        """Choose the terrain"""
        g.dice.take(die, use="terrain")
        g.terrain, g.latest = die, []
        g.emit(events.Surveyed(self.seat, die))
        g.offer(g.dice.free, [g.after(self.seat), g.before(self.seat)])
        return Spend(self.seat, die)
