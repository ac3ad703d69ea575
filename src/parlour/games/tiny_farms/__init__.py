from .rules import TinyFarms

__all__ = ["TinyFarms"]
