"""What the cards do. Importing this joins them to the hooks."""

from . import abilities, happenings

__all__ = ["abilities", "happenings"]
