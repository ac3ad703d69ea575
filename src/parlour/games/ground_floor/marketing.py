"""The Advertising Agency and the marketing bonuses."""

from parlour import Move, Next, One, Plan, Sentence, Step, Words, action, say

from . import events, office, planner
from .components import CAMPAIGN_PRICES, CAMPAIGNS, Term
from .office import Asked
from .scheduling import Remodel, cannot_remodel
from .state import City, Company

BONUSES = ("remodel", "time", "supply", "money", "info")
"""In the order that an Automa likes them."""


def _advertise(g: City, me: Company, campaign: str) -> None:
    office.pay(me, CAMPAIGN_PRICES[campaign], CAMPAIGN_PRICES[campaign])
    g.campaigns[campaign][me.who] += 2 if campaign == "networking" else 1
    g.emit(events.Chose(*me.tag, Term.named(campaign)))


class Agency(Step):
    def run(self, g: City) -> Next:
        for spot, me in g.bookings("agency"):
            del g.booked[spot.place]
            if not me.automa:
                return [Advertise(me.who), self]
            _advertise(g, me, g.chance.pick(list(CAMPAIGNS)))
        for campaign in CAMPAIGNS:
            _resolve(g, campaign)
        g.bonuses = []
        return [Bonus(who) for who in g.order[:-1]] if len(g.order) > 2 else None


def _resolve(g: City, campaign: str) -> None:
    markers = g.campaigns[campaign]
    most = max(markers) if markers.count(max(markers)) == 1 else None
    for me in g.ranked:
        steps, left = divmod(markers[me.who], CAMPAIGNS[campaign])
        if markers[me.who] == most:
            steps, left = steps + 1 + g.twist("fame"), 0
        markers[me.who] = left
        if steps:
            office.rise(g, me, steps)
            g.emit(events.Rose(*me.tag, steps, Term.named(campaign)))


class Advertise(Asked):
    """{seat} must choose a campaign."""

    def campaigns(self, g: City) -> One[Term]:
        def label(campaign: Term) -> Term | Sentence:
            price = CAMPAIGN_PRICES[campaign.id]
            goods = events.worded(price, price)
            return say("{term}: {goods}", term=campaign, goods=goods) if price else campaign

        def dear(campaign: Term) -> Words | None:
            price = CAMPAIGN_PRICES[campaign.id]
            return office.short_of(self.me(g), price, price)

        return One(map(Term.named, CAMPAIGNS), dear, label=label)

    @action(campaign=campaigns)
    def advertise(self, g: City, campaign: Term) -> Next:
        """Advertise"""
        _advertise(g, self.me(g), campaign.id)
        return None

    def shortlist(self, g: City) -> list[Move]:
        return [Move("advertise", {"campaign": Term.named("networking")})]


def _gone(g: City, me: Company, bonus: str) -> Words | None:
    if bonus in g.bonuses:
        return "That bonus is taken."
    return cannot_remodel(me, 1) if bonus == "remodel" else None


def _take(g: City, me: Company, bonus: str) -> Plan | None:
    g.bonuses.append(bonus)
    g.emit(events.Chose(*me.tag, Term.named(bonus)))
    if bonus == "remodel":
        if not me.automa:
            return Remodel(me.who, 1)
        office.remodel(g, me, me.plain_rooms[0])
    me.temp += bonus == "time"
    office.gain(me, 2 * (bonus == "money"), 2 * (bonus == "info"), bonus == "supply")
    return None


class Bonus(Step):
    who: int

    def run(self, g: City) -> Next:
        if not (me := g.companies[self.who]).automa:
            return TakeBonus(self.who)
        return _take(g, me, next(bonus for bonus in BONUSES if not _gone(g, me, bonus)))


class TakeBonus(Asked):
    """{seat} must choose a marketing bonus."""

    def bonuses(self, g: City) -> One[Term]:
        labels = {
            "remodel": say(
                "{term}: {goods}", term=Term.named("remodel"), goods=events.worded(1, 1)
            ),
            "time": say("1 {:time} in the next round"),
            "supply": events.worded(supply=1),
            "money": events.worded(money=2),
            "info": events.worded(info=2),
        }
        return One(
            map(Term.named, BONUSES),
            lambda bonus: _gone(g, self.me(g), bonus.id),
            label=lambda bonus: labels[bonus.id],
        )

    @action(bonus=bonuses)
    def take(self, g: City, bonus: Term) -> Next:
        """Take"""
        return _take(g, self.me(g), bonus.id)

    def shortlist(self, g: City) -> list[Move]:
        bonuses = sorted(
            self.bonuses(g).options, key=lambda one: -planner.bonus(g, self.me(g), one)
        )
        return [Move("take", {"bonus": bonus}) for bonus in bonuses[:2]]
