from .rules import Hearts

__all__ = ["Hearts"]
