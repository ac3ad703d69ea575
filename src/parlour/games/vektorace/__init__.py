from .rules import VektoRace

__all__ = ["VektoRace"]
