from .rules import GaiaProject

__all__ = ["GaiaProject"]
