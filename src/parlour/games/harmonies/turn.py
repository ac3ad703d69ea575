"""A turn: tokens, a card and cubes in any order, until the player ends it."""

from collections.abc import Callable
from random import Random

from parlour import (
    Decision,
    Finish,
    Move,
    Next,
    One,
    Row,
    Seat,
    Sentence,
    Words,
    action,
    say,
)

from . import events, hints
from .animals import Animal
from .table import GROUP, LAST_SPACES, MOST_CARDS, Table
from .tokens import GROWN, STACKS, Token, misfit


def begin(g: Table, seat: Seat) -> Decision:
    g.mover, g.held, g.card_used = seat, None, False
    land = g.lands[seat]
    land.latest = []
    return ChooseSpirit(seat) if land.spirits and not land.cards else Turn(seat)


class ChooseSpirit(Decision):
    """{seat} must choose a spirit."""

    def spirits(self, g: Table) -> One[Animal]:
        return One(g.lands[self.seat].spirits, otherwise="Choose one of your two spirits.")

    @action(card=spirits)
    def choose_spirit(self, g: Table, card: Animal) -> Next:
        """Choose this spirit"""
        land = g.lands[self.seat]
        land.spirits.show(card)
        land.spirits.remove(card)
        land.cards[card] = 0
        g.emit(events.Befriended(self.seat, card))
        return Turn(self.seat)


