from .rules import GroundFloor

__all__ = ["GroundFloor"]
