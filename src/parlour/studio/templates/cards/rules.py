"""A card game to start from. Its cards are the rows of cards.csv."""

from pathlib import Path

from parlour import (
    About,
    Component,
    Decision,
    Event,
    Finish,
    Game,
    Hand,
    Next,
    One,
    Pile,
    Record,
    Seat,
    Translated,
    action,
    field,
)
from parlour.parts import Deck, from_sheet

HAND_SIZE = 4
ROUNDS = 8
SALE_PRICE = 2


class Building(Component):
    """Each field is a column of cards.csv."""

    cost: int
    points: int
    colour: str = "grey"
    icons: list[str] = []
    text: Translated = ""


CARDS = from_sheet(Building, Path(__file__).with_name("cards.csv"))


class Player(Record):
    hand: Hand[Building]
    town: Pile[Building] = field(default_factory=Pile.face_up)
    coins: int = 3


class NewGame(Game):
    """Sell some of your cards to build the others. The finest town wins."""

    about = About("New game", players=[2, 3, 4], minutes=5)

    round: int = 1
    deck: Deck[Building] = field(default_factory=Deck)
    players: list[Player] = []

    def setup(self) -> Next:
        self.deck.cards.add(CARDS)
        self.deck.cards.shuffle(self.chance)
        for seat in self.seats:
            self.players.append(Player(Hand.of(seat)))
            self.deck.draw(self, self.players[seat].hand, HAND_SIZE)
        return Turn(0)

    def scores(self) -> list[int]:
        return [sum(card.points for card in player.town) for player in self.players]


class Built(Event):
    """{seat} builds {card}."""

    seat: Seat
    card: Building


class Sold(Event):
    """{seat} sells {card} for {coins} {coins|coin|coins}."""

    seat: Seat
    card: Building
    coins: int


class Turn(Decision):
    """{seat} must build or sell a card."""

    def affordable(self, g: NewGame) -> One[Building]:
        player = g.players[self.seat]
        return One(
            player.hand,
            unless=lambda card: "You can't afford that." if card.cost > player.coins else None,
        )

    def in_hand(self, g: NewGame) -> One[Building]:
        return One(g.players[self.seat].hand, ask="Sell which card?")

    @action(card=affordable)
    def build(self, g: NewGame, card: Building) -> Next:
        """Build a card"""
        player = g.players[self.seat]
        player.coins -= card.cost
        player.hand.move(card, player.town)
        g.emit(Built(self.seat, card))
        return self.end_turn(g)

    @action(card=in_hand)
    def sell(self, g: NewGame, card: Building) -> Next:
        """Sell a card"""
        player = g.players[self.seat]
        coins = SALE_PRICE + sum(built.icons.count("coin") for built in player.town)
        player.coins += coins
        player.hand.move(card, g.deck.discards)
        g.emit(Sold(self.seat, card, coins))
        return self.end_turn(g)

    def end_turn(self, g: NewGame) -> Next:
        g.deck.draw(g, g.players[self.seat].hand)
        following = g.after(self.seat)
        if following <= self.seat:
            if g.round == ROUNDS:
                return Finish(g.scores())
            g.round += 1
        return Turn(following) if g.players[following].hand else Finish(g.scores())
