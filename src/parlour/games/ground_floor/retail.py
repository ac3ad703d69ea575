"""From the Factory to the Retail Outlets, and the forecast that brings the consumers."""

from parlour import Move, Next, One, Sentence, Step, Words, action, say

from . import events, office, planner
from .components import FORECASTS, Forecast, Spot
from .office import Asked
from .state import City, Company

LIQUIDATION = 3


def forecasts(g: City) -> list[Forecast]:
    """Those that this round's card may be."""
    bonus = [card for card in FORECASTS if card.replaces]
    out = [card.replaces if g.options.extremes else card.id for card in bonus]
    return [
        card
        for card in FORECASTS
        if card.economy == g.economies[g.round - 1] and card.id not in out
        if card not in g.forecasts
    ]


def consumers(g: City, card: Forecast) -> int:
    return card.consumers[len(g.companies) - 2] + g.twist("consumers")


def _sell(g: City, me: Company, price: int) -> None:
    office.award(g, me, "retail", price + me.perk("premium"))
    if not me.automa:
        g.tally("sold", me.who)


def _shelve(g: City, me: Company, shelf: Spot | None) -> None:
    if shelf is None:
        _sell(g, me, LIQUIDATION)
    else:
        g.booked[shelf.place] = me.who
        g.emit(events.Priced(*me.tag, shelf.money))


def _dearest(shelves: list[Spot]) -> Spot | None:
    return max(shelves, key=lambda shelf: shelf.money, default=None)


class Factory(Step):
    def run(self, g: City) -> Next:
        for spot, me in g.bookings("factory"):
            products = len(g.bookings("factory")) + len(g.bookings("retail"))
            del g.booked[spot.place]
            shelves = g.free("retail")
            if shelves and not me.automa:
                return [Price(me.who), self]
            if shelves and products > min(consumers(g, card) for card in forecasts(g)):
                bracket = g.chance.pick(sorted({shelf.bracket for shelf in shelves}))
                shelves = [shelf for shelf in shelves if shelf.bracket == bracket]
            _shelve(g, me, _dearest(shelves))
        return None


class Price(Asked):
    """{seat} must set a product's price."""

    def shelves(self, g: City) -> One[Spot]:
        return One(g.free("retail"), otherwise="That space is taken.")

    @action(shelf=shelves)
    def offer(self, g: City, shelf: Spot) -> Next:
        """Offer"""
        _shelve(g, self.me(g), shelf)
        return None

    def shortlist(self, g: City) -> list[Move]:
        demand = [consumers(g, card) for card in forecasts(g)]
        return [Move("offer", {"shelf": one}) for one in planner.shelves(g, self.me(g), demand)]


def _queue(g: City) -> list[tuple[Spot, Company]]:
    return sorted(
        g.bookings("retail"),
        key=lambda one: (one[0].bracket, g.order.index(one[1].who), one[0].money),
    )


class Shopping(Step):
    def run(self, g: City) -> Next:
        g.forecasts.append(card := g.chance.pick(forecasts(g)))
        g.emit(events.Revealed(card, consumers(g, card)))
        for shelf, me in _queue(g)[: consumers(g, card)]:
            del g.booked[shelf.place]
            _sell(g, me, shelf.money)
        return [Unsold(shelf) for shelf, _ in _queue(g)]


def _below(g: City, shelf: Spot) -> list[Spot]:
    return [one for one in g.free("retail") if one.bracket < shelf.bracket]


class Unsold(Step):
    shelf: Spot

    def run(self, g: City) -> Next:
        me = g.companies[g.booked[self.shelf.place]]
        if not me.automa and (_below(g, self.shelf) or me.perk("holds_price")):
            return Drop(me.who, self.shelf)
        del g.booked[self.shelf.place]
        _shelve(g, me, _dearest(_below(g, self.shelf)))
        return None


class Drop(Asked):
    """{seat} must lower the price of an unsold product."""

    unsold: Spot

    def ask(self, g: City) -> Sentence:
        return say("Your product for {n} {:money} is unsold. Lower its price.", n=self.unsold.money)

    def shelves(self, g: City) -> One[Spot]:
        return One(_below(g, self.unsold), otherwise="Choose a free space in a lower bracket.")

    @action(shelf=shelves)
    def offer(self, g: City, shelf: Spot) -> Next:
        """Offer"""
        del g.booked[self.unsold.place]
        _shelve(g, self.me(g), shelf)
        return None

    @action()
    def liquidate(self, g: City) -> Next:
        """Liquidate for 3"""
        del g.booked[self.unsold.place]
        _shelve(g, self.me(g), None)
        return None

    def must_drop(self, g: City) -> Words | None:
        return None if self.me(g).perk("holds_price") else "Unsold products must get cheaper."

    @action(unless=must_drop)
    def hold(self, g: City) -> Next:
        """Keep the price"""
        return None

    def shortlist(self, g: City) -> list[Move]:
        shelf = _dearest(_below(g, self.unsold)) if planner.rounds_left(g) else None
        return [Move("offer", {"shelf": shelf}) if shelf else Move("liquidate", {})]
