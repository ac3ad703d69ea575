"""The rules of Commander Chess: a turn, whole or split."""

from parlour import (
    About,
    Colour,
    Decision,
    Next,
    One,
    Words,
    action,
    say,
)

from . import refusals, terrain
from .battle import LONGEST_LULL, RED, REPETITIONS, Battle
from .endings import verdict
from .events import Checked, Last, Moved
from .field import FATAL, Effect
from .pieces import (
    PLANE,
    Stack,
    groups,
    stack,
    without,
)


class CommanderChess(Battle):
    """Fight by land, sea and air. Capture the commander, or wipe out one whole division."""

    about = About(
        "Commander Chess",
        players=[2],
        minutes=30,
        credit="Nguyễn Quý Hải",
        colours=[Colour("red", "#c0362c"), Colour("blue", "#2560b0")],
        fixed_colours=True,
        seconds=45,
    )
    statistics = {
        "captures": "Pieces captured",
        "heroes": "Heroes made",
        "stacks": "Stacks formed",
        "downed": "Planes lost to air defence",
    }

    def setup(self) -> Next:
        self.armies, self.captured = terrain.armies(), [[], []]
        self.remember()
        return Turn(RED)

    def end_turn(self) -> Next:
        self.promote_heroes()
        self.lull += 1
        if self.remember() == REPETITIONS:
            return self.finish(None, "The same position has stood three times.")
        if self.replying in self.in_check:
            self.emit(Checked(self.replying))
        return Turn(self.replying)


class Ordering(Decision):
    """What the start of a turn has in common with the rest of a split."""

    def ready(self, g: CommanderChess) -> dict[str, str]:
        """The pieces that may still act, by point."""
        return g.armies[self.seat]

    def whose(self) -> Words:
        return "Choose one of your own pieces."

    def can_act(self, g: CommanderChess) -> bool:
        orders = g.orders(self.seat)
        return any(
            orders.moves(start, group) or orders.raids(start, group)
            for start, name in self.ready(g).items()
            for group in groups(stack(name))
        )

    def starts(self, g: CommanderChess) -> One[str]:
        orders, ready = g.orders(self.seat), self.ready(g)
        return One(
            list(ready),
            otherwise=self.whose(),
            note=lambda start: orders.outlook(start, stack(ready[start]), orders.moves),
        )

    def parts(self, g: CommanderChess, start: str) -> One[str]:
        parts = [group.name for group in groups(stack(self.ready(g)[start]))]
        return One(parts, otherwise="Those pieces can't move from there as one.")

    def ends(self, g: CommanderChess, start: str, pieces: str) -> One[str]:
        orders, group = g.orders(self.seat), stack(pieces)
        return One(
            list(orders.moves(start, group)),
            otherwise=refusals.why_stuck(orders, start, group),
            explain=lambda to: refusals.why_not_move(orders, start, group, to),
        )

    def airfields(self, g: CommanderChess) -> One[str]:
        orders, ready = g.orders(self.seat), self.ready(g)
        return One(
            [start for start, name in ready.items() if PLANE in stack(name).kinds],
            otherwise="Only a plane can bomb.",
            note=lambda start: orders.outlook(start, stack(ready[start]), orders.raids),
        )

    def bombers(self, g: CommanderChess, start: str) -> One[str]:
        parts = [part.name for part in groups(stack(self.ready(g)[start])) if part.kind is PLANE]
        return One(parts, otherwise="Only a plane can bomb.")

    def targets(self, g: CommanderChess, start: str, pieces: str) -> One[str]:
        orders, group = g.orders(self.seat), stack(pieces)
        return One(
            list(orders.raids(start, group)),
            otherwise="That plane has nothing to bomb.",
            explain=lambda to: refusals.why_not_bomb(orders, start, group, to),
        )

    @action(start=starts, pieces=parts, to=ends)
    def move(self, g: CommanderChess, start: str, pieces: str, to: str) -> Next:
        """Move"""
        effect = g.orders(self.seat).moves(start, stack(pieces))[to]
        return self.carry_out(g, start, stack(pieces), to, effect)

    @action(start=airfields, pieces=bombers, to=targets)
    def bomb(self, g: CommanderChess, start: str, pieces: str, to: str) -> Next:
        """Bomb and return"""
        return self.carry_out(g, start, stack(pieces), to, Effect.FIRE)

    def carry_out(
        self, g: CommanderChess, start: str, group: Stack, to: str, effect: Effect
    ) -> Next:
        seat, field = self.seat, g.side(self.seat)
        waiting = without(stack(self.ready(g)[start]), group)
        taken = field.play(start, group, to, effect)
        if g.replying == seat:
            g.replying, g.last = 1 - seat, []
        g.last.append(Last(start, to, effect))
        left, arrived = field.own.get(start), field.own.get(to)
        g.emit(Moved(seat, start, group.name, to, effect, list(taken), left, arrived))
        if effect is Effect.JOIN:
            g.tally("stacks", seat)
        if taken:
            g.captured[seat] += taken
            g.tally("captures", seat, len(taken))
        if effect in FATAL:
            g.captured[1 - seat] += group.kinds
            g.tally("downed", seat)
            g.forbid_undo()
        if losses := bool(taken or effect in FATAL):
            g.positions.clear()
            g.lull = -1  # This turn is yet to end.
        if outcome := verdict(field, losses=losses):
            won, why = outcome
            g.in_check = []
            return g.finish(seat if won else 1 - seat, why)
        return Split(seat, start, waiting.name) if waiting else g.end_turn()


class Turn(Ordering):
    """{seat} must move."""

    def arrive(self, g: CommanderChess) -> Next:
        if not self.can_act(g):
            if self.seat in g.in_check:
                return g.finish(1 - self.seat, "Checkmate.")
            return g.finish(1 - self.seat, say("{seat} has no legal move.", seat=self.seat))
        if g.lull == LONGEST_LULL:
            return g.finish(None, "Each side has had 50 turns without a piece being lost.")
        return self


class Split(Ordering):
    """{seat} may move the rest of the stack on {at}."""

    at: str
    waiting: str

    def arrive(self, g: CommanderChess) -> Next:
        return self if self.can_act(g) else g.end_turn()

    def ready(self, g: CommanderChess) -> dict[str, str]:
        return {self.at: self.waiting}

    def whose(self) -> Words:
        return "Only the rest of the stack may still move in this turn."

    @action()
    def stay(self, g: CommanderChess) -> Next:
        """End the turn"""
        return g.end_turn()
