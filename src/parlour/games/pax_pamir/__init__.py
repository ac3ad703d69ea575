from .rules import PaxPamir

__all__ = ["PaxPamir"]
