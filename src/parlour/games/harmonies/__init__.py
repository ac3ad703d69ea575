from .rules import Harmonies

__all__ = ["Harmonies"]
