from parlour.games.ground_floor.rules import GroundFloor

__all__ = ["GroundFloor"]
