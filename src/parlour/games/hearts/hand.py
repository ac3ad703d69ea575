"""One hand of Hearts, from the deal to the score."""

from random import Random

from parlour import (
    Decision,
    Finish,
    Hand,
    Many,
    Move,
    Next,
    One,
    Pile,
    Row,
    Sealed,
    Seat,
    Sentence,
    Step,
    Who,
    Words,
    action,
    say,
    translatable,
)
from parlour.parts import Card, Suit

from . import events
from .hints import burden, cautious, safest_lead
from .options import JACK, QUEEN, costs, pack, pass_distance
from .table import HandScore, Player, Table, Trick

FOLLOW = {suit: say("You must follow suit: {suit} were led.", suit=suit) for suit in Suit}


class Deal(Step):
    def run(self, g: Table) -> Next:
        count = len(g.seats)
        g.players = [Player(seat, Hand.of(seat), Hand.of(seat)) for seat in g.seats]
        g.leader, g.last_trick, g.broken = None, None, False
        g.direction = pass_distance(g.rules, count, len(g.sheet))
        deck = Pile.face_down(pack(count))
        deck.shuffle(g.stream("deal"))
        deck.deal(len(deck) // count, [player.hand for player in g.players])
        g.emit(events.Dealt(len(g.sheet) + 1))
        if not g.direction:
            return Open()
        passes = (Pass(seat, (seat + g.direction) % count) for seat in g.seats)
        return [Sealed(passes), Exchange(), Open()]


class Pass(Decision):
    """{seat} must pass three cards."""

    to: Seat

    def ask(self, g: Table) -> Sentence:
        return say("You must pass three cards to {to}.", to=Who(self.to))

    def cards(self, g: Table) -> Many[Card]:
        return Many(g.players[self.seat].hand, 3, otherwise="You don't hold that card.")

    def hint(self, g: Table, random: Random) -> Move:
        return Move("give", {"cards": sorted(g.players[self.seat].hand, key=burden)[-3:]})

    @action(cards=cards)
    def give(self, g: Table, cards: list[Card]) -> Next:
        """Pass these cards"""
        player = g.players[self.seat]
        player.hand.move_many(cards, player.passing)
        return None


class Exchange(Step):
    def run(self, g: Table) -> Next:
        g.emit(events.Exchanged())
        for giver in g.players:
            taker = g.players[(giver.seat + g.direction) % len(g.players)]
            cards = sorted(giver.passing, key=pack(len(g.players)).index)
            giver.gave, taker.received = cards, cards.copy()
            pieces = giver.passing.move_many(cards, taker.hand)
            g.emit(events.Gave(giver.seat, taker.seat, pieces), to=[giver.seat, taker.seat])
        return None


class Open(Step):
    def run(self, g: Table) -> Next:
        if g.rules.opening_lead == "left_of_dealer":
            g.leader = len(g.sheet) % len(g.players)
            return Play(g.leader)
        club = pack(len(g.players))[0]
        holder = next(player for player in g.players if club in player.hand)
        holder.hand.show(club)
        g.leader = holder.seat
        return Play(holder.seat, opening=club)


class Play(Decision):
    """{seat} must play a card."""

    opening: Card | None = None

    def template(self) -> str:
        if self.opening:
            return translatable("{seat} must open with {opening}.")
        return super().template()

    def arrive(self, g: Table) -> Next:
        hand = g.players[self.seat].hand
        if g.options.skip_dead_tricks and len(hand) == 1:
            return self.play(g, *hand)
        return self

    def cards(self, g: Table) -> One[Card]:
        hand = list(g.players[self.seat].hand)
        allowed, rule = self.duty(g, hand)
        return One(
            hand,
            unless=lambda card: rule if allowed and card not in allowed else None,
            otherwise="You don't hold that card.",
        )

    def duty(self, g: Table, hand: list[Card]) -> tuple[list[Card], Words | None]:
        """The cards that a rule restricts the seat to, if it holds any, and that rule."""
        if self.opening:
            return [self.opening], say("The hand opens with {card}.", card=self.opening)
        if not g.trick:
            others = [card for card in hand if card.suit is not Suit.HEARTS]
            rule = translatable("You can't lead a heart until one has been played.")
            return others if g.hearts_barred else [], rule
        led = g.trick[0].suit
        if following := [card for card in hand if card.suit is led]:
            return following, FOLLOW[led]
        if g.last_trick is None and g.rules.limits == "both":
            harmless = [card for card in hand if card.suit is not Suit.HEARTS and card is not QUEEN]
            return harmless, say("You can't throw a heart or Q♠ on the first trick.")
        return [], None

    def hint(self, g: Table, random: Random) -> Move:
        hand, trick = list(g.players[self.seat].hand), list(g.trick)
        legal = self.duty(g, hand)[0] or hand
        if not trick:
            unplayed = [card for p in g.players if p.seat != self.seat for card in p.hand]
            return Move("play", {"card": safest_lead(legal, hand, unplayed)})
        led = trick[0].suit
        # Few can fail to follow a minor suit that is led for the first time.
        safe = len(trick) + 1 == len(g.players) or (
            led in (Suit.CLUBS, Suit.DIAMONDS)
            and not any(card.suit is led for player in g.players for card in player.taken)
        )
        return Move("play", {"card": cautious(legal, trick, safe, costs(g.rules))})

    @action(card=cards)
    def play(self, g: Table, card: Card) -> Next:
        """Play this card"""
        player = g.players[self.seat]
        if g.trick and card.suit is not g.trick[0].suit and g.trick[0].suit not in player.voids:
            player.voids.append(g.trick[0].suit)
        if not g.trick and card.suit is Suit.HEARTS and g.hearts_barred:
            player.voids = [suit for suit in Suit if suit is not Suit.HEARTS]
        player.hand.move(card, g.trick)
        g.emit(events.Played(self.seat, card))
        if card.suit is Suit.HEARTS:
            if g.hearts_barred:
                g.emit(events.Broken())
            g.broken = True
        return Play(g.after(self.seat)) if len(g.trick) < len(g.players) else Collect()


class Collect(Step):
    def run(self, g: Table) -> Next:
        assert g.leader is not None
        winner = g.players[g.trick_winner()]
        g.last_trick = Trick(g.leader, list(g.trick), winner.seat)
        g.trick.move_all(winner.taken)
        g.leader = winner.seat
        winner.tricks += 1
        g.emit(events.Took(winner.seat))
        if not winner.hand or (g.options.skip_dead_tricks and self.cut_short(g, winner)):
            return Score()
        return Play(winner.seat)

    def cut_short(self, g: Table, leader: Player) -> bool:
        """End the hand here if no way of playing on could change its score."""
        cost = costs(g.rules)
        if sum(card in cost for player in g.players for card in player.taken) == len(cost):
            g.emit(events.Stopped())
            return True
        if len(leader.hand) < 3 or not g.disclose(self.unbeatable(g, leader)):
            return False
        hands = [sorted(player.hand, key=pack(len(g.players)).index) for player in g.players]
        leader.tricks += len(leader.hand)
        for player, cards in zip(g.players, hands, strict=True):
            player.hand.move_many(cards, leader.taken, show=True)
        g.emit(events.TookRest(leader.seat, hands[leader.seat], hands))
        return True

    def unbeatable(self, g: Table, leader: Player) -> bool:
        rivals = [card for player in g.players if player is not leader for card in player.hand]
        return not any(
            rival.suit is card.suit and rival.rank > card.rank
            for card in leader.hand
            for rival in rivals
        )


class Score(Step):
    def run(self, g: Table) -> Next:
        cost, stake = costs(g.rules), g.penalties
        taken = [[card for card in cost if card in player.taken] for player in g.players]
        changes = [-sum(cost[card] for card in cards if card is not JACK) for cards in taken]
        self.count(g, changes)
        moon = changes.index(-stake) if -stake in changes and g.rules.moon != "off" else None
        if moon is not None:
            gain = stake if g.rules.moon == "shooter_gains" else 0
            changes = [gain if seat == moon else gain - stake for seat in g.seats]
            g.emit(events.ShotTheMoon(moon))
            g.tally("moons", moon)
        for seat, cards in enumerate(taken):
            if JACK in cards:
                changes[seat] -= cost[JACK]
        g.sheet.append(HandScore(changes, moon, taken))
        totals = g.totals
        for seat in g.seats:
            g.emit(events.Scored(seat, changes[seat], totals[seat]))
        if min(totals) > 0:
            return Deal()
        hands = [Row(say("Hand {n}", n=n), hand.changes) for n, hand in enumerate(g.sheet, 1)]
        start = Row("Starting score", [g.starting_score for _ in g.seats])
        return Finish(totals, breakdown=[start, *hands])

    def count(self, g: Table, penalties: list[int]) -> None:
        g.tally("hands")
        for player in g.players:
            g.tally("tricks", player.seat, player.tricks)
            g.tally("hearts", player.seat, sum(card.suit is Suit.HEARTS for card in player.taken))
            g.tally("queens", player.seat, int(QUEEN in player.taken))
            g.tally("clean", player.seat, int(not penalties[player.seat]))
