"""Hiring, and spending the round's time."""

from parlour import Move, Next, One, Sentence, Step, Words, action, say

from . import automa, events, office, planner
from .components import CAMPAIGNS, IN_ORDER, SPOTS, Spot, Task, Term, Tile
from .office import REMODEL_PRICE, Asked
from .state import City, Company


class Hiring(Step):
    """Those who haven't passed, the next first."""

    queue: list[int]

    def run(self, g: City) -> Next:
        for at, who in enumerate(self.queue):
            if (me := g.companies[who]).automa:
                automa.hire(g, me)
            elif not office.cannot_hire(g, me):
                return Hire(who, self.queue[at + 1 :])
        return None


class Hire(Asked):
    """{seat} may hire an employee."""

    queue: list[int]

    def ask(self, g: City) -> Sentence:
        wage = office.wage(g, self.me(g))
        return say("You may hire an employee for {goods}.", goods=events.worded(wage, wage))

    @action()
    def hire(self, g: City) -> Next:
        """Hire"""
        office.hire(g, self.me(g))
        g.tally("hired", self.seat)
        return Hiring([*self.queue, self.seat])

    @action()
    def done(self, g: City) -> Next:
        """Pass"""
        return Hiring(self.queue)

    def shortlist(self, g: City) -> list[Move]:
        return [Move("hire" if planner.hires(g, self.me(g)) else "done", {})]


class Scheduling(Step):
    at: int = 0

    def run(self, g: City) -> Next:
        for at in range(self.at, self.at + len(g.order)):
            if (me := g.ranked[at % len(g.order)]).time:
                following = Scheduling((at + 1) % len(g.order))
                if not me.automa:
                    return [Schedule(me.who), following]
                automa.schedule(g, me)
                return following
        return None


def cannot_remodel(me: Company, price: int) -> Words | None:
    if not me.plain_rooms:
        return "You have no room left to remodel."
    return office.short_of(me, price, price)


class Remodeler(Asked):
    def price(self) -> int:
        return REMODEL_PRICE

    def rooms(self, g: City) -> One[Tile]:
        why = "That room can't be remodeled."
        return One(self.me(g).plain_rooms, otherwise=why, note=lambda _: self.price())

    def unable(self, g: City) -> Words | None:
        return cannot_remodel(self.me(g), self.price())

    def refit(self, g: City, room: Tile) -> None:
        office.pay(self.me(g), self.price(), self.price())
        office.remodel(g, self.me(g), room)


class Remodel(Remodeler):
    """{seat} may remodel a room."""

    cost: int

    def price(self) -> int:
        return self.cost

    @action(room=Remodeler.rooms, unless=Remodeler.unable)
    def remodel(self, g: City, room: Tile) -> Next:
        """Remodel"""
        self.refit(g, room)
        return None

    @action()
    def done(self, g: City) -> Next:
        """Pass"""
        return None

    def shortlist(self, g: City) -> list[Move]:
        if self.cost == REMODEL_PRICE and not planner.remodels(g, self.me(g)):
            return [Move("done", {})]
        return [Move("remodel", {"room": planner.best_room(self.me(g))})]


def barred(g: City, me: Company, spot: Spot) -> Words | None:
    free = g.free(spot.building)
    if spot not in free:
        return "That space is taken." if spot.place in g.booked else "There is no supply there."
    if spot.building in IN_ORDER and spot != free[0]:
        return "These spaces fill in order."
    return office.short_of(me, spot.money, spot.info, spot.supply)


class Schedule(Remodeler):
    """{seat} must spend some time."""

    def ask(self, g: City) -> Sentence:
        return say("You have {n} {:time} to spend, in the city or at work.", n=self.me(g).time)

    def spots(self, g: City) -> One[Spot]:
        me, count = self.me(g), len(g.companies)
        spots = [one for one in SPOTS if one.building != "retail" and one.companies <= count]
        return One(spots, lambda spot: barred(g, me, spot), "That space can't be booked.")

    @action(spot=spots)
    def book(self, g: City, spot: Spot) -> Next:
        """Book"""
        me = self.me(g)
        office.pay(me, spot.money, spot.info, spot.supply)
        me.time -= 1
        g.booked[spot.place] = me.who
        g.emit(events.Booked(*me.tag, Term.named(spot.building), spot.place))
        g.tally("booked", self.seat)
        return None

    def tasks(self, g: City) -> One[Task]:
        me = self.me(g)
        why = "Your company has no such task."
        return One(me.tasks, lambda task: office.cannot_do(g, me, task), why)

    @action(task=tasks)
    def work(self, g: City, task: Task) -> Next:
        """Work"""
        me, was_unable = self.me(g), self.unable(g)
        me.time -= task.time
        me.done.append(task)
        office.gain(me, task.money, task.info, task.supply - task.uses)
        g.emit(events.Worked(*me.tag, task.tile))
        if task.effect == "remodel":
            return Remodel(self.seat, 0)
        if task.effect == "train":
            me.untrained -= 1
        elif task.effect in CAMPAIGNS:
            g.campaigns[task.effect][me.who] += 1
        elif task.effect:
            g.booked[g.free(task.effect)[0].place] = me.who
        # With no turn to come, this is the last chance to use what the task brought.
        last_chance = was_unable and not me.time and not self.unable(g)
        return Remodel(self.seat, REMODEL_PRICE) if last_chance else None

    @action(room=Remodeler.rooms, unless=Remodeler.unable)
    def remodel(self, g: City, room: Tile) -> Next:
        """Remodel"""
        self.refit(g, room)
        return self

    def has_work(self, g: City) -> Words | None:
        busy = any(not office.cannot_do(g, self.me(g), task) for task in self.me(g).tasks)
        return "There is still work that you can do." if busy else None

    @action(unless=has_work)
    def idle(self, g: City) -> Next:
        """Let time pass"""
        self.me(g).time -= 1
        return None

    def shortlist(self, g: City) -> list[Move]:
        return planner.schedule(g, self.me(g), self.spots(g).options, self.tasks(g).options)
