"""Where abilities and events have their say."""

from typing import Literal

from parlour import Plan
from parlour.parts import Hook

from .components import Card, Power
from .state import Leader, Pamir, Token

Yes = Literal[True]

HAPPENS = Hook[[Pamir, Leader], Plan](Power)
"""An event, with its buyer; or if it is discarded, with whoever's turn it is."""
AFTER_CHECK = Hook[[], list[Token]](Power)
TURN_START = Hook[[Leader], list[str]](Power)
"""Regions in which a spy may go to a card that has none."""

WITHDRAWN = Hook[[], Yes](Power)
FREE = Hook[[Card], Yes](Power)
FAVORED = Hook[[Card], Yes](Power)
FIXES_SUIT = Hook[[], Yes](Power)
NO_BRIBES = Hook[[], tuple[str, ...]](Power)
"""To a "ruler", or to "spies"."""

TAXES_EVERYWHERE = Hook[[], Yes](Power)
BLOCKS_FOR_TWO = Hook[[], int](Power)
EXTRA_BLOCKS = Hook[[], int](Power)
NEEDS_NO_ROADS = Hook[[], Yes](Power)
TRIBES_AS_ARMIES = Hook[[], Yes](Power)
SPY_STEPS = Hook[[list[Card], int], list[Card]](Power)
"""From a place in the ring of courts."""
GUARDS = Hook[[Card], Yes](Power)
SHIELDS = Hook[[Leader, Token], Yes](Power)
SHELTERS = Hook[[Leader], list[Card]](Power)

LEAD = Hook[[], int](Power)
GIFT_FACTOR = Hook[[], int](Power)
PATRIOT_FACTOR = Hook[[], int](Power)
