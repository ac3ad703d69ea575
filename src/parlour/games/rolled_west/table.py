"""The state of a game, and banking from others' rolls."""

from math import exp
from typing import Annotated, Literal

from parlour import Game, Internal, Option, Options, Row, Seat, Words, field, shown
from parlour.parts import Pool

from . import events, hints
from .scoring import claim_points, majorities, office_points
from .sheet import Player, Resource

ROUNDS = 6


class Preferences(Options, frozen=True):
    auto_bank: Annotated[
        Literal["ask", "gold", "silver", "copper", "wood"],
        Option(
            "Bank from others' rolls",
            help="Your favourite is banked as soon as it is rolled. If it never is, you get the "
            "rarest resource on offer.",
            labels={
                "ask": "Let me choose",
                "gold": "Gold, automatically",
                "silver": "Silver, automatically",
                "copper": "Copper, automatically",
                "wood": "Wood, automatically",
            },
        ),
    ] = "ask"


class Table(Game):
    preferences = Preferences

    players: list[Player] = []
    dice: Pool[Resource] = field(default_factory=Pool)
    round: int = 0
    roller: Seat = 0
    """Whose dice lie on the table."""
    called: Internal[Seat | None] = None
    """Who must bank before they roll."""
    terrain: Resource | None = None
    done: list[str] = []
    """Which of "office", "contract", "build" and "bank" the roller has had this turn."""
    latest: list[str] = []
    """The places marked since a terrain was last chosen, as "hotel" or "ship-gold-2"."""

    @shown
    def rounds(self) -> int:
        return ROUNDS

    def left(self, seat: Seat) -> int:
        """How many turns a player has still to begin."""
        return ROUNDS - self.players[seat].turns

    def favourite(self, seat: Seat) -> Resource | None:
        name = self.preferences_of(seat, Preferences).auto_bank
        return None if name == "ask" else Resource.named(name)

    def offer(self, dice: list[Resource], seats: list[Seat]) -> None:
        """Let these players bank one of the dice, at any time before their next roll."""
        for seat in dict.fromkeys(seats):
            player = self.players[seat]
            if player.copied or not self.left(seat):
                continue
            player.on_offer = list(dict.fromkeys(player.on_offer + dice))
            if (favourite := self.favourite(seat)) and favourite in player.on_offer:
                self.copy(seat, favourite)

    def copy(self, seat: Seat, resource: Resource) -> None:
        player = self.players[seat]
        player.bank.append(resource)
        player.on_offer, player.copied = [], True
        self.emit(events.Copied(seat, resource))
        self.tally("banked", seat)

    def score_sheet(self) -> list[Row]:
        players = self.players
        awards, leads = majorities(players)
        offices = [
            sum(office_points(player, office, led) for office in player.offices)
            for player, led in zip(players, leads, strict=True)
        ]
        return [
            Row("Boomtown", offices),
            Row("Contracts", [sum(c.points for c in player.contracts) for player in players]),
            Row("Shipping", [player.shipping_points for player in players]),
            Row("Claims", [claim_points(player) for player in players]),
            Row("Terrain majorities", awards),
        ]

    def progress(self) -> float:
        return (sum(player.turns for player in self.players) - 1) / (ROUNDS * len(self.players))

    def banner(self) -> Words | None:
        return "This is the last round." if self.round == ROUNDS else None

    def evaluate(self) -> list[float] | None:
        # Once a terrain is chosen, the dice are worth only what the rest of the turn makes of them.
        if self.terrain:
            return None
        weights = [
            exp(
                (score + hints.promise(self.players[seat], self.left(seat) + (seat == self.roller)))
                / 8
            )
            for seat, score in enumerate(self.scores() or ())
        ]
        return [weight / sum(weights) for weight in weights]
