"""Seat 0 about to place a person, with every space open and nothing in anyone's hand."""

import parlour
from parlour.games.agricola import fences, housing, spaces
from parlour.games.agricola.components import Card, Space
from parlour.games.agricola.farm import CELLS
from parlour.games.agricola.placing import Place
from parlour.games.agricola.rules import Dusk, Round
from parlour.testing import arrange, put, refusal, state


class Scene:
    def __init__(self, *cards, players=2, round=6, hand=(), options=None, then=None, **mine):
        """`mine` has goods, and fields of the player or the farm. Piles hold a round's goods."""
        self.match = parlour.start("agricola", players, seed=1, options=options or {})
        with arrange(self.match, then=then or [Place(0), Place(players - 1), Place(0)]) as g:
            g.round, g.phase, g.first = round, "work", 0
            g.spaces = {one: one.piles for at in range(7) for one in spaces.of_stage(g, at)}
            for player in g.players:
                player.hand.move_all(g.box)
                player.goods = {}
            me = g.players[0]
            for card in map(Card.named, hand):
                if card not in g.box:
                    g.box.add([card])
                put(g, [card], to=me.hand)
            me.cards = dict.fromkeys(map(Card.named, cards), 1)
            g.majors = [card for card in g.majors if card not in me.cards]
            for name, value in mine.items():
                if name == "pastures":
                    me.farm.pastures = [sorted(one.split(), key=CELLS.index) for one in value]
                    me.farm.fences = sorted({e for one in value for e in ring(one)})
                elif name in me.farm.__struct_fields__:
                    setattr(me.farm, name, value)
                elif name in me.__struct_fields__:
                    setattr(me, name, value)
                else:
                    me.goods[name] = value
            housing.rehouse(me)

    @property
    def g(self):
        return state(self.match)

    @property
    def me(self):
        return self.g.players[0]

    @property
    def goods(self):
        return self.me.goods

    @property
    def asked(self):
        return [(seat, self.match.prompt(seat).kind) for seat in self.match.active]

    def do(self, action, seat=0, **args):
        """Where there is one way to pay, it need not be given."""
        if action in ("play", "build_room", "renovate", "fence") and "pay" not in args:
            [args["pay"]] = self.ways(action, **args)
        self.match.play(seat, action, **args)
        return self

    def go(self, space, seat=0):
        return self.do("place", seat, space=space)

    def ways(self, action, **args):
        return self.match.choices(0, parlour.Move(action, args)).options

    def offers(self, action="accept", seat=0):
        found = [one for one in self.match.prompt(seat).actions if one.name == action]
        return found[0].choice.options if found else []

    def take(self, action="accept", seat=0, pay=None, **gain):
        offers = self.offers(action, seat)
        [deal] = [one for one in offers if one["gain"] == gain and pay in (None, one.get("pay"))]
        return self.do(action, seat, deal=deal)

    def why(self, action, **args):
        return refusal(self.match, 0, action, **args)

    def points(self, label, seat=0):
        return next(row.values[seat] for row in self.g.score_sheet() if row.label == label)

    def occupy(self, space, *seats):
        with arrange(self.match) as g:
            g.workers[Space.named(space)] = list(seats)
        return self


def ring(cells):
    return sorted(fences.around(cells.split()))


def dawn(*cards, round=6, **more):
    """As that round begins."""
    return Scene(*cards, round=round - 1, then=Round(), **more)


def dusk(*cards, round=7, **more):
    """As that round's work ends."""
    return Scene(*cards, round=round, then=Dusk(), **more)


def plays(card, *others, **more):
    """Seat 0 has just played it, for the first lesson or at the Meeting Place."""
    scene = Scene(*others, hand=[card], **more)
    return scene.go("lessons" if Card.named(card).kind == "occupation" else "meeting_place").do(
        "play", card=card
    )
