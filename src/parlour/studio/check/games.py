"""Shares the random games among the cores, and keeps count of what they reached."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from parlour.engine import shelf
from parlour.engine.actions import actions_of
from parlour.engine.components import Component
from parlour.engine.frames import Decision
from parlour.engine.game import Game
from parlour.engine.rulebook import Rulebook, rulebook
from parlour.studio import translations, versions
from parlour.studio.check import tables
from parlour.studio.check.faults import Fault
from parlour.studio.check.run import Run
from parlour.studio.check.shrinking import shrink
from parlour.studio.workers import in_order

USUAL_GAMES = 20
LONGEST_GAME = 10_000


@dataclass
class Report:
    games: int = 0
    moves: int = 0
    twins: int = 0
    """How many comparisons were made with a game that differed only in secrets."""
    unreached_actions: list[str] = field(default_factory=list)
    unreached_components: list[str] = field(default_factory=list)
    untranslated: dict[str, list[str]] = field(default_factory=dict)
    """By language, for those that have a catalogue."""
    fault: Fault | None = None


class _Job(NamedTuple):
    game: str | type[Game]
    table: tables.Table
    number: int
    longest: int


def check(
    game: str | type[Game],
    games: int | None = None,
    seed: int = 0,
    *,
    longest: int = LONGEST_GAME,
    workers: int = 1,
    advance: Callable[[int, int], None] = lambda done, total: None,
) -> Report:
    """Play games numbered from `seed` on, and stop at the first fault.

    The low numbers cover every player count and option value, and by default all of those are
    played. One number always gives the same game, on any number of workers.
    """
    rules = _rules(game)
    if problem := versions.fault(rules):
        return Report(fault=Fault("version", problem))
    words = translations.review(translations.of_game(rules))
    if words.faults:
        return Report(fault=Fault("translation", "\n".join(words.faults)))
    planned = tables.covering(rules)
    total = max(USUAL_GAMES, len(planned)) if games is None else games

    def job(number: int) -> _Job:
        if 0 <= number < len(planned):
            return _Job(game, planned[number], number, longest)
        return _Job(game, tables.random_table(rules, Random(number)), number, longest)

    report, reached = Report(untranslated=words.untranslated), set[str]()
    jobs = map(job, range(seed, seed + total))
    with closing(in_order(_play, jobs, min(workers, total))) as outcomes:
        for moves, twins, strings, fault in outcomes:
            report.games, report.fault = report.games + 1, fault
            report.moves, report.twins = report.moves + moves, report.twins + twins
            reached |= strings
            advance(report.games, total)
            if fault:
                break
    report.fault = report.fault and shrink(rules, report.fault)
    report.unreached_actions = [name for name in action_names(rules) if name not in reached]
    report.unreached_components = _unreached(rules, reached)
    return report


def _unreached(rules: Rulebook, reached: set[str]) -> list[str]:
    """A component that is printed on another, like a shape on a card, is reached with it."""
    every = [one for kind in rules.components for one in kind.all()]
    printed = [value for one in every if one.id in reached for value in vars(one).values()]
    named = reached | {value.id for value in printed if isinstance(value, Component)}
    return [one.id for one in every if one.id not in named]


def _rules(game: str | type[Game]) -> Rulebook:
    return rulebook(shelf.find(game) if isinstance(game, str) else game)


def _play(job: _Job) -> tuple[int, int, set[str], Fault | None]:
    run = Run(_rules(job.game), job.table, job.number)
    fault = run.play(job.longest)
    return len(run.moves), run.twins, run.reached, fault


def action_names(rules: Rulebook) -> list[str]:
    """Each action once, under the class that defines it."""
    decisions = [frame for frame in rules.frames if issubclass(frame, Decision)]
    methods = (action.method for frame in decisions for action in actions_of(frame).values())
    return list(dict.fromkeys(method.__qualname__ for method in methods))
