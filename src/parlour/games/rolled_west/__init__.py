from .rules import RolledWest

__all__ = ["RolledWest"]
