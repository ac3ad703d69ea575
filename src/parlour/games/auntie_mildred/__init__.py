from .rules import AuntieMildred

__all__ = ["AuntieMildred"]
