"""Any game as an OpenSpiel game. Needs the extra `openspiel`."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from parlour.engine import options as table_options
from parlour.engine import shelf
from parlour.engine.rulebook import rulebook
from parlour.engine.values import encode
from parlour.research.extras import needing

with needing("openspiel"):
    import numpy as np
    import pyspiel

    from parlour.research.episodes import Episode, Spaces, picture, spaces

__all__ = ["load_game"]

_SEED_BYTES = 4
_LONGEST_GAME = 100_000
_registered: list[type] = []


def load_game(
    game: str, players: int | None = None, options: Mapping[str, Any] | None = None
) -> Any:
    """A `pyspiel.Game`. Afterwards `pyspiel.load_game` knows it too, as `parlour_ID`."""
    table = spaces(game, players, options)
    name = f"parlour_{Path(game).stem}"
    if name not in pyspiel.registered_names():
        kind = type(name, (_Game,), {"source": game, "short_name": name})
        # OpenSpiel lets go of its classes after Python has ended, which crashes on the last hold.
        kind.itself = kind  # type: ignore[attr-defined]
        _registered.append(kind)
        pyspiel.register_game(_game_type(name, table), kind)
    return pyspiel.load_game(name, {"players": table.players, **table.options})


def _game_type(name: str, table: Spaces) -> Any:
    rules, kinds = rulebook(shelf.find(table.game)), pyspiel.GameType
    counts = rules.game.about.players
    defaults = {info.name: info.default for info in table_options.describe(rules.options)}
    certain = table.certain
    return kinds(
        short_name=name,
        long_name=rules.game.about.name,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.DETERMINISTIC
        if certain
        else kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.PERFECT_INFORMATION
        if certain
        else kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if certain else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(counts),
        min_num_players=min(counts),
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": min(counts), **defaults},
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    source: str
    short_name: str

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        options = dict(params or {})
        self.table = table = spaces(self.source, options.pop("players", None), options)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(table.actions),
            max_chance_outcomes=0 if table.certain else 256,
            num_players=table.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if table.certain else None,
            max_game_length=_LONGEST_GAME,
        )
        super().__init__(_game_type(self.short_name, table), info, params or {})

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return 0 if self.table.certain else _SEED_BYTES

    def make_py_observer(self, iig_obs_type: object = None, params: object = None) -> _Observer:
        return _Observer(len(self.table.observed))


class _State(pyspiel.State):  # type: ignore[misc]
    """All of a game's chance is drawn at its start, as the bytes of its seed."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.seed = b""
        self.episode = Episode(game.table, game.table.start(0)) if game.table.certain else None

    def current_player(self) -> Any:
        if self.episode is None:
            return pyspiel.PlayerId.CHANCE
        seat = self.episode.seat
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / 256) for byte in range(256)]

    def _legal_actions(self, player: int) -> list[int]:
        return self.episode.legal() if self.episode else []

    def _apply_action(self, action: int) -> None:
        if self.episode:
            self.episode.take(action)
            return
        self.seed += bytes([action])
        if len(self.seed) == _SEED_BYTES:
            table = self.get_game().table
            self.episode = Episode(table, table.start(int.from_bytes(self.seed)))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE or self.episode is None:
            return f"seed byte {action}"
        return self.episode.name(action)

    def is_terminal(self) -> bool:
        return self.episode is not None and self.episode.seat is None

    def returns(self) -> list[float]:
        return self.episode.returns() if self.episode else [0.0] * int(self.num_players())

    def __str__(self) -> str:
        return self.episode.match.position.decode() if self.episode else self.seed.hex()


class _Observer:
    def __init__(self, size: int) -> None:
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = state.episode.observe(player) if state.episode else 0

    def string_from(self, state: _State, player: int) -> str:
        return encode(picture(state.episode.match, player)).decode() if state.episode else ""
