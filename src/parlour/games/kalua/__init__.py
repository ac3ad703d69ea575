from .rules import Kalua

__all__ = ["Kalua"]
