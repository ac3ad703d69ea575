"""The log. Wakhan has no seat, so a leader's number stands in for one."""

from parlour import Event, Sentence, Who, say, translatable

from .components import Card, Power, Scheme, Term, place_name
from .state import Token, name_of


def token_name(token: Token) -> Sentence:
    whose = Term.named(token.whose) if isinstance(token.whose, str) else name_of(token.whose)
    kind = Term.named(token.kind)
    if not token.at:
        return say("{kind} ({whose})", kind=kind, whose=whose)
    return say("{kind} ({whose}): {place}", kind=kind, whose=whose, place=place_name(token.at))


class Act(Event):
    by: int

    @property
    def who(self) -> Who | Sentence:
        return name_of(self.by)


class Sided(Act):
    """{who} sides with the {coalition} coalition."""

    coalition: Term


class Bought(Act):
    """{who} buys {card} for {price}, and finds {found} {:rupee}."""

    card: Card
    price: int
    found: int


class Played(Act):
    """{who} brings {card} to court."""

    card: Card


class Used(Act):
    """{who} uses {card}: {deed}."""

    card: Card
    deed: Term


class Discarded(Act):
    """{who} discards {card}."""

    card: Card


class Prized(Act):
    """{who} takes {card} as a prize."""

    card: Card


class Leveraged(Act):
    rupees: int

    def template(self) -> str:
        if self.rupees > 0:
            return translatable("{who} takes {amount} {:rupee} from the bank.")
        return translatable("{who} repays {amount} {:rupee}.")

    @property
    def amount(self) -> int:
        return abs(self.rupees)


class Between(Act):
    other: int
    rupees: int

    @property
    def whom(self) -> Who | Sentence:
        return name_of(self.other)


class Bribed(Between):
    """{who} bribes {whom} with {rupees} {:rupee}."""


class Refused(Between):
    """{who} turns down {rupees} {:rupee} from {whom}."""


class Taxed(Between):
    """{who} taxes {whom} for {rupees} {:rupee}."""


class Swapped(Between):
    """{who} swaps hands with {whom}."""


class Slandered(Between):
    """{who} spreads a rumor about {whom}."""


class Skimmed(Act):
    """{who} taxes {card} in the market for 1 {:rupee}."""

    card: Card


class Placed(Event):
    """Placed: {piece}."""

    token: Token

    @property
    def piece(self) -> Sentence:
        return token_name(self.token)


class Removed(Placed):
    """Removed: {piece}."""


class Moved(Placed):
    """Moved: {piece}, to {place}."""

    to: str

    @property
    def place(self) -> Term | Card | Sentence:
        return place_name(self.to)


class Favored(Event):
    """The favored suit is now {suit}."""

    suit: Term


class Happened(Event):
    """An event: {power}."""

    power: Power


class Checked(Event):
    dominant: Term | None

    def template(self) -> str:
        if self.dominant:
            return translatable("Dominance Check: the {dominant} coalition dominates.")
        return translatable("Dominance Check: no coalition dominates.")


class Scored(Act):
    """{who} scores {points} {points|point|points}."""

    points: int


class Schemed(Event):
    """Wakhan draws her card {scheme}."""

    scheme: Scheme
