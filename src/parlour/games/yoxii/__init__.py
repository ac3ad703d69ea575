from .rules import Yoxii

__all__ = ["Yoxii"]
