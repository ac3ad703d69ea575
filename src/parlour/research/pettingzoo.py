"""Any game as a PettingZoo environment. Needs the extra `pettingzoo`."""

from collections.abc import Mapping
from random import Random
from typing import Any

from parlour.engine.match import Match
from parlour.engine.values import encode
from parlour.research.extras import needing

with needing("pettingzoo"):
    import numpy as np
    from gymnasium.spaces import Box, Dict, Discrete
    from numpy.typing import NDArray
    from pettingzoo import AECEnv

    from parlour.research.episodes import Episode, spaces

__all__ = ["Env"]

Observation = dict[str, NDArray[Any]]


class Env(AECEnv):  # type: ignore[misc]
    """An agent-environment cycle with action masks. Seat 0 is the agent `player_0`."""

    action_names: list[str]
    feature_names: list[str]

    def __init__(
        self,
        game: str,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._spaces = spaces(game, players, options)
        self._seeds: Random | None = None
        self.metadata = {"name": f"parlour_{game}", "render_modes": ["ansi"]}
        self.render_mode = render_mode
        self.action_names, self.feature_names = self._spaces.actions, self._spaces.observed
        self.possible_agents = [f"player_{seat}" for seat in range(self._spaces.players)]
        self.action_spaces = {a: Discrete(len(self.action_names)) for a in self.possible_agents}
        self.observation_spaces = {agent: self._box() for agent in self.possible_agents}

    def _box(self) -> Dict:
        most = float(np.finfo(np.float32).max)
        return Dict(
            observation=Box(-most, most, (len(self.feature_names),), np.float32),
            action_mask=Box(0, 1, (len(self.action_names),), np.int8),
        )

    @property
    def match(self) -> Match:
        """The match being played, secrets and all."""
        return self._episode.match

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """A seed fixes this game and those of the resets after it."""
        if seed is not None:
            self._seeds = Random(int(seed))
        match = self._spaces.start(self._seeds.getrandbits(128) if self._seeds else None)
        self._episode = Episode(self._spaces, match)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> Observation:
        seat, episode = self.possible_agents.index(agent), self._episode
        mask = np.zeros(len(self.action_names), np.int8)
        if seat == episode.seat:
            mask[episode.legal()] = 1
        return {"observation": episode.observe(seat), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """A masked action raises `parlour.IllegalMove`, and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episode.take(-1 if action is None else int(action))
        self._go_on()

    def _go_on(self) -> None:
        seat = self._episode.seat
        self.agent_selection = self.possible_agents[seat or 0]
        if seat is None:
            self.rewards = dict(zip(self.agents, self._episode.returns(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str | None:
        """A spectator's view, as JSON."""
        return encode(self.match.view(None)).decode() if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass
