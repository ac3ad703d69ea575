from parlour.games.pax_pamir.rules import PaxPamir

__all__ = ["PaxPamir"]
