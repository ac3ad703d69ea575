"""Cards that are drawn, and cards that are bought."""

from random import Random

from parlour import Decision, Move, Next, One, Seat, Words, action, say

from .state import Island

HAND = 5
PRICE = 5


def decks(g: Island, *, or_nothing: bool = False) -> One[str]:
    stock = g.stock
    # Someone may buy the last card of all while another is asked to draw, who then draws nothing.
    in_vain = or_nothing and not any(stock.values())
    return One(
        stock,
        unless=lambda deck: None if stock[deck] or in_vain else "That deck has no card left.",
        label=lambda deck: say("Bonus") if deck == "bonus" else say("Disaster"),
    )


class Draw(Decision):
    """{seat} must draw {count} {count|card|cards}, from either deck."""

    count: int

    def arrive(self, g: Island) -> Next:
        return self if self.count and any(g.stock.values()) else None

    def hint(self, g: Island, random: Random) -> Move:
        stock = g.stock
        return Move("draw", {"deck": random.choice([d for d in stock if stock[d]] or [*stock])})

    @action(deck=lambda self, g: decks(g, or_nothing=True))
    def draw(self, g: Island, deck: str) -> Next:
        """Draw"""
        g.draw(self.seat, deck)
        return Draw(self.seat, self.count - 1)


def too_poor(g: Island, seat: Seat) -> Words | None:
    if g.religions[seat].prayer < PRICE:
        return say("A card costs {price} prayer.", price=PRICE)
    return None


class Shopping(Decision):
    """A decision during which a seat may buy cards."""

    @action(deck=lambda self, g: decks(g), unless=lambda self, g: too_poor(g, self.seat))
    def buy(self, g: Island, deck: str) -> Next:
        """Buy a card"""
        g.religions[self.seat].prayer -= PRICE
        g.tally("bought", self.seat)
        g.draw(self.seat, deck, bought=True)
        return self


class Shop(Shopping):
    """{seat} may buy a card."""

    any_time = True
