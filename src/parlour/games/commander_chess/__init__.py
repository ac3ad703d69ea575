from .rules import CommanderChess

__all__ = ["CommanderChess"]
