"""What several games share."""

from parlour.parts.bags import Bag
from parlour.parts.cards import PACK, Card, Suit
from parlour.parts.costs import Goods, Modifier, changed, covers, discount, swap, ways_to_pay
from parlour.parts.decks import Deck
from parlour.parts.dice import Die, Pool
from parlour.parts.graphs import Graph
from parlour.parts.grids import HexGrid, SquareGrid
from parlour.parts.hooks import Hook
from parlour.parts.markets import Market
from parlour.parts.repetitions import Repetitions
from parlour.parts.sheets import BadSheet, from_sheet

__all__ = [
    "PACK",
    "BadSheet",
    "Bag",
    "Card",
    "Deck",
    "Die",
    "Goods",
    "Graph",
    "HexGrid",
    "Hook",
    "Market",
    "Modifier",
    "Pool",
    "Repetitions",
    "SquareGrid",
    "Suit",
    "changed",
    "covers",
    "discount",
    "from_sheet",
    "swap",
    "ways_to_pay",
]
