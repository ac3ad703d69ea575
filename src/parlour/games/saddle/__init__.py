from .rules import Saddle

__all__ = ["Saddle"]
