from .rules import MartianChess

__all__ = ["MartianChess"]
