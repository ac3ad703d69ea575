"""Carrying out the tasks on a player's agenda, in any order."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from parlour import Custom, IllegalMove, Move, Next, One, Sentence, Words, action, say, translatable
from parlour.parts import Goods, changed

from . import effects, events, fences, hooks, means, planner
from .chores import Chores, strike, worded
from .components import CROPS, Card, Good, amounts
from .hooks import Job
from .state import Player, Village
from .tasks import Deal, Kind, Task

_CARDS: tuple[Kind, ...] = ("occupation", "minor", "major")
_SUGGESTED = 8
_NOT_NOW = translatable("No action of yours allows that now.")


def _unless(*kinds: Kind) -> Callable[["Tasks", Village], Words | None]:
    def reason(frame: "Tasks", g: Village) -> Words | None:
        me = frame.me(g)
        tasks = [
            task.but(kinds=(kind,)) for task in me.agenda for kind in kinds if kind in task.kinds
        ]
        if not tasks:
            return _NOT_NOW
        return ("deal" not in kinds and frame.crowded(g)) or means.hindrance_to_all(g, me, tasks)

    return reason


def _ways(me: Player, prices: list[Goods]) -> One[Goods]:
    return One(
        means.affordable(me, prices),
        otherwise=means.too_dear(me, prices),
        ask="How will you pay?",
        label=_priced,
    )


def _priced(way: Goods) -> Sentence:
    due = {good: amount for good, amount in way.items() if amount > 0}
    back = {good: -amount for good, amount in way.items() if amount < 0}
    return worded(Deal(back, due)) if back else say("Pay {price}", price=amounts(due))


class Tasks(Chores):
    def task(self, g: Village, kind: Kind) -> Task:
        """Of those that allow it, the one that is owed, or else the cheapest."""
        fitting = (task for task in self.me(g).agenda if kind in task.kinds)
        return min(fitting, key=lambda task: (not task.owed, bool(task.fee)))

    def did(self, g: Village, task: Task, *jobs: Job) -> Next:
        me = self.me(g)
        at = me.agenda.index(task)
        me.agenda[at : at + 1] = [task.but(begun=True)] if task.many else []
        if task.owed:
            me.agenda = [other.but(owed=False) for other in me.agenda]
        if task.then:
            me.agenda.append(Task(task.then))
        if task.card:
            me.uses[task.card] = me.uses.get(task.card, 0) + 1
        for job in jobs:
            effects.apply_all(g, me, hooks.DONE.each(list(me.cards), g, me, job))
        effects.settle(g, me)
        return self

    def field_sites(self, g: Village) -> One[str]:
        farm, fee = self.me(g).farm, self.task(g, "plow").fee or {}
        why = "A field goes on a free space, beside your other fields."
        return One(farm.free_beside(farm.tiles), otherwise=why, note=lambda _: fee)

    @action(at=field_sites, unless=_unless("plow"))
    def plow(self, g: Village, at: str) -> Next:
        """Plow"""
        me, task = self.me(g), self.task(g, "plow")
        me.farm.fields[at] = []
        g.emit(events.Built(self.seat, "plow", at))
        effects.pay(g, me, task.fee or {})
        return self.did(g, task)

    def crops(self, g: Village) -> One[Good]:
        return One(
            [Good.named(crop) for crop in CROPS if self.me(g)[crop]],
            otherwise="You have none of that crop.",
        )

    def seedbeds(self, g: Village, crop: Good) -> One[str]:
        places = [place for place in self.me(g).farm.fallow if means.grows(place, crop.id)]
        return One(places, otherwise="That takes an empty field.")

    @action(crop=crops, at=seedbeds, unless=_unless("sow"))
    def sow(self, g: Village, crop: Good, at: str) -> Next:
        """Sow"""
        me = self.me(g)
        me.farm.fields[at] = [crop.id] * CROPS[crop.id]
        me.goods = changed(me.goods, {crop.id: -1})
        g.emit(events.Sown(self.seat, crop, at))
        return self.did(g, self.task(g, "sow"))

    def batches(self, g: Village) -> One[int]:
        loaves = means.loaves(self.me(g))
        return One(
            range(1, len(loaves) + 1),
            otherwise="You can't bake that much.",
            label=lambda grain: worded(Deal({"food": sum(loaves[:grain])}, {"grain": grain})),
        )

    @action(grain=batches, unless=_unless("bake"))
    def bake(self, g: Village, grain: int) -> Next:
        """Bake"""
        me = self.me(g)
        strike(g, me, Deal({"food": sum(means.loaves(me)[:grain])}, {"grain": grain}))
        return self.did(g, self.task(g, "bake"), Job("bake"))

    def ripe(self, g: Village) -> One[str]:
        return One(self.task(g, "reap").places, otherwise="There is nothing more to reap.")

    @action(at=ripe, unless=_unless("reap"))
    def reap(self, g: Village, at: str) -> Next:
        """Reap again"""
        me, task = self.me(g), self.task(g, "reap")
        if crops := me.farm.fields[at]:
            effects.gain(g, me, {crops.pop(): 1}, task.card)
        rest = tuple(place for place in task.places if place != at)
        me.agenda[me.agenda.index(task)] = task.but(places=rest)
        return self

    def room_sites(self, g: Village) -> One[str]:
        me = self.me(g)
        price = means.affordable(me, means.room_prices(g, me))[0]
        why = "A room goes on a free space beside your house."
        return One(me.farm.free_beside(me.farm.rooms), otherwise=why, note=lambda _: price)

    def room_payments(self, g: Village) -> One[Goods]:
        return _ways(self.me(g), means.room_prices(g, self.me(g)))

    @action(at=room_sites, pay=room_payments, unless=_unless("room"))
    def build_room(self, g: Village, at: str, pay: Goods) -> Next:
        """Build a room"""
        me, task = self.me(g), self.task(g, "room")
        me.farm.rooms.append(at)
        g.emit(events.Built(self.seat, "room", at))
        effects.pay(g, me, pay)
        return self.did(g, task, Job("room", me.farm.material, again=task.begun))

    def stable_sites(self, g: Village) -> One[str]:
        price = means.stable_price(self.task(g, "stable"))
        why = "A stable goes on a space with no room, field or stable."
        return One(means.stable_sites(self.me(g)), otherwise=why, note=lambda _: price)

    @action(at=stable_sites, unless=_unless("stable"))
    def build_stable(self, g: Village, at: str) -> Next:
        """Build a stable"""
        me, task = self.me(g), self.task(g, "stable")
        me.farm.stables.append(at)
        g.emit(events.Built(self.seat, "stable", at))
        effects.pay(g, me, means.stable_price(task))
        return self.did(g, task)

    def layouts(self, g: Village) -> Custom[list[str]]:
        me, task = self.me(g), self.task(g, "fence")

        def parse(edges: Any) -> list[str]:
            if type(edges) is not list or not edges or not fences.EDGES.issuperset(edges):
                raise ValueError
            new = sorted(set(edges).difference(me.farm.fences))
            made = [
                one for one in fences.pastures_with(me.farm, new) if one not in me.farm.pastures
            ]
            if not made:
                raise ValueError
            closed = [one for one in made if len(one) <= (task.largest or 0)]
            if task.largest and not any(fences.around(one).issuperset(new) for one in closed):
                raise IllegalMove(say("You may fence only one space."))
            return new

        def suggest() -> list[list[str]]:
            return list(islice(means.layouts(g, me, task), _SUGGESTED))

        return Custom(parse, suggest, otherwise="Draw at least one new fence.")

    def fence_payments(self, g: Village, edges: list[str]) -> One[Goods]:
        me = self.me(g)
        return _ways(me, means.fence_prices(g, me, self.task(g, "fence"), len(edges)))

    @action(edges=layouts, pay=fence_payments, unless=_unless("fence"))
    def fence(self, g: Village, edges: list[str], pay: Goods) -> Next:
        """Build fences"""
        me, before = self.me(g), self.me(g).farm.fenced
        me.farm.pastures = fences.pastures_with(me.farm, edges)
        me.farm.fences += edges
        g.emit(events.Fenced(self.seat, len(edges)))
        task = self.task(g, "fence")
        effects.pay(g, me, pay)
        new = (one for one in me.farm.pastures if before.isdisjoint(one))
        return self.did(g, task, *(Job("fence", size=len(one)) for one in new))

    def materials(self, g: Village) -> One[Good]:
        return One(
            map(Good.named, means.materials(self.me(g))), otherwise="You can't renovate with that."
        )

    def renovation_payments(self, g: Village, to: Good) -> One[Goods]:
        return _ways(self.me(g), means.renovation_prices(g, self.me(g), to.id))

    @action(to=materials, pay=renovation_payments, unless=_unless("renovate"))
    def renovate(self, g: Village, to: Good, pay: Goods) -> Next:
        """Renovate"""
        me, task = self.me(g), self.task(g, "renovate")
        job = Job("renovate", to.id, was=me.farm.material)
        me.farm.material = "clay" if to.id == "clay" else "stone"
        g.emit(events.Renovated(self.seat, to))
        effects.pay(g, me, pay)
        return self.did(g, task, job)

    def cards(self, g: Village) -> One[Card]:
        me = self.me(g)
        allowed = {kind for task in me.agenda for kind in task.kinds}

        def barred(card: Card) -> Words | None:
            if card.kind not in allowed:
                return _NOT_NOW
            return means.barred_card(g, me, self.task(g, card.kind), card)

        return One([*me.hand, *g.majors], barred, "You can't play that card.")

    def card_payments(self, g: Village, card: Card) -> One[Goods]:
        me = self.me(g)
        return _ways(me, means.card_prices(g, me, self.task(g, card.kind), card))

    @action(card=cards, pay=card_payments, unless=_unless(*_CARDS))
    def play(self, g: Village, card: Card, pay: Goods) -> Next:
        """Play a card"""
        me, task = self.me(g), self.task(g, card.kind)
        g.emit(events.Played(self.seat, card))
        effects.pay(g, me, pay)
        if card.kind == "major":
            g.majors.remove(card)
        elif card.passes and not g.solo:
            me.hand.move(card, g.players[left := g.after(self.seat)].hand, show=True)
            g.emit(events.Passed(left, card))
        else:
            me.hand.show(card)
            me.hand.remove(card)
        put_in_play(g, me, card)
        g.tally("occupations" if card.kind == "occupation" else "improvements", self.seat)
        return self.did(g, task, Job(card.kind))

    def deals(self, g: Village) -> One[Deal]:
        me = self.me(g)
        deals = [deal for task in me.agenda for deal in task.deals]
        return One(deals, lambda deal: means.too_dear(me, [deal.pay]), _NOT_NOW, label=worded)

    @action(deal=deals, unless=_unless("deal"))
    def accept(self, g: Village, deal: Deal) -> Next:
        """Accept an offer"""
        me = self.me(g)
        strike(g, me, deal)
        return self.did(g, next(task for task in me.agenda if deal in task.deals))


def put_in_play(g: Village, me: Player, card: Card) -> None:
    if not card.passes:
        me.cards[card] = g.round
    if card in hooks.FIELD_FOR:
        me.farm.fields[card.id] = []
    effects.apply_all(g, me, hooks.PLAYED.each([card], g, me))


class Work(Tasks):
    turn: bool = False
    """It follows a placement, and waits to be ended so that it can be taken back."""

    def template(self) -> str:
        if self.turn:
            return translatable("{seat} must finish the turn.")
        return translatable("{seat} may use cards and see to the animals.")

    def arrive(self, g: Village) -> Next:
        me = self.me(g)
        by_hand = any(kind in ("minor", "occupation") for task in me.agenda for kind in task.kinds)
        if (
            self.turn
            or me.strays
            or by_hand
            or (me.agenda and not means.hindrance_to_all(g, me, me.agenda))
        ):
            return self
        me.agenda.clear()
        return None

    def unfinished(self, g: Village) -> Words | None:
        me = self.me(g)
        owed = [task for task in me.agenda if task.owed]
        if owed and not means.hindrance_to_all(g, me, owed):
            return "First carry out the action of your space."
        if any(not deal.pay for task in me.agenda for deal in task.deals):
            return "First choose what to take."
        return self.crowded(g)

    @action(unless=unfinished)
    def finish(self, g: Village) -> Next:
        """Finish"""
        self.me(g).agenda.clear()
        return None

    def shortlist(self, g: Village) -> list[Move]:
        return [*planner.jobs(g, self.me(g)), Move("finish", {}), *planner.any_job(g, self.me(g))]
