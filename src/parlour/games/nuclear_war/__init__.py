from .rules import NuclearWar

__all__ = ["NuclearWar"]
