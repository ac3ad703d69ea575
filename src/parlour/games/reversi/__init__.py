from .rules import Reversi

__all__ = ["Reversi"]
