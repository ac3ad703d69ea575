"""One simulated game, and what is kept of it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct

from parlour import bots
from parlour.bots.answers import Answer, listed, resolve
from parlour.engine import options, shelf
from parlour.engine.components import Component
from parlour.engine.errors import BadSetup, RulesError
from parlour.engine.game import Game, sides
from parlour.engine.match import Match
from parlour.engine.rulebook import rulebook
from parlour.engine.starting import start
from parlour.engine.wire import Json, Move, Result
from parlour.studio.check.games import LONGEST_GAME
from parlour.studio.check.tables import values_of

_MOST_LISTED = 60
_ATTEMPTS = 50


class Plan(Struct, frozen=True, kw_only=True):
    game: str
    """An id or a path."""
    alias: str | None = None
    """The id for a second version, whose folder may have the first one's name."""
    bots: tuple[str, ...]
    players: int
    options: dict[str, Json] = {}
    vary: tuple[str, ...] = ()
    seed: int = 0
    think: float = 0.05
    iterations: int | None = None
    keep_moves: bool = False

    @property
    def title(self) -> str:
        """The game as it was typed, unless that is only dots."""
        return self.game if self.game.strip("./") else Path(self.game).resolve().name

    def find(self) -> type[Game]:
        if self.alias and Path(self.game).exists():
            return shelf.installed(shelf.add(self.game, self.alias))
        return shelf.find(self.game)


class Outcome(Struct):
    seed: int
    options: dict[str, Json]
    entries: list[int]
    """Which entry of the plan's bots had each seat."""
    result: Result
    decisive: bool
    """Whether one side alone won."""
    first: int | None
    """The first seat to be asked alone."""
    length: int
    factions: list[str] | None
    cards: list[set[str]]
    """The components that each seat chose at some time."""
    choices: dict[str, list[int]]
    """For each action and component: in how many decisions it was one choice, and was chosen."""
    moves: list[tuple[int, Move]]


def play_several(job: tuple[Plan, range]) -> list[Outcome]:
    return [play(job[0], number) for number in job[1]]


def play(plan: Plan, number: int) -> Outcome:
    """Bots change seats from game to game, so that none keeps the advantage of one."""
    seed = plan.seed * 10**9 + number
    random = Random(seed)
    chosen, match = _start(plan, seed, random)
    seats = range(plan.players)
    count = max(plan.players, len(plan.bots))
    entries = [(seat + number) % count % len(plan.bots) for seat in seats]
    cards: list[set[str]] = [set() for _ in seats]
    choices: dict[str, list[int]] = {}
    first: int | None = None
    moves: list[tuple[int, Move]] = []
    while active := match.active:
        if len(moves) >= LONGEST_GAME:
            raise RulesError(
                f"{match.rules.id}: game {number} hadn't ended after {len(moves)} moves."
            )
        seat = active[0]
        first = seat if first is None and len(active) == 1 else first
        bot = plan.bots[entries[seat]]
        move = bots.choose(
            match, seat, bot, plan.think, random.getrandbits(64), iterations=plan.iterations
        )
        cards[seat] |= _note_choice(match, seat, move, choices)
        match.play(seat, move)
        moves.append((seat, move))
    result, g = match.result, match.world.game
    assert result is not None
    factions = g.factions()
    return Outcome(
        seed=seed,
        options=chosen,
        entries=entries,
        result=result,
        decisive=sum(bool(set(side) & set(result.winners)) for side in sides(g)) == 1,
        first=first,
        length=len(moves),
        factions=None if factions is None else list(factions),
        cards=cards,
        choices=choices,
        moves=moves if plan.keep_moves else [],
    )


def _start(plan: Plan, seed: int, random: Random) -> tuple[dict[str, Json], Match]:
    game = plan.find()
    varied = [info for info in options.describe(rulebook(game).options) if info.name in plan.vary]
    for _ in range(_ATTEMPTS):
        chosen = plan.options | {info.name: random.choice(values_of(info)) for info in varied}
        with suppress(BadSetup):
            return chosen, start(game, plan.players, seed, chosen)
    chosen = {info.name: info.default for info in varied} | plan.options
    return chosen, start(game, plan.players, seed, chosen)


def _note_choice(match: Match, seat: int, move: Move, choices: dict[str, list[int]]) -> set[str]:
    """Count what was passed over as well as what was taken. Returns the components taken."""
    slot = match.world.find(seat, move)[0]
    with match.rules:
        answer = resolve(match.world, slot, move)
        others = listed(match.world, slot, _MOST_LISTED) or []
    taken = set(_parts(answer))
    offered = [set(_parts(other)) for other in others]
    # What every answer has in it was no choice.
    for name in set().union(*offered) - taken.intersection(*offered):
        counts = choices.setdefault(name, [0, 0])
        counts[0] += 1
        counts[1] += name in taken
    return set(_components(answer[1]))


def _parts(answer: Answer) -> Iterator[str]:
    yield answer[0].method.__qualname__
    yield from _components(answer[1])


def _components(value: Any) -> Iterator[str]:
    if isinstance(value, Component):
        yield value.name
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _components(item)
