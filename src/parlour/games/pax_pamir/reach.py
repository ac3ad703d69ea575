"""What a leader's actions can reach."""

from parlour import Words, say

from . import hooks, standing
from .components import ACROSS, REGIONS, Card
from .state import WAKHAN, Leader, Pamir, Token

MOST_GIFTS = 3


def ruled(g: Pamir, leader: Leader) -> list[str]:
    held = {token.at for token in g.tokens if token.whose == leader.who}
    return [one for one in REGIONS if one in held and standing.ruler(g, one) == leader.who]


def taxpayers(g: Pamir, leader: Leader) -> list[Leader]:
    regions = REGIONS if hooks.TAXES_EVERYWHERE(g.powers(leader)) else ruled(g, leader)
    rich = (one for one in g.rivals(leader) if one.rupees > one.stars("economic"))
    return [one for one in rich if any(card.region in regions for card in one.court)]


def tills(g: Pamir) -> list[Card]:
    return [stall.card for stall in g.stalls if stall.card and stall.rupees]


def sites(g: Pamir, leader: Leader) -> list[str]:
    """To build on."""
    return list(
        dict.fromkeys(at for one in ruled(g, leader) for at in (one, *ACROSS[one].values()))
    )


def block(leader: Leader, at: str) -> Token:
    return Token("army" if at in REGIONS else "road", at, leader.loyalty)


def recallable(g: Pamir, whose: str | int) -> list[Token]:
    own = (token for token in g.tokens if token.whose == whose)
    return [token for token in own if g.tokens.count(token) > g.fresh.count(token)]


def can_place(g: Pamir, whose: str | int) -> bool:
    return g.has_spare(whose) or (whose != WAKHAN and bool(recallable(g, whose)))


def troops(g: Pamir, leader: Leader) -> list[Token]:
    """Those that move and fight."""
    kinds = (
        ("army", "spy", "tribe") if hooks.TRIBES_AS_ARMIES(g.powers(leader)) else ("army", "spy")
    )
    return [
        one for one in g.tokens if one.kind in kinds and one.whose in (leader.who, leader.loyalty)
    ]


def steps(g: Pamir, leader: Leader, token: Token) -> list[str]:
    powers = g.powers(leader)
    if token.kind != "spy":
        roadless = hooks.NEEDS_NO_ROADS(powers)
        return [
            to
            for to, by in ACROSS[token.at].items()
            if roadless or g.count("road", by, leader.loyalty)
        ]
    ring = g.ring
    at = ring.index(Card.named(token.at))
    further = (card for cards in hooks.SPY_STEPS(powers, ring, at) for card in cards)
    reached = (ring[at - 1], ring[(at + 1) % len(ring)], *further)
    return list(dict.fromkeys(card.id for card in reached if card.id != token.at))


def victims(g: Pamir, leader: Leader) -> list[Card]:
    """To betray."""
    spied = (card for card in g.ring if g.count("spy", card.id, leader.who))
    return [card for card in spied if not hooks.GUARDS(g.powers(g.owner(card)), card)]


def foes(g: Pamir, leader: Leader, site: str) -> list[Token]:
    """In a region and on its borders, or on a card."""

    def hostile(token: Token) -> bool:
        if isinstance(token.whose, str):
            return token.whose != leader.loyalty
        owner = g.leaders[token.whose]
        apart = owner is not leader and (token.kind == "spy" or owner.loyalty != leader.loyalty)
        return apart and not hooks.SHIELDS(g.powers(owner), owner, token)

    places = (site, *ACROSS.get(site, {}).values())
    return [token for token in g.tokens if token.at in places and hostile(token)]


def battlefields(g: Pamir, leader: Leader) -> list[str]:
    return [at for at in dict.fromkeys(one.at for one in troops(g, leader)) if foes(g, leader, at)]


def strength(g: Pamir, leader: Leader, site: str, card: Card) -> int:
    return min(card.rank, sum(token.at == site for token in troops(g, leader)))


def cost(g: Pamir, leader: Leader, deed: str) -> int:
    """The least that it takes."""
    if deed == "gift":
        return 2 + 2 * g.count("gift", "", leader.who)
    return 2 if deed in ("build", "betray") else 0


def hindrance(g: Pamir, leader: Leader, deed: str) -> Words | None:
    match deed:
        case "tax" if not (tills(g) or taxpayers(g, leader)):
            return say("There is no rupee that you can tax.")
        case "gift" if g.count("gift", "", leader.who) == MOST_GIFTS or not can_place(
            g, leader.who
        ):
            return say("You can give no more gifts.")
        case "build" if not (ruled(g, leader) and can_place(g, leader.loyalty)):
            return say("You can build only where you rule.")
        case "move" if not any(steps(g, leader, token) for token in troops(g, leader)):
            return say("You have no spy that can move, and no army with a road.")
        case "betray" if not victims(g, leader):
            return say("You have no spy on a card that can be betrayed.")
        case "battle" if not battlefields(g, leader):
            return say("None of your armies and spies has an enemy in reach.")
    price = cost(g, leader, deed)
    return say("That takes {n} {:rupee}.", n=price) if price > leader.rupees else None
