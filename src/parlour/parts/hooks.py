"""Moments of the rules at which cards have their say, so that the rules need name no card."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, Literal, ParamSpec, TypeVar

from parlour import Component

Args = ParamSpec("Args")
Answer = TypeVar("Answer")
Usual = TypeVar("Usual")
Card = TypeVar("Card", bound=Component)


class Hook(Generic[Args, Answer]):
    """A card joins with `HOOK["its_id"] = function`, and answers None or False to keep out."""

    def __init__(self, kind: type[Component]) -> None:
        self._kind = kind
        self._joined: dict[Component, Callable[Args, Answer | Literal[False] | None]] = {}

    def __setitem__(self, id: str, say: Callable[Args, Answer | Literal[False] | None]) -> None:
        card = self._kind.named(id)
        if card in self._joined:
            raise ValueError(f"{card!r} has joined this hook already")
        self._joined[card] = say

    def __contains__(self, card: Component) -> bool:
        return card in self._joined

    def _answers(
        self, cards: Iterable[Card], /, *args: Args.args, **named: Args.kwargs
    ) -> Iterator[tuple[Card, Answer]]:
        joined = self._joined
        asked = ((card, joined[card](*args, **named)) for card in cards if card in joined)
        return ((card, said) for card, said in asked if said is not None and said is not False)

    def each(
        self, cards: Iterable[Card], /, *args: Args.args, **named: Args.kwargs
    ) -> list[tuple[Card, Answer]]:
        """Those of the cards that answer, in order, with their answers."""
        return list(self._answers(cards, *args, **named))

    def first(
        self,
        cards: Iterable[Component],
        usual: Usual,
        /,
        *args: Args.args,
        **named: Args.kwargs,
    ) -> Answer | Usual:
        """The first answer, or `usual` if there is none."""
        for _, said in self._answers(cards, *args, **named):
            return said
        return usual

    def __call__(
        self, cards: Iterable[Component], /, *args: Args.args, **named: Args.kwargs
    ) -> list[Answer]:
        """The answers alone."""
        return [said for _, said in self.each(cards, *args, **named)]
