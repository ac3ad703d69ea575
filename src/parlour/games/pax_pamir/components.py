"""The map, the cards and the words for what is on them."""

from pathlib import Path
from typing import Literal

from parlour import Component, Sentence, Translated, say
from parlour.parts import from_sheet

_DATA = Path(__file__).with_name("data")

Region = Literal["transcaspia", "kabul", "punjab", "persia", "herat", "kandahar"]
Coalition = Literal["afghan", "british", "russian"]
Suit = Literal["political", "intelligence", "economic", "military"]
Deed = Literal["tax", "gift", "build", "move", "betray", "battle"]

REGIONS = ("transcaspia", "kabul", "punjab", "persia", "herat", "kandahar")
COALITIONS = ("afghan", "british", "russian")
SUITS = ("political", "intelligence", "economic", "military")
BORDERS = (
    *("transcaspia-kabul", "kabul-punjab", "persia-herat", "herat-kandahar", "transcaspia-persia"),
    *("transcaspia-herat", "kabul-herat", "kabul-kandahar", "punjab-kandahar"),
)
ACROSS = {
    region: {
        border.replace(region, "").strip("-"): border
        for border in BORDERS
        if region in border.split("-")
    }
    for region in REGIONS
}
"""Each region's neighbours, with the border to each."""


class Term(Component):
    text: Translated = ""


Term("transcaspia", "Transcaspia")
Term("kabul", "Kabul")
Term("punjab", "Punjab")
Term("persia", "Persia")
Term("herat", "Herat")
Term("kandahar", "Kandahar")
Term("afghan", "Afghan")
Term("british", "British")
Term("russian", "Russian")
Term("political", "Political", "Each star makes room for one more card in your court.")
Term("intelligence", "Intelligence", "Each star makes room for one more card in your hand.")
Term("economic", "Economic", "Each star shelters one rupee from taxes.")
Term(
    "military", "Military", "Stars break a final tie. While it is favored, the market costs double."
)
Term("army", "Army", "Place an army in this card's region.")
Term("road", "Road", "Place a road on a border of this card's region.")
Term("tribe", "Tribe", "Place a tribe in this card's region.")
Term("spy", "Spy", "Place a spy on any court card of this region.")
Term("leverage", "Leverage", "Take 2 rupees, and repay them when this card is discarded.")
Term(
    "tax",
    "Tax",
    "Take a rupee for each star, from the market or from courts in regions that you rule.",
)
Term("gift", "Gift", "Buy one influence, for 2, 4 and then 6 rupees.")
Term("build", "Build", "Place up to 3 armies or roads where you rule, for 2 rupees each.")
Term("move", "Move", "For each star, move an army along a road, or a spy to the next card.")
Term("betray", "Betray", "For 2 rupees, discard a card that has your spy. You may take its prize.")
Term(
    "battle",
    "Battle",
    "In one place, remove a piece for each star, but no more than you have there.",
)


class Power(Component):
    """A court card's ability, or one half of an event."""

    text: Translated
    lasting: bool = False
    """Until the next Dominance Check."""


POWERS = from_sheet(Power, _DATA / "powers.csv")


class Card(Component):
    kind: Literal["court", "event", "check"]
    number: int
    region: Region | None = None
    suit: Suit | None = None
    rank: int = 0
    patriot: Coalition | None = None
    prize: Coalition | None = None
    impact: list[str] = []
    """Pieces to place, `leverage`, and a suit that becomes favored."""
    actions: list[Deed] = []
    ability: Power | None = None
    bought: Power | None = None
    discarded: Power | None = None

    def places(self, *kinds: str) -> int:
        return sum(icon in kinds for icon in self.impact)


CARDS = from_sheet(Card, _DATA / "cards.csv", check=lambda card: [*map(Term.named, card.impact)])


class Scheme(Component):
    """One of Wakhan's cards. Its arrows point into the back of the next one."""

    steps: list[str]
    loyalties: list[Coalition]
    regions: list[Region]
    red: int
    black: int
    rows: list[int]
    columns: list[int]

    @property
    def back(self) -> str:
        return "".join(map(str, [*self.rows, *self.columns]))


SCHEMES = from_sheet(Scheme, _DATA / "wakhan.csv")


def place_name(place: str) -> Term | Card | Sentence:
    """Of a region, a border or a court card."""
    if place in BORDERS:
        one, other = map(Term.named, place.split("-"))
        return say("the border of {one} and {other}", one=one, other=other)
    return Term.named(place) if place in REGIONS else Card.named(place)
