from .rules import WorldWar5

__all__ = ["WorldWar5"]
