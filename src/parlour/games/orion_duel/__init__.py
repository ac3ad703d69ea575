from .rules import OrionDuel

__all__ = ["OrionDuel"]
