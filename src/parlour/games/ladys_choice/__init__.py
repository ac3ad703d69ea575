from .rules import LadysChoice

__all__ = ["LadysChoice"]
