"""Placing a person."""

from parlour import Move, Next, One, Seat, Step, Words, action, say, translatable

from . import effects, events, hooks, means, planner
from .chores import Chores
from .components import Space
from .spaces import tasks_at
from .state import Player, Village
from .tasks import Task
from .working import Work


def barred(g: Village, me: Player, space: Space) -> Words | None:
    taken = space in g.workers or (
        space.only == "tile" and any(one.only == "tile" for one in g.workers)
    )
    if taken and not hooks.SHARES(me.cards, g, me, space):
        return say("That space is taken.")
    if space.id == "modest_wish" and g.round < 5:
        return say("That space opens in round 5.")
    return means.hindrance_to_all(g, me, [task for task in tasks_at(space, me) if task.owed])


class Place(Chores):
    only: list[Space] | None = None
    """Where a card lets a second person go at once."""

    def template(self) -> str:
        if self.only is None:
            return translatable("{seat} must place a person.")
        return translatable("{seat} may place a second person.")

    def spaces(self, g: Village) -> One[Space]:
        me = self.me(g)
        spaces = g.spaces if self.only is None else self.only
        return One(spaces, lambda space: barred(g, me, space), "You can't go there.")

    @action(space=spaces, unless=Chores.crowded)
    def place(self, g: Village, space: Space) -> Next:
        """Place a person"""
        me = self.me(g)
        me.home -= 1
        g.workers.setdefault(space, []).append(self.seat)
        g.latest = space
        g.emit(events.Placed(self.seat, space))
        effects.gain(g, me, g.spaces[space] | space.gives)
        g.spaces[space] = {}
        if space.name == "Meeting Place":
            g.first = self.seat
        for task in tasks_at(space, me):
            if task.kinds[0] in ("child", "urgent_child"):
                me.people, me.newborn = me.people + 1, me.newborn + 1
                me.agenda += [Task(task.then)] if task.then else []
                g.emit(events.Born(self.seat))
            else:
                me.agenda.append(task)
        effects.apply_all(g, me, hooks.USING.each(me.cards, g, me, space))
        for owner in g.players:
            for card, shares in hooks.ANYONE_USING.each(owner.cards, g, owner, space, me):
                for seat, effect in shares.items():
                    effects.apply_all(g, g.players[seat], [(card, effect)])
        again = [one for some in hooks.GOES_AGAIN(me.cards, g, space) for one in some]
        others = [Work(seat) for seat in g.around(self.seat)[1:] if g.players[seat].agenda]
        return [
            Work(self.seat, turn=True),
            *others,
            EndTurn(self.seat, space, again * (self.only is None)),
        ]

    def must_work(self, g: Village) -> Words | None:
        free = self.only is None and not self.spaces(g).is_empty()
        return "You must place a person while you can." if free else self.crowded(g)

    @action(unless=must_work)
    def wait(self, g: Village) -> Next:
        """Place nobody"""
        if self.only is None:
            self.me(g).home -= 1
            g.emit(events.Rested(self.seat))
        return None

    def shortlist(self, g: Village) -> list[Move]:
        me = self.me(g)
        best = sorted(self.spaces(g).options, key=lambda space: -planner.appeal(g, me, space))
        moves = [Move("place", {"space": space}) for space in best[:5]]
        return planner.thinning(g, me) or moves or [Move("wait", {})]


class EndTurn(Step):
    seat: Seat
    space: Space
    again: list[Space]

    def run(self, g: Village) -> Next:
        me = g.players[self.seat]
        effects.apply_all(g, me, hooks.USED.each(me.cards, g, me, self.space))
        free = [space for space in self.again if space not in g.workers]
        return Place(self.seat, self.again) if me.home and free else None


class Turns(Step):
    """Round the table from this seat, until everyone is placed."""

    seat: Seat

    def run(self, g: Village) -> Next:
        seat = next((seat for seat in g.around(self.seat) if g.players[seat].home), None)
        return None if seat is None else [Place(seat), Turns(g.after(seat))]
