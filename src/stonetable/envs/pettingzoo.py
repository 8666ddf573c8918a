"""The games as PettingZoo AEC environments."""

from typing import Any, SupportsIndex

from stonetable.core.errors import IllegalMoveError, StonetableError, UnknownNameError, unknown
from stonetable.core.game import DEFAULT_VARIANT
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed, fresh_seed
from stonetable.envs.common import codec, from_extra, returns
from stonetable.games import GAMES, find_game

with from_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["env"]

_AGENTS = ["player_0", "player_1"]
_BYTES = np.dtype(np.int8)
_RENDER_MODES = ["ansi", "human"]
_RESET_FIRST = "Call reset() first."
_GAME_OVER = "The game is over. Call reset() to start another."


class _NotResetError(StonetableError, AttributeError):
    """Also an `AttributeError`, because wrappers probe an environment with `hasattr`."""


class _SetByReset:
    """Stands in for an attribute until `reset` sets it on the instance."""

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return self
        raise _NotResetError(_RESET_FIRST)


class Environment(AECEnv):  # type: ignore[misc]
    agents: Any = _SetByReset()
    agent_selection: Any = _SetByReset()
    rewards: Any = _SetByReset()
    _cumulative_rewards: Any = _SetByReset()
    terminations: Any = _SetByReset()
    truncations: Any = _SetByReset()
    infos: Any = _SetByReset()

    def __init__(self, game: str, variant: str, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise StonetableError(f"Unknown render mode {render_mode!r}. Choose ansi or human.")
        # Names are kept, and not the registry's objects, so that an environment can be pickled.
        self._game = find_game(game).name
        self._variant = GAMES[self._game].variant(variant).name
        self._codec = codec(self._game)
        self._next_seed = fresh_seed()
        self._position: Position | None = None
        self.render_mode = render_mode
        self.metadata = {
            "name": f"stonetable_{self._game}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = list(_AGENTS)
        actions, size = len(self._codec.actions), self._codec.observation_size
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 127, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in _AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    @property
    def position(self) -> Position:
        """The full position, for saving the game. It has the hidden hands: keep it from agents."""
        if self._position is None:
            raise StonetableError(_RESET_FIRST)
        return self._position

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `stonetable.deal` would. With no seed, derive one from the previous seed."""
        seed = self._next_seed if seed is None else int(seed)
        self._next_seed = derive_seed(seed, "next")
        self._position = GAMES[self._game].variants[self._variant].seeded(seed)
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[0]
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in _AGENTS:
            raise UnknownNameError(unknown("agent", str(agent), _AGENTS))
        view, encoding = self.position.view(_AGENTS.index(agent)), self._codec.encoding
        return {
            "observation": np.frombuffer(encoding.observe(view), _BYTES),
            "action_mask": np.frombuffer(encoding.legal(view), _BYTES),
        }

    def last(self, observe: bool = True) -> Any:
        if not self.agents:
            raise StonetableError(_GAME_OVER)
        return super().last(observe)

    def step(self, action: SupportsIndex) -> None:
        """An illegal action raises `IllegalMoveError`, and changes nothing."""
        position = self.position
        if position.over:
            if not self.agents:
                raise IllegalMoveError(_GAME_OVER)
            if action is not None:
                raise IllegalMoveError(
                    "The game is over. Call step(None) for each agent, or reset() to start another."
                )
            self._was_dead_step(action)
            return
        self._position = position = position.play(self._codec.move(action))
        self.agent_selection = _AGENTS[position.to_move]
        if position.over:
            self.rewards = dict(zip(_AGENTS, returns(position), strict=True))
            self.terminations = dict.fromkeys(_AGENTS, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board as an onlooker sees it."""
        text = str(self.position.public_view())
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def opponent_action(self, name: str, seed: int = 0) -> int:
        """The action that one of the built-in opponents would take now."""
        if self.position.over:
            raise IllegalMoveError(_GAME_OVER)
        player = GAMES[self._game].opponent(name)
        return self._codec.actions[player.choose(self.position.view(), seed)]

    def move_of(self, action: SupportsIndex) -> str:
        return self._codec.move(action)


def env(game: str, variant: str = DEFAULT_VARIANT, render_mode: str | None = None) -> Environment:
    return Environment(game, variant, render_mode)