class Turn(Decision):
    """{seat} must take a turn."""

    seconds = 12

    def ask(self, g: Table) -> Sentence:
        if g.held is None:
            return say("You must take three tokens.")
        if g.held:
            return say("You must place {n} {n|token|tokens}.", n=len(g.held))
        if self.cards(g).options:
            return say("You may settle an animal.")
        if not self.no_card(g):
            return say("You may take an animal card.")
        return say("You must end your turn.")

    def hint(self, g: Table, random: Random) -> Move:
        return hints.best_move(g, g.lands[self.seat], may_take_card=not self.no_card(g))

    def has_tokens(self, g: Table) -> Words | None:
        return None if g.held is None else say("You take only one group of tokens a turn.")

    def groups(self, g: Table) -> One[int]:
        full = [at for at, group in enumerate(g.groups) if group]
        return One(full, label=g.groups.__getitem__, otherwise="There are no tokens there.")

    @action(group=groups, unless=has_tokens)
    def take_tokens(self, g: Table, group: int) -> Next:
        """Take tokens"""
        g.held, g.groups[group] = g.groups[group], []
        g.emit(events.Gathered(self.seat, group, g.held))
        return self

    def no_token(self, g: Table) -> Words | None:
        if g.held is None:
            return say("Take a group of tokens first.")
        return None if g.held else say("You have placed all three tokens.")

    def tokens(self, g: Table) -> One[Token]:
        return One(g.held or (), otherwise="You don't hold that token.")

    def spaces(self, g: Table, token: Token) -> One[str]:
        land = g.lands[self.seat]

        def explain(space: str) -> Words | None:
            if space in land.cubes:
                return say("An animal lives there, so nothing more goes on it.")
            return misfit(token) if space in land.stacks else None

        return One(
            g.open_to(land, token),
            explain=explain,
            otherwise="That is no space of your board.",
            note=forecast(g, token),
        )

    @action(token=tokens, space=spaces, unless=no_token)
    def place(self, g: Table, token: Token, space: str) -> Next:
        """Place a token"""
        land = g.lands[self.seat]
        points = g.terrain(land).gain(token, space, land.spirit())
        land.stacks[space] = GROWN[token][land.stacks.get(space, "")]
        land.latest.append(space)
        (g.held or []).remove(token)
        g.emit(events.Placed(self.seat, token, space, points))
        return self

    def no_card(self, g: Table) -> Words | None:
        if g.card_used:
            return say("You get only one card a turn.")
        if len(g.lands[self.seat].unfinished()) >= MOST_CARDS:
            return say("You have four cards. Complete one to make room.")
        return None if g.market.offered else say("No cards are left.")

    def offered(self, g: Table) -> One[Animal]:
        """Each is noted with where its cube would fit now."""
        return One(
            g.market.offered,
            otherwise="That card is not on offer.",
            note=lambda card: list(g.homes(g.lands[self.seat], card)),
        )

    @action(card=offered, unless=no_card)
    def take_card(self, g: Table, card: Animal) -> Next:
        """Take this card"""
        g.lands[self.seat].cards[g.market.take(card)] = 0
        g.card_used = True
        g.emit(events.Adopted(self.seat, card))
        g.tally("cards", self.seat)
        return self

    def no_replacing(self, g: Table) -> Words | None:
        if not g.solo:
            return say("Only a solo player may replace a card.")
        return say("You get only one card a turn.") if g.card_used else None

    @action(card=offered, unless=no_replacing)
    def replace_card(self, g: Table, card: Animal) -> Next:
        """Replace this card"""
        g.market.take(card)
        g.card_used = True
        g.emit(events.Replaced(self.seat, card))
        return self

    def cards(self, g: Table) -> One[Animal]:
        land = g.lands[self.seat]

        def homeless(card: Animal) -> Words | None:
            return None if g.homes(land, card) else say("Its habitat isn't ready on your board.")

        return One(
            land.unfinished(),
            unless=homeless,
            otherwise="That takes one of your cards with a cube on it.",
            note=lambda card: g.next_cube(land, card),
        )

    def homes(self, g: Table, card: Animal) -> One[str]:
        """Each is noted with the spaces of its habitat."""
        land = g.lands[self.seat]
        homes = g.homes(land, card)

        def explain(space: str) -> Words | None:
            if space in land.cubes:
                return say("An animal lives there already.")
            if STACKS.get(land.stacks.get(space, "")) != card.home.value:
                return say("{card} lives on: {home}.", card=card, home=card.home)
            return say("The spaces around it don't match the card.")

        return One(homes, explain=explain, note=homes.get)

    @action(card=cards, space=homes)
    def settle(self, g: Table, card: Animal, space: str) -> Next:
        """Settle an animal"""
        land = g.lands[self.seat]
        g.emit(events.Settled(self.seat, card, space, g.next_cube(land, card)))
        land.cubes[space] = card
        land.cards[card] += 1
        land.latest.append(space)
        if land.cards[card] == card.cubes:
            g.emit(events.Completed(self.seat, card))
            g.tally("completed", self.seat)
        return self

    def unfinished(self, g: Table) -> Words | None:
        return None if g.held == [] else say("Take three tokens and place them first.")

    @action(unless=unfinished)
    def end_turn(self, g: Table) -> Next:
        """End turn"""
        g.forbid_undo()
        g.tally("turns", self.seat)
        bag_empty = len(g.bag) < GROUP
        if not g.last_round and (bag_empty or g.empty(g.lands[self.seat]) <= LAST_SPACES):
            g.last_round = True
            g.emit(events.EndBegan(self.seat, bag_empty))
        if g.last_round and self.seat == g.seats[-1]:
            return finish(g)
        if g.solo:
            g.groups = [[] for _ in g.groups]
        refill(g)
        return begin(g, g.after(self.seat))


def forecast(g: Table, token: Token) -> Callable[[str], list[int | str]]:
    """What a token does on a space: its points, then each card whose habitat it completes."""
    land = g.lands[g.mover]
    terrain, spirit, taken = g.terrain(land), land.spirit(), g.taken(land)
    cards = land.unfinished()

    def note(space: str) -> list[int | str]:
        made, bit = STACKS[GROWN[token][land.stacks.get(space, "")]], g.side.bits[space]
        housed = [card.id for card in cards if terrain.wanting(card, taken).get(made, 0) & bit]
        return [terrain.gain(token, space, spirit), *housed]

    return note


def refill(g: Table) -> None:
    gaps = [at for at, group in enumerate(g.groups) if not group]
    for at in gaps:
        g.groups[at] = g.bag.draw(g.stream("bag"), GROUP)
    g.market.refill(g)
    g.emit(events.Refilled(gaps))


def finish(g: Table) -> Finish:
    rating = say("Rating: {n} {n|sun|suns}.", n=g.suns()) if g.solo else None
    cubes = Row("Animals settled", [len(land.cubes) for land in g.lands])
    return Finish.totalling(g.score_sheet(), tiebreaks=[] if g.solo else [cubes], reason=rating)
