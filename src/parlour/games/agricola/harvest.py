"""The harvest: fields, feeding and breeding."""

from itertools import combinations

from parlour import Decision, Move, Next, One, Parallel, Sentence, Step, action, say
from parlour.parts import Goods

from . import effects, events, hooks, housing, means, planner
from .components import ANIMALS, amounts
from .state import Player, Village
from .working import Tasks


class Harvest(Step):
    def run(self, g: Village) -> Next:
        g.phase = "harvest"
        g.emit(events.HarvestBegan())
        for me in g.players:
            effects.apply_all(g, me, hooks.FIELD_PHASE.each(me.cards, g, me))
            crops = [crops.pop() for crops in me.farm.fields.values() if crops]
            effects.gain(g, me, {crop: crops.count(crop) for crop in crops})
            effects.apply_all(g, me, hooks.FEEDING.each(me.cards, g, me))
        return Parallel([Feed(seat), Breeding(seat)] for seat in g.seats)


class Feed(Tasks):
    """{seat} must feed the family."""

    asked: bool = False

    def ask(self, g: Village) -> Sentence:
        need, food = g.appetite(self.me(g)), self.me(g)["food"]
        if food >= need:
            return say("Your family eats {need} {:food}.", need=need)
        return say(
            "Your family eats {need} {:food}. You lack {lack}, which would cost {points} points.",
            need=need,
            lack=need - food,
            points=3 * (need - food),
        )

    def arrive(self, g: Village) -> Next:
        me = self.me(g)
        fed = me["food"] >= g.appetite(me)
        choices = (
            me.agenda
            or any(me.herd)
            or any(deal.card or not fed for deal in means.exchanges(g, me))
        )
        self.asked = self.asked or bool(choices)
        return self if self.asked else _feed(g, me)

    @action(unless=Tasks.crowded)
    def feed(self, g: Village) -> Next:
        """Feed the family"""
        return _feed(g, self.me(g))

    def shortlist(self, g: Village) -> list[Move]:
        return [*planner.meals(g, self.me(g)), Move("feed", {})][:1]


def _feed(g: Village, me: Player) -> Next:
    me.agenda.clear()
    lack = max(0, g.appetite(me) - me["food"])
    effects.pay(g, me, {"food": g.appetite(me) - lack})
    if lack:
        me.begging += lack
        g.emit(events.Begged(me.seat, lack))
    g.tally("begged", me.seat, lack)
    return None


def litters(me: Player) -> list[Goods]:
    """The largest sets of young that have room."""
    parents, found = [animal for animal in ANIMALS if me[animal] > 1], list[Goods]()
    for size in range(len(parents), 0, -1):
        for young in combinations(parents, size):
            herd = tuple(me[animal] + (animal in young) for animal in ANIMALS)
            if housing.fits(me, herd) and not any(more.keys() >= set(young) for more in found):
                found.append(dict.fromkeys(young, 1))
    return found


class Breeding(Decision):
    """{seat} must choose which young animals get the room."""

    def arrive(self, g: Village) -> Next:
        possible = litters(g.players[self.seat])
        return self if len(possible) > 1 else self.breed(g, possible[0] if possible else {})

    def choices(self, g: Village) -> One[Goods]:
        return One(
            litters(g.players[self.seat]),
            otherwise="The animals would have no room there.",
            label=amounts,
        )

    @action(young=choices)
    def breed(self, g: Village, young: Goods) -> Next:
        """Keep"""
        effects.gain(g, g.players[self.seat], young)
        effects.settle(g, g.players[self.seat])
        return None
