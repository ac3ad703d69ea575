"""The card sets and the seven optional rules."""

from typing import Annotated, Literal

from parlour import Option, Options, Words, say

from .cards import SETS


class Rules(Options, frozen=True):
    war: Annotated[bool, Option("Nuclear War cards", help="The basic deck.")] = True
    escalation: Annotated[
        bool,
        Option(
            "Nuclear Escalation cards",
            help="Space platforms, killer satellites, MX and cruise missiles, and saboteurs.",
        ),
    ] = False
    proliferation: Annotated[
        bool,
        Option(
            "Nuclear Proliferation cards",
            help="Stealth aircraft, atomic cannons, submarines, space shuttles and saboteurs.",
        ),
    ] = False
    destruction: Annotated[
        bool,
        Option(
            "Nuclear Destruction cards",
            help="More sizes of warhead, hybrids, and propaganda that is of use in war.",
        ),
    ] = False
    booster: Annotated[
        bool,
        Option("Booster Pack", help="A random half of a pack of oddities, up to 200 megatons."),
    ] = False
    deck: Annotated[
        Literal["combined", "constructed"],
        Option(
            "Deck",
            help="A constructed deck is a balanced draw from the sets, sized for the table.",
            labels={"combined": "All cards combined", "constructed": "Constructed"},
        ),
    ] = "combined"
    die: Annotated[
        bool, Option("Escalation die", help="An attacker may roll for more, at some risk.")
    ] = False
    track_population: Annotated[
        bool,
        Option(
            "Track revealed population",
            help="Population cards that everyone saw a nation receive stay face up.",
        ),
    ] = False
    more_people: Annotated[
        bool, Option("More people", help="One of everyone's population cards is 25 million.")
    ] = False
    war_propaganda: Annotated[
        bool,
        Option(
            "All propaganda works in war",
            help="In war, any propaganda lets you draw two cards and discard two.",
        ),
    ] = False
    few_secrets: Annotated[
        bool, Option("Not so secretive", help="Nobody is dealt more than two secrets.")
    ] = False
    slow_bombers: Annotated[
        bool, Option("Slow bombers", help="Bombers fly from one neighbour to the next.")
    ] = False
    everyone_loses: Annotated[
        bool,
        Option(
            "Everyone loses if everyone dies",
            help="Turn this off for tournaments: nations then rank by how long they lasted.",
        ),
    ] = True

    @property
    def sets(self) -> list[str]:
        return [name for name in SETS if getattr(self, name)]

    def impossible(self, players: int) -> Words | None:
        if self.sets in ([], ["booster"]):
            return say("Choose at least one card set besides the Booster Pack.")
        return None
