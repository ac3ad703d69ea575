"""Looking ahead while pawns are placed: each colour must end with exactly one active tile."""

from functools import lru_cache

from .tiles import Kind, Shape, Tile


@lru_cache(maxsize=20_000)
def can_finish(pawns: tuple[Shape, ...], vacant: frozenset[Tile], waiting: frozenset[Kind]) -> bool:
    """Whether these pawns fit on the vacant tiles and activate just the colours still waiting."""
    if len(pawns) < len(waiting):
        return False
    if not pawns:
        return True
    return any(
        can_finish(pawns[1:], vacant - {tile}, waiting - {tile.kind} if matches else waiting)
        for tile in vacant
        if not (matches := tile.shape is pawns[0]) or tile.kind in waiting
    )
