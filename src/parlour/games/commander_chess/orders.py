"""Which orders are legal: what a split must leave behind, and the option to enforce check."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache

from parlour import Words

from .endings import defeat, verdict
from .field import FATAL, TAKING, Effect, Field, commander
from .pieces import COMMANDER, PLANE, Stack, groups, stack, without
from .terrain import GRID, between, can_stand

Listing = Callable[[str, Stack], dict[str, Effect]]
_Army = tuple[tuple[str, str], ...]


class Orders:
    def __init__(self, field: Field, enforce_check: bool) -> None:
        self.field, self.enforce_check = field, enforce_check
        self.moves: Listing = cache(self._moves)
        self.raids: Listing = cache(self._raids)

    @staticmethod
    def of(field: Field, enforce_check: bool) -> "Orders":
        """One prompt asks for each piece's moves several times, so recent positions are kept."""
        armies = tuple(field.own.items()), tuple(field.foe.items())
        return _recent(*armies, field.classic, enforce_check)

    def outlook(self, start: str, ready: Stack, listing: Listing) -> dict[str, dict[str, str]]:
        """For the board: each group's orders with their effects, and "!" after any that loses."""
        return {
            group.name: {
                to: effect.value + "!" * self._loses(start, group, to, effect)
                for to, effect in listing(start, group).items()
            }
            for group in groups(ready)
        }

    def _moves(self, start: str, group: Stack) -> dict[str, Effect]:
        found = self.field.reach(start, group)
        if group.kind is PLANE:
            found = {to: effect for to, effect in found.items() if effect is not Effect.FIRE}
        if self.strands(start, group):
            found = {to: effect for to, effect in found.items() if effect is Effect.FIRE}
        return self._safe(start, group, found)

    def _raids(self, start: str, group: Stack) -> dict[str, Effect]:
        """The targets that a plane can bomb, and live to return."""
        if group.kind is not PLANE:
            return {}
        found = {
            to: Effect.FIRE
            for to, effect in self.field.reach(start, group).items()
            if effect in (Effect.CAPTURE, Effect.FIRE)
            and stack(self.field.foe[to]).kind is not PLANE
        }
        return self._safe(start, group, found)

    def strands(self, start: str, group: Stack) -> bool:
        """Whether these pieces would leave others that can't stay without them."""
        left = without(stack(self.field.own[start]), group)
        return left is not None and not can_stand(left, start)

    def _safe(self, start: str, group: Stack, found: dict[str, Effect]) -> dict[str, Effect]:
        if not self.enforce_check:
            return found
        # Trying each move is slow, and most pieces shield the commander from nothing.
        idle = not group.ring and start not in self._lines and not self._in_check
        return {
            to: effect
            for to, effect in found.items()
            if (idle and effect is Effect.MOVE) or not self.endangers(start, group, to, effect)
        }

    @cached_property
    def _in_check(self) -> bool:
        return self.field.in_check()

    @cached_property
    def _lines(self) -> set[str]:
        point = commander(self.field.own) or ""
        return {point}.union(*GRID.rays(point))

    def endangers(self, start: str, group: Stack, to: str, effect: Effect) -> Words | None:
        """Why enforced check forbids an order."""
        after = self.field.after(start, group, to, effect)
        if effect in TAKING and defeat(after.foe):
            return None
        if not commander(after.own):
            return "Your commander would be shot down with that plane."
        if after.face_to_face():
            return "The commanders may not face each other along an open rank or file."
        if after.in_check():
            return "That would leave your commander in check."
        return None

    @cached_property
    def _screens(self) -> tuple[str, ...]:
        """The points between the commanders."""
        return between(commander(self.field.own) or "", commander(self.field.foe) or "") or ()

    def _loses(self, start: str, group: Stack, to: str, effect: Effect) -> bool:
        shields = start in self._screens or COMMANDER in stack(self.field.own[start]).kinds
        if effect is Effect.MOVE and not shields:
            return False
        after = self.field.after(start, group, to, effect)
        outcome = verdict(after, losses=effect in TAKING or effect in FATAL)
        return outcome is not None and not outcome[0]


@lru_cache(maxsize=32)
def _recent(own: _Army, foe: _Army, classic: bool, enforce_check: bool) -> Orders:
    return Orders(Field(dict(own), dict(foe), classic), enforce_check)
