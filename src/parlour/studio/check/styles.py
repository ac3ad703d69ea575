"""Ways to play at random. Even chances alone never save up, nor survive to a second lap."""

from random import Random

from parlour.bots.answers import hinted, shortlisted
from parlour.engine.actions import actions_of
from parlour.engine.match import Match
from parlour.engine.position import AnySlot
from parlour.engine.wire import Move
from parlour.engine.world import as_move

_FAITHFUL = 0.95
"""How often a style has its way. The rest is left to chance, so that every game ends."""


class Style:
    """By its number, a game is played evenly, by its own advice, or without some actions."""

    def __init__(self, number: int) -> None:
        self._number = number
        self._careful, self._narrow = number % 3 == 1, number % 3 == 2
        self._random = Random(f"style {number}")
        self._tried: set[str] = set()

    def prefers(self, match: Match, slot: AnySlot) -> Move | None:
        """A move in this style, or None for any move."""
        if not (self._careful or self._narrow) or self._random.random() > _FAITHFUL:
            return None
        with match.rules:
            actions = list(actions_of(type(slot.frame)).values())
            self._random.shuffle(actions)
            if self._careful:
                wanted = [one for one in actions if one.method.__qualname__ not in self._tried]
            else:
                wanted = [one for one in actions if not self._shuns(one.method.__qualname__)]
            for action in wanted:
                arguments = action.sample(slot.frame, match.world.game, self._random)
                if arguments is not None:
                    self._tried.add(action.method.__qualname__)
                    return as_move(action, arguments, slot.id)
            return self._advice(match, slot) if self._careful else None

    def _shuns(self, action: str) -> bool:
        return Random(f"{self._number} {action}").random() < 0.5

    def _advice(self, match: Match, slot: AnySlot) -> Move | None:
        planned = shortlisted(match, slot, self._random)
        move = planned[0] if planned else hinted(match.world, slot, self._random)
        return move and Move(move.action, move.args, slot.id)
