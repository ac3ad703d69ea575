from parlour.games.agricola.rules import Agricola

__all__ = ["Agricola"]
