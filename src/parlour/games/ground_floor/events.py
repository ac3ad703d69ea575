"""The log."""

from parlour import Event, Sentence, Who, say

from .components import Automa, Era, Forecast, Term, Tile


def worded(money: int = 0, info: int = 0, supply: int = 0) -> Sentence:
    if supply:
        return say("{n} {:supply}", n=supply)
    if money and info:
        return say("{money} {:money} {info} {:info}", money=money, info=info)
    return say("{n} {:info}", n=info) if info else say("{n} {:money}", n=money)


class Began(Event):
    """Round {round} begins. The economy: {economy}."""

    round: int
    economy: Term


class Drawn(Event):
    """For this game: {card}."""

    card: Tile


class Dawned(Event):
    """The era: {era}."""

    era: Era


class Revealed(Event):
    """The forecast: {forecast}, with {consumers} {consumers|consumer|consumers}."""

    forecast: Forecast
    consumers: int


class Act(Event):
    by: int
    automa: Automa | None

    @property
    def who(self) -> Who | Automa:
        return self.automa or Who(self.by)


class Founded(Act):
    """{who} founds a company: {specialty}."""

    specialty: Tile


class Earned(Act):
    """{who} has an income of {goods}."""

    goods: Sentence


class Gained(Act):
    """{who} gets {goods}: {source}."""

    goods: Sentence
    source: Term


class Cancelled(Act):
    """{who} has a consultation cancelled."""


class Hired(Act):
    """{who} hires an employee."""


class Fired(Act):
    """{who} lets an employee go."""


class Booked(Act):
    """{who} books time: {building}."""

    building: Term
    place: str


class Worked(Act):
    """{who} works: {tile}."""

    tile: Tile


class Remodeled(Act):
    """{who} remodels: {tile}."""

    tile: Tile


class Chose(Act):
    """{who} chooses: {term}."""

    term: Term


class Rose(Act):
    """{who} gains {steps} popularity: {campaign}."""

    steps: int
    campaign: Term


class Priced(Act):
    """{who} offers a product for {price} {:money}."""

    price: int


class Built(Act):
    """{who} builds: {tile}."""

    tile: Tile
