"""Nuclear War: the deal, and what the site asks of a game."""

from typing import Any

from parlour import About, Next, Pile, Zone

from . import decks, outlook, population
from .cards import SECRETS, Card
from .nations import Nation
from .secrets import Secrets
from .state import Earth
from .turns import FirstPlans

FIRST_HAND = 9
FEW_SECRETS = 2


class NuclearWar(Earth):
    """Win over your rivals' people, or failing that, remove them. Often nobody wins."""

    about = About(
        "Nuclear War",
        players=range(2, 9),
        minutes=30,
        credit="Douglas Malewicki, 1965; published by Flying Buffalo",
    )
    statistics = {
        "launches": "Attacks launched",
        "stopped": "Attacks stopped",
        "killed": "Millions killed",
        "lost": "Millions lost to attacks and secrets",
        "won_over": "Millions won over",
        "secrets": "Secrets played",
    }
    table_statistics = {"turns": "Turns", "wars": "Wars"}

    def setup(self) -> Next:
        self.nations = [Nation.of(seat) for seat in self.seats]
        self._deal_people()
        self._deal_cards()
        self.turn = self.chance.pick(self.seats)
        return [*(Secrets(seat) for seat in self.around(self.turn)), FirstPlans()]

    def progress(self) -> float:
        start = outlook.usual_start(self)
        left = sorted(0 if n.fallen else max(5, start + n.balance) for n in self.nations)
        return 1 - sum(left[:-1]) / (start * (len(left) - 1))

    def evaluate(self) -> list[float] | None:
        return outlook.chances(self)

    def may_hold(self, zone: Zone[Any], face: Any) -> bool:
        return zone is not self.dossier or face.kind is self.grade

    def _deal_people(self) -> None:
        players, more = len(self.seats), self.options.more_people
        self.undealt = Pile.face_down(population.packs_for(players))
        self.undealt.shuffle(self.chance)
        self.undealt.deal(population.DEALT[players] - more, [n.people for n in self.nations])
        for nation in self.nations if more else ():
            Pile.face_up([population.HEAD_START]).draw(nation.people)
            if not self.options.track_population:
                nation.people.forget()

    def _deal_cards(self) -> None:
        players = len(self.seats)
        self.boxes = decks.boxes(self.options, players)
        cards, left_out = decks.build(self.options, players, self.chance)
        self.deck.cards.add(cards)
        self.deck.cards.shuffle(self.chance)
        self.left_out.add(left_out)
        self.deck.cards.deal(FIRST_HAND, [nation.hand for nation in self.nations])
        for nation in self.nations if self.options.few_secrets else ():
            self._limit_secrets(nation.hand)

    def _limit_secrets(self, hand: Zone[Card]) -> None:
        deck, secrets = self.deck.cards, [card for card in hand if card.kind in SECRETS]
        self.chance.shuffle(secrets)
        for secret in secrets[FEW_SECRETS:]:
            hand.move(secret, deck, at=0)
            while deck.top.kind in SECRETS:
                deck.draw(deck, at=0)
            deck.draw(hand)
