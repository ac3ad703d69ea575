"""What a position is worth to a bot."""

from math import exp

from .layout import Layout, Pieces


def prospects(layout: Layout, pieces: Pieces, seats: int, mover: int) -> list[float]:
    """The points that each seat can hope to add soon."""
    owner = layout.owner
    best, open_lines, held = [0] * seats, [0] * seats, [0] * seats
    for start, piece in pieces.items():
        seat = owner[start]
        held[seat] += piece
        for square in layout.reach(pieces, start):
            if owner[square] != seat:
                open_lines[seat] += 1
                best[seat] = max(best[seat], pieces.get(square, 0))
    return [
        best[seat] * (0.8 if seat == mover else 0.3) + 0.04 * open_lines[seat] + 0.15 * held[seat]
        for seat in range(seats)
    ]


def calling(scores: list[int], caller: int) -> float:
    """What calling the clock is worth. Without a lead it throws the rest of the game away."""
    return 0 if scores[caller] == max(scores) > min(scores) else -2


def chances(worth: list[float]) -> list[float]:
    weights = [exp(points / 4) for points in worth]
    return [weight / sum(weights) for weight in weights]
