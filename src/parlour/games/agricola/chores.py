"""What a player may do at any of their own decisions: trade, and see to the animals and crops."""

from parlour import Decision, Next, One, Sentence, Words, action, say
from parlour.parts import changed

from . import effects, events, hooks, housing, means
from .components import ANIMALS, Good, amounts
from .state import Player, Village
from .tasks import Deal


def worded(deal: Deal) -> Sentence:
    if not deal.gain:
        return say("{card} for {price}", card=deal.card, price=amounts(deal.pay))
    if not deal.pay:
        return say("Take {goods}", goods=amounts(deal.gain))
    return say("{goods} for {price}", goods=amounts(deal.gain), price=amounts(deal.pay))


def strike(g: Village, me: Player, deal: Deal) -> None:
    effects.pay(g, me, deal.pay)
    if deal.onto:
        g.spaces[deal.onto] = changed(g.spaces[deal.onto], deal.pay)
    effects.gain(g, me, deal.gain, deal.card)


class Chores(Decision):
    def me(self, g: Village) -> Player:
        return g.players[self.seat]

    def shirks(self, g: Village, deal: Deal) -> Words | None:
        me = self.me(g)
        owed = [task for task in me.agenda if task.owed]
        after = me.but(goods=changed(changed(me.goods, deal.pay, -1), deal.gain))
        if means.hindrance_to_all(g, after, owed) and not means.hindrance_to_all(g, me, owed):
            return say("You need that to carry out your action.")
        return None

    def exchanges(self, g: Village) -> One[Deal]:
        deals = means.exchanges(g, self.me(g))
        return One(
            deals, lambda deal: self.shirks(g, deal), "You have nothing to trade.", label=worded
        )

    @action(deal=exchanges)
    def exchange(self, g: Village, deal: Deal) -> Next:
        """Trade"""
        me = self.me(g)
        strike(g, me, deal)
        if deal.card and deal.card in hooks.ACCEPTED:
            me.uses[deal.card] = me.uses.get(deal.card, 0) + 1
            effects.apply_all(g, me, hooks.ACCEPTED.each([deal.card], g, me))
        effects.settle(g, me)
        return self

    def animals(self, g: Village) -> One[Good]:
        kept = [Good.named(animal) for animal in ANIMALS if self.me(g)[animal]]
        return One(kept, otherwise="You have no such animal.")

    @action(animal=animals)
    def release(self, g: Village, animal: Good) -> Next:
        """Let an animal go"""
        me = self.me(g)
        me.goods = changed(me.goods, {animal.id: -1})
        g.emit(events.Released(self.seat, animal))
        effects.settle(g, me)
        return self

    def crowded(self, g: Village) -> Words | None:
        return "First cook or let go the animals that have no room." if self.me(g).strays else None

    def occupied_pens(self, g: Village) -> One[str]:
        return One(list(self.me(g).farm.pens), otherwise="There is no animal there.")

    def other_pens(self, g: Village, start: str) -> One[str]:
        me = self.me(g)
        pens = [*housing.pastures(me), *housing.corners(me)]
        roomy = [pen for pen in pens if pen != start and _driven(me, start, pen)]
        return One(roomy, otherwise="The animals would have no room there.")

    @action(start=occupied_pens, to=other_pens, unless=crowded)
    def drive(self, g: Village, start: str, to: str) -> Next:
        """Move animals"""
        me = self.me(g)
        pens = me.farm.pens | (_driven(me, start, to) or {})
        me.farm.pens = {pen: animals for pen, animals in pens.items() if animals}
        return self

    def no_spade(self, g: Village) -> Words | None:
        return None if hooks.SHIFTS_CROPS(self.me(g).cards) else "No card of yours allows that."

    def rich_fields(self, g: Village) -> One[str]:
        rich = [place for place, crops in self.me(g).farm.fields.items() if len(crops) > 1]
        return One(rich, otherwise="That takes a field with 2 or more crops.")

    def bare_fields(self, g: Village, start: str) -> One[str]:
        farm = self.me(g).farm
        bare = [place for place in farm.fallow if means.grows(place, farm.fields[start][0])]
        return One(bare, otherwise="That takes an empty field.")

    @action(start=rich_fields, to=bare_fields, unless=no_spade)
    def shift(self, g: Village, start: str, to: str) -> Next:
        """Move a crop"""
        fields = self.me(g).farm.fields
        fields[to].append(crop := fields[start].pop())
        g.emit(events.Sown(self.seat, Good.named(crop), to))
        return self


def _driven(me: Player, start: str, to: str) -> dict[str, list[str]] | None:
    """One animal goes over; or if it has no room, the two pens change places."""
    here, there = me.farm.pens[start], me.farm.pens.get(to, [])
    if housing.holds(me, to, [*there, here[-1]]):
        return {start: here[:-1], to: [*there, here[-1]]}
    if here != there and housing.holds(me, to, here) and housing.holds(me, start, there):
        return {start: there, to: here}
    return None
