"""Seat 0 at the start of a turn, with a market of known cards. Cards go by their numbers."""

import parlour
from parlour.games.pax_pamir.components import CARDS, Card, Power, Scheme
from parlour.games.pax_pamir.rules import NextTurn
from parlour.games.pax_pamir.state import WAKHAN, Stall, Token
from parlour.testing import arrange, put, refusal, state

LOYALTIES = ["afghan", "british", "russian", "afghan", "british"]
TOP, BOTTOM = (8, 9, 10, 11, 12, 13), (28, 29, 48, 49, 61, 62)


def card(number):
    return Card.named(f"c{number}")


def token(text):
    """Such as "army kabul afghan", "spy c5 0" or "gift - 0"."""
    kind, at, whose = text.split()
    return Token(
        kind, at.strip("-") if len(at) == 1 else at, whose if whose.isalpha() else int(whose)
    )


def named(text):
    return {"kind": (one := token(text)).kind, "at": one.at, "whose": one.whose}


class Scene:
    """With `scheme`, it is Wakhan who begins, with that card and card 1's back."""

    def __init__(
        self, *courts, tokens="", hand=(), top=TOP, deck=(), players=2, scheme=None, **more
    ):
        self.match = parlour.start("pax_pamir", 1 if scheme else players, seed=1)
        with arrange(self.match, then=NextTurn(WAKHAN if scheme else 0)) as g:
            g.order = [one.who for one in g.leaders]
            g.market = [[Stall(number and card(number)) for number in row] for row in (top, BOTTOM)]
            g.deck.move_all(g.box)
            g.deck.add(map(card, reversed([*deck, 63, 64, 65, 67, 95, 96])))
            g.tokens = [token(one) for one in tokens.split(",") if one]
            for leader, loyalty, court in zip(
                g.leaders, LOYALTIES, [*courts, *[()] * 5], strict=False
            ):
                leader.loyalty, leader.court = loyalty, [*map(card, court)]
            g.leaders[0].hand.add(map(card, hand))
            g.leaders[0].lasting = [*map(Power.named, more.pop("lasting", ()))]
            for name in ("rupees", "points", "loyalty"):
                for leader, value in zip(g.leaders, more.pop(name, ()), strict=False):
                    setattr(leader, name, value)
            for at, rupees in more.pop("tips", {}).items():
                g.market[0][at].rupees = rupees
            for name, value in more.items():
                setattr(g, name, value)
            if scheme:
                put(
                    g,
                    [Scheme.named("w1" if scheme != 1 else "w3"), Scheme.named(f"w{scheme}")],
                    to=g.schemes,
                )

    @property
    def g(self):
        return state(self.match)

    @property
    def rupees(self):
        return [leader.rupees for leader in self.g.leaders]

    @property
    def points(self):
        return [leader.points for leader in self.g.leaders]

    @property
    def tips(self):
        return [[stall.rupees for stall in row] for row in self.g.market]

    @property
    def asked(self):
        [seat] = self.match.active
        return seat, self.match.prompt(seat).kind

    def court(self, who=0):
        return [one.number for one in self.g.leaders[who].court]

    def has(self, text):
        return self.g.tokens.count(token(text))

    def do(self, action, **args):
        self.match.play(self.asked[0], action, **args)
        return self

    def buy(self, number):
        return self.do("buy", card=f"c{number}")

    def play(self, number, end="right"):
        return self.do("play", card=f"c{number}", end=end)

    def use(self, number, deed):
        return self.do("use", card=f"c{number}", deed=deed)

    def offers(self, action, **args):
        seat = self.asked[0]
        if action not in [one.name for one in self.match.prompt(seat).actions]:
            return []
        return self.match.choices(seat, parlour.Move(action, args)).options

    def why(self, action, **args):
        return refusal(self.match, self.asked[0], action, **args)


def buys(number, *courts, **more):
    return Scene(*courts, top=(number, *TOP[1:]), **more).buy(number)


def expires(number, *courts, **more):
    """It is discarded from the market, and then it is seat 1's turn."""
    return Scene(*courts, top=(number, *TOP[1:]), **more).do("end")


COURTIERS = [one for one in CARDS if one.kind == "court"]
