from .rules import Agricola

__all__ = ["Agricola"]
