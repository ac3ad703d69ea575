"""The actions on court cards, step by step."""

from parlour import Move, Next, One, Plan, Seat, action

from . import events, hooks, market, pieces, reach
from .components import Card, Term, place_name
from .placing import Asked, Station, put
from .state import WAKHAN, Leader, Pamir, Token, name_of

MOST_PAYMENTS = 3


def begin(g: Pamir, seat: Seat, card: Card, deed: str) -> Plan:
    me = g.leaders[seat]
    match deed:
        case "tax":
            return Taxing(seat, card.rank)
        case "gift":
            market.spend(g, me, reach.cost(g, me, "gift") // 2)
            return put(g, seat, Token("gift", "", seat))
        case "build":
            return Building(seat, sum(hooks.EXTRA_BLOCKS(g.powers(me))))
        case "move":
            return Moving(seat, card.rank)
        case "betray":
            return Betraying(seat)
    return Battling(seat, card)


def levy(g: Pamir, leader: Leader, source: Card | Leader) -> None:
    leader.rupees += 1
    if isinstance(source, Card):
        market.stall_of(g, source).rupees -= 1
        g.emit(events.Skimmed(leader.who, source))
    else:
        source.rupees -= 1
        g.emit(events.Taxed(leader.who, source.who, 1))


def strike(g: Pamir, token: Token) -> Plan:
    """A battle removes it. A spy may find shelter."""
    pieces.remove(g, token)
    if token.kind != "spy":
        return []
    owner = g.leaders[int(token.whose)]
    houses = [card.id for cards in hooks.SHELTERS(g.powers(owner), owner) for card in cards]
    if owner.who != WAKHAN:
        return Station(owner.who, list(dict.fromkeys(houses)), optional=True)
    if houses:
        pieces.place(g, token.but(at=houses[0]))
    return []


class Steps(Asked):
    """An action that may be stopped before it is used up."""

    @action()
    def done(self, g: Pamir) -> Next:
        """Stop"""
        return None


class Taxing(Steps):
    """{seat} may tax {left} more {:rupee}."""

    left: int

    def arrive(self, g: Pamir) -> Next:
        return self if self.left and not reach.hindrance(g, self.me(g), "tax") else None

    def tills(self, g: Pamir) -> One[Card]:
        return One(reach.tills(g), otherwise="There is no rupee on that card.")

    @action(card=tills)
    def skim(self, g: Pamir, card: Card) -> Next:
        """Tax the market"""
        levy(g, self.me(g), card)
        return Taxing(self.seat, self.left - 1)

    def payers(self, g: Pamir) -> One[int]:
        why = "You can tax only courts in regions that you rule, beyond their economic stars."
        return One(
            [one.who for one in reach.taxpayers(g, self.me(g))], otherwise=why, label=name_of
        )

    @action(rival=payers)
    def tax(self, g: Pamir, rival: int) -> Next:
        """Tax a rival"""
        levy(g, self.me(g), g.leaders[rival])
        return Taxing(self.seat, self.left - 1)

    def shortlist(self, g: Pamir) -> list[Move]:
        rivals = [Move("tax", {"rival": who}) for who in self.payers(g).options]
        return rivals + [Move("skim", {"card": card}) for card in reversed(reach.tills(g))]


class Building(Steps):
    """{seat} may build an army or a road."""

    extra: int
    """Free blocks, once one is paid for."""
    paid: int = 0
    credit: int = 0

    def price(self) -> int:
        return 0 if self.credit else 2

    def arrive(self, g: Pamir) -> Next:
        me = self.me(g)
        means = self.credit or (self.paid < MOST_PAYMENTS and me.rupees >= 2)
        return self if means and reach.ruled(g, me) and reach.can_place(g, me.loyalty) else None

    def sites(self, g: Pamir) -> One[str]:
        why = "You can build only where you rule."
        return One(
            reach.sites(g, self.me(g)), otherwise=why, label=place_name, note=lambda _: self.price()
        )

    @action(at=sites)
    def station(self, g: Pamir, at: str) -> Next:
        """Build"""
        me = self.me(g)
        if not self.credit:
            market.spend(g, me, 1, self.paid)
            self.credit = max([1, *hooks.BLOCKS_FOR_TWO(g.powers(me))]) + self.extra
            self.paid, self.extra = self.paid + 1, 0
        self.credit -= 1
        return [put(g, self.seat, reach.block(me, at)), self]

    def shortlist(self, g: Pamir) -> list[Move]:
        return [Move("station", {"at": at}) for at in self.sites(g).options]


class Moving(Steps):
    """{seat} may make {left} more {left|move|moves}."""

    left: int

    def arrive(self, g: Pamir) -> Next:
        return self if self.left and not reach.hindrance(g, self.me(g), "move") else None

    def troops(self, g: Pamir) -> One[Token]:
        why = "You can move your spies, and your coalition's armies along its roads."
        return One(reach.troops(g, self.me(g)), otherwise=why, label=events.token_name)

    def steps(self, g: Pamir, token: Token) -> One[str]:
        why = "An army needs a road of its coalition, and a spy steps to the next card."
        return One(reach.steps(g, self.me(g), token), otherwise=why, label=place_name)

    @action(token=troops, to=steps)
    def march(self, g: Pamir, token: Token, to: str) -> Next:
        """Move"""
        pieces.move(g, token, to)
        return Moving(self.seat, self.left - 1)


class Betraying(Asked):
    """{seat} must choose a card to betray."""

    def victims(self, g: Pamir) -> One[Card]:
        return One(
            reach.victims(g, self.me(g)),
            otherwise="You have no spy on a card that can be betrayed.",
        )

    @action(card=victims)
    def betray(self, g: Pamir, card: Card) -> Next:
        """Betray"""
        market.spend(g, self.me(g), 1)
        pieces.discard(g, g.owner(card), card)
        return Prize(self.seat, card) if card.prize else None

    def shortlist(self, g: Pamir) -> list[Move]:
        theirs = [card for card in self.victims(g).options if card not in self.me(g).court]
        return [
            Move("betray", {"card": card})
            for card in sorted(theirs, key=lambda one: one.suit != "political")
        ]


class Prize(Asked):
    """{seat} may take {card} as a prize for the {coalition} coalition."""

    card: Card

    @property
    def coalition(self) -> Term:
        return Term.named(self.card.prize or "")

    @action()
    def take(self, g: Pamir) -> Next:
        """Take the prize"""
        pieces.take_prize(g, self.me(g), self.card)
        return None

    @action()
    def done(self, g: Pamir) -> Next:
        """Pass"""
        return None

    def shortlist(self, g: Pamir) -> list[Move]:
        return [Move("take" if self.card.prize == self.me(g).loyalty else "done", {})]


class Battling(Asked):
    """{seat} must choose a region or a card to fight for."""

    card: Card

    def fields(self, g: Pamir) -> One[str]:
        why = "A battle needs your armies or spies, and an enemy that can be removed."
        return One(reach.battlefields(g, self.me(g)), otherwise=why, label=place_name)

    @action(at=fields)
    def attack(self, g: Pamir, at: str) -> Next:
        """Battle"""
        return Fighting(self.seat, at, reach.strength(g, self.me(g), at, self.card))

    def shortlist(self, g: Pamir) -> list[Move]:
        return [Move("attack", {"at": at}) for at in self.fields(g).options]


class Fighting(Steps):
    """{seat} may remove {left} more {left|piece|pieces}."""

    site: str
    left: int

    def arrive(self, g: Pamir) -> Next:
        return self if self.left and reach.foes(g, self.me(g), self.site) else None

    def foes(self, g: Pamir) -> One[Token]:
        why = "You can remove only enemies of this battle."
        return One(reach.foes(g, self.me(g), self.site), otherwise=why, label=events.token_name)

    @action(token=foes)
    def remove(self, g: Pamir, token: Token) -> Next:
        """Remove"""
        return [strike(g, token), Fighting(self.seat, self.site, self.left - 1)]

    def shortlist(self, g: Pamir) -> list[Move]:
        foes = sorted(self.foes(g).options, key=lambda token: token.kind != "tribe")
        return [Move("remove", {"token": token}) for token in foes]
