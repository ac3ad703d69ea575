from .rules import Proteus

__all__ = ["Proteus"]
