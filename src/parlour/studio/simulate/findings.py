"""What many games add up to. Its size doesn't grow with their number."""

import json
from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from parlour.studio.simulate.estimates import Estimate, Mean, Share
from parlour.studio.simulate.playing import Outcome, Plan


class Section(Struct):
    name: str
    title: str
    rows: list[Estimate]
    even: float | None = None
    """The share that each row would have if it made no difference."""


class Findings(Struct):
    game: str
    players: int
    bots: list[str]
    games: int
    wins: list[int]
    """For each entry of the bots, the games that it won outright."""
    draws: int
    """Games that ended in a shared win, or with no winner."""
    interrupted: bool
    sections: list[Section]
    lengths: dict[int, int]
    scores: dict[int, int]


class Totals:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.games = 0
        self._wins, self._draws = [0] * len(plan.bots), 0
        self._shares: dict[str, dict[str, Share]] = defaultdict(lambda: defaultdict(Share))
        self._means: dict[str, dict[str, Mean]] = defaultdict(lambda: defaultdict(Mean))
        self._even = Share()

    def add(self, outcome: Outcome) -> None:
        result, shares, means = outcome.result, self._shares, self._means
        self.games += 1
        self._draws += not outcome.decisive
        for entry in {outcome.entries[seat] for seat in result.winners if outcome.decisive}:
            self._wins[entry] += 1
        credit = 1 if outcome.decisive else 1 / max(1, len(result.winners))
        won = [credit * (seat in result.winners) for seat in range(len(result.scores))]
        for seat, share in enumerate(won):
            entry = outcome.entries[seat]
            self._even.add(share)
            shares["bots"][f"{entry + 1}: {self._plan.bots[entry]}"].add(share)
            shares["seats"][f"seat {seat}"].add(share)
            means["scores"]["score"].add(result.scores[seat])
            if outcome.factions:
                shares["factions"][outcome.factions[seat]].add(share)
            for card in outcome.cards[seat]:
                shares["cards"][card].add(share)
        spread = max(result.scores) - min(result.scores)
        means["length"]["moves"].add(outcome.length)
        means["scores"]["highest less lowest"].add(spread)
        settings = [f"{name}={json.dumps(outcome.options[name])}" for name in self._plan.vary]
        for setting in settings:
            means["length"][f"moves with {setting}"].add(outcome.length)
            means["scores"][f"highest less lowest with {setting}"].add(spread)
        if outcome.first is not None:
            shares["first"]["first to move"].add(won[outcome.first])
            for setting in settings:
                shares["options"][setting].add(won[outcome.first])
        for name, (offered, taken) in outcome.choices.items():
            shares["choices"][name].add(taken, offered)

    def findings(self, *, interrupted: bool) -> Findings:
        shares, means = self._shares, self._means
        even = self._even.hits / self._even.count if self.games else None
        never = {name: share for name, share in shares["choices"].items() if not share.hits}
        sections = [
            Section("bots", "Wins by bot", _rows(shares["bots"]), even),
            Section("first", "Wins of the first player", _rows(shares["first"]), even),
            Section("seats", "Wins by seat", _rows(shares["seats"]), even),
            Section("factions", "Wins by faction", _ranked(shares["factions"]), even),
            Section(
                "options", "Wins of the first player by option", _rows(shares["options"]), even
            ),
            Section("length", "Length of a game", _rows(means["length"])),
            Section("scores", "Scores", _rows(means["scores"])),
            Section("cards", "Wins of those who chose a card", _ranked(shares["cards"]), even),
            Section("never", "Offered and never chosen", _rows(never)),
        ]
        return Findings(
            game=self._plan.title,
            players=self._plan.players,
            bots=list(self._plan.bots),
            games=self.games,
            wins=self._wins,
            draws=self._draws,
            interrupted=interrupted,
            sections=[section for section in sections if section.rows],
            lengths=dict(sorted(means["length"]["moves"].counts.items())),
            scores=dict(sorted(means["scores"]["score"].counts.items())),
        )


def _rows(totals: Mapping[str, Share | Mean]) -> list[Estimate]:
    return [total.estimate(label) for label, total in sorted(totals.items())]


def _ranked(totals: Mapping[str, Share]) -> list[Estimate]:
    return sorted(_rows(totals), key=lambda row: -row.value)


def side_by_side(versions: list[Findings]) -> list[tuple[Section, list[list[Estimate | None]]]]:
    """Each section, with a row for each label that has one estimate from each version."""
    merged: dict[str, tuple[Section, dict[str, list[Estimate | None]]]] = {}
    for column, findings in enumerate(versions):
        for section in findings.sections:
            rows = merged.setdefault(section.name, (section, {}))[1]
            for estimate in section.rows:
                rows.setdefault(estimate.label, [None] * len(versions))[column] = estimate
    return [(section, list(rows.values())) for section, rows in merged.values()]
