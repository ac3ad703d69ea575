"""The moments at which a faction or a tile has its say. `abilities.py` has what they say."""

from parlour import Record
from parlour.parts import Goods, Hook

from .components import Faction, Tile
from .state import Galaxy, Player


class Site(Record):
    """A building that is about to be made."""

    at: str
    building: str
    cost: Goods = {}
    steps: int = 0
    guest: bool = False


GAINING: Hook[[Player, Goods], Goods] = Hook(Faction)
"""What is gained in place of these goods."""
RETURN_AREA: Hook[[], int] = Hook(Faction)
ASHES: Hook[[], int] = Hook(Faction)
"""The area to which a burnt token goes."""
TOKEN_WORTH: Hook[[Player], int] = Hook(Faction)
CHARGING: Hook[[Player], int] = Hook(Faction)
"""The tokens that come with a neighbour's charge."""
BARRED: Hook[[Player, str], bool] = Hook(Faction)

LODGES: Hook[[], bool] = Hook(Faction)
"""Whether mines may stand on others' planets."""
GAIA_PRICE: Hook[[], Goods] = Hook(Faction)
UPGRADES: Hook[[], dict[str, list[str]]] = Hook(Faction)
BUILDING: Hook[[Galaxy, Player, Site], Goods] = Hook(Faction)
"""What it earns."""
TOKEN: Hook[[Site], Tile] = Hook(Faction)
"""A federation token that comes with it."""

FACTION_POWER: Hook[[Galaxy, Player, str], int] = Hook(Faction)
TILE_POWER: Hook[[str], int] = Hook(Tile)
"""What is added to a structure's power."""
NEED: Hook[[Player], int] = Hook(Faction)
"""The power that the next federation must have."""
GROWS: Hook[[], bool] = Hook(Faction)
"""Whether there is one federation, which grows."""
SATELLITE_PRICE: Hook[[], str] = Hook(Faction)
