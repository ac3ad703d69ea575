"""One game under examination, whether its moves are random or given."""

from collections.abc import Iterator, Sequence
from random import Random

from parlour.engine.errors import IllegalMove, RulesError
from parlour.engine.journal import Watcher
from parlour.engine.match import Change, Match
from parlour.engine.position import open_decisions
from parlour.engine.rulebook import Rulebook
from parlour.engine.starting import load, new_ledger, seed_bytes, set_up
from parlour.engine.values import encode, plain
from parlour.engine.wire import Json, Move
from parlour.studio.check import leaks, offers
from parlour.studio.check.faults import Fault, Played, difference
from parlour.studio.check.styles import Style
from parlour.studio.check.tables import Table

_THOROUGH = 6
"""How often a replay tries each viewer, where a random game tries one viewer once."""


class Run:
    def __init__(self, rules: Rulebook, table: Table, seed: int) -> None:
        self._rules, self._table, self._seed = rules, table, seed
        self._random = Random(f"moves {seed}")
        self._style = Style(seed)
        self._viewers: list[int | None] = [*range(table.players), None]
        self.moves: list[Played] = []
        self.twins = 0
        self.reached: set[str] = set()
        """The actions taken, and every string in a move or an event."""

    def play(self, longest: int) -> Fault | None:
        """Play at random, examining every move."""
        try:
            match = self._open()
            self.reached.update(_strings(match.opening.events))
            self._examine(match, self._one_viewer())
            while not match.result:
                if len(self.moves) >= longest:
                    raise Fault("endless", f"The game hadn't ended after {longest} random moves.")
                self._move(match, *self._choose(match), self._one_viewer())
                self._examine(match, self._one_viewer())
        except (RulesError, Fault) as error:
            return self._located(error)
        return None

    def replay(self, moves: Sequence[Played]) -> Fault | None:
        """Play those of the moves that are offered, and examine the last with every care."""
        viewers = self._viewers * _THOROUGH
        try:
            match = self._set_up()[0] if moves else self._open()
            for number, (seat, move) in enumerate(moves, start=1):
                if offers.is_offered(match, seat, move):
                    self._move(match, seat, move, viewers if number == len(moves) else [])
            self._examine(match, viewers)
            for slot in open_decisions(match.world.position) * 10 * _THOROUGH:
                offers.offered_move(match, slot, self._random)
        except (RulesError, Fault) as error:
            return self._located(error)
        return None

    def _located(self, error: RulesError | Fault) -> Fault:
        fault = error if isinstance(error, Fault) else Fault.of_crash(error)
        fault.seed, fault.moves = self._seed, self.moves
        fault.players, fault.options = self._table
        return fault

    def _set_up(self, watcher: Watcher | None = None) -> tuple[Match, Change]:
        rules, (players, options) = self._rules, self._table
        ledger = new_ledger(rules, players, None)
        match = set_up(rules, ledger, options, seed_bytes(self._seed), watcher)
        return match, match.opening

    def _open(self) -> Match:
        match, opening = self._set_up()
        _require_alike(match, opening, *self._set_up())
        for viewer in self._viewers:
            self.twins += leaks.check_run(
                self._set_up, lambda watcher, _: self._set_up(watcher), viewer, self._random
            )
        return match

    def _examine(self, match: Match, viewers: list[int | None]) -> None:
        offers.require_a_move(match)
        match.views()
        match.progress()
        if encode(match.world.position) != match.position:
            where = difference(plain(leaks.copy(match).world.position), plain(match.world.position))
            raise Fault(
                "impure",
                f"Looking at the game changed it: {where}. Domains, `unless` functions and shown "
                "values must change nothing.",
            )
        for viewer in viewers if match.result is None else ():
            self.twins += leaks.check_position(match, viewer, self._random)
            if viewer is not None and viewer in match.active:
                leaks.check_fairness(match, viewer, self._random)

    def _move(self, match: Match, seat: int, move: Move, viewers: list[int | None]) -> None:
        slot, action = match.world.find(seat, move)
        # Ids change when a sequence is shortened, so a move keeps its own only if it needs it.
        bare = Move(move.action, move.args)
        self.moves.append((seat, bare if match.world.find(seat, bare)[0] is slot else move))
        before, reloaded = leaks.copy(match), load(match.dump(), self._rules.game)
        try:
            change = match.play(seat, move)
            _require_alike(match, change, reloaded, reloaded.play(seat, move))
        except IllegalMove as refusal:
            raise Fault(
                "refused",
                f"The last move was offered, then refused: {refusal} State the rule in the "
                "action's domain or its `unless`.",
            ) from refusal
        for viewer in viewers:
            self.twins += leaks.check_move(before, seat, move, viewer, self._random)
        self.reached.update([action.method.__qualname__], _strings([move.args, change.events]))

    def _choose(self, match: Match) -> Played:
        random = self._random
        optional = [slot for slot in open_decisions(match.world.position) if slot.frame.any_time]
        if optional and random.random() < 0.15:
            slot = random.choice(optional)
            if move := offers.offered_move(match, slot, random):
                return slot.frame.seat, move
        slot = random.choice(match.world.awaited())
        move = offers.offered_move(match, slot, random)
        assert move is not None
        return slot.frame.seat, self._style.prefers(match, slot) or move

    def _one_viewer(self) -> list[int | None]:
        return [self._random.choice(self._viewers)]


def _require_alike(match: Match, change: Change, other: Match, again: Change) -> None:
    if match.world.position == other.world.position and change.events == again.events:
        return
    where = difference(
        plain({"state": match.world.position, "events": change.events}),
        plain({"state": other.world.position, "events": again.events}),
    )
    raise Fault(
        "reload",
        f"A saved and reloaded game went differently from the live one: {where}. Look for one "
        "list or record kept in two places, state outside the game's fields, and chance that "
        "isn't `g.chance`.",
    )


def _strings(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
