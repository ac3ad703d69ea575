"""What the cards do. Importing this joins them to the hooks."""

from . import majors, minors, occupations

__all__ = ["majors", "minors", "occupations"]
