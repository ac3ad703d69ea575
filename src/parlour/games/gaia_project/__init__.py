from parlour.games.gaia_project.rules import GaiaProject

__all__ = ["GaiaProject"]
