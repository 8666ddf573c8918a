"""Importing this registers each game with OpenSpiel, as `stonetable_coterie` and so on."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from stonetable.core.errors import IllegalMoveError, StonetableError
from stonetable.core.game import DEFAULT_VARIANT, Game
from stonetable.core.interfaces.encoding import ChanceNodes
from stonetable.core.position import ONLOOKER
from stonetable.envs.common import codec, from_extra, returns
from stonetable.games import GAMES
from stonetable.library import opponent

with from_extra("openspiel"):
    import numpy as np
    import pyspiel

__all__ = ["Bot"]

_GAME_OVER = "The game is over. Call new_initial_state() to start another."


class _Node(NamedTuple):
    """The data of a `_State`. It is immutable, so OpenSpiel's clones can share it."""

    game: str
    variant: str
    actions: tuple[int, ...]
    chance_nodes: ChanceNodes
    odds: list[tuple[int, float]]
    plies: int
    over: bool = False

    def after(self, action: int) -> "_Node":
        if self.over:
            raise IllegalMoveError(_GAME_OVER)
        if not self.odds:
            chance_nodes = self.chance_nodes.after_move(codec(self.game).move(action))
        elif any(action == outcome for outcome, _ in self.odds):
            chance_nodes = self.chance_nodes.after_chance(action)
        else:
            raise IllegalMoveError(f"Chance has no outcome {action} here.")
        actions, plies = (*self.actions, action), self.plies + (not self.odds)
        view = chance_nodes.view(ONLOOKER)
        over = view is not None and view.over
        return _Node(
            self.game, self.variant, actions, chance_nodes, chance_nodes.odds(), plies, over
        )

    def __deepcopy__(self, memo: object) -> "_Node":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.game, self.variant, self.actions)


def _replayed(game: str, variant: str, actions: tuple[int, ...]) -> _Node:
    chance_nodes = codec(game).encoding.chance_nodes(variant)
    node = _Node(game, variant, (), chance_nodes, chance_nodes.odds(), 0)
    for action in actions:
        node = node.after(action)
    return node


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: "_Game") -> None:
        super().__init__(game)
        self.node = game.start

    def current_player(self) -> int:
        if self.node.odds:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.is_terminal() else self.node.plies & 1

    def is_terminal(self) -> bool:
        return self.node.over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self.node.odds)

    def returns(self) -> list[float]:
        return returns(self.node.chance_nodes.view(ONLOOKER))

    def _legal_actions(self, player: int) -> list[int]:
        view = self.node.chance_nodes.view(player)
        assert view is not None  # OpenSpiel asks only on a seat's turn, which follows the deal.
        mask = codec(self.node.game).encoding.legal(view)
        actions: list[int] = np.frombuffer(mask, np.bool_).nonzero()[0].tolist()
        return actions

    def _apply_action(self, action: int) -> None:
        self.node = self.node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return self.node.chance_nodes.name(action)
        return codec(self.node.game).move(action)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that `player` cannot tell from this one."""
        redealt = iter(
            self.node.chance_nodes.redealt(player, lambda n: min(int(sampler() * n), n - 1))
        )
        state: _State = self.get_game().new_initial_state()
        for action in self.node.actions:
            state.apply_action(next(redealt) if state.node.odds else action)
        return state

    def __str__(self) -> str:
        view = self.node.chance_nodes.view(ONLOOKER)
        return str(view) if view else self.node.chance_nodes.shown(ONLOOKER)


class _Observer:
    def __init__(self, game: str, kind: Any) -> None:
        self._recalls = kind.perfect_recall
        self._private = kind.private_info != pyspiel.PrivateInfoType.NONE
        # The tensor holds no history and always includes the seat's hand, so it suits one kind.
        numeric = self._private and not self._recalls
        self.tensor = np.zeros(codec(game).observation_size, np.float32) if numeric else None
        self.dict = {"observation": self.tensor} if numeric else {}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            view = state.node.chance_nodes.view(player)
            observe = codec(state.node.game).encoding.observe
            self.tensor[:] = np.frombuffer(observe(view), np.int8) if view else 0

    def string_from(self, state: _State, player: int) -> str:
        seat, chance_nodes = player if self._private else ONLOOKER, state.node.chance_nodes
        view = chance_nodes.view(seat)
        if self._recalls or view is None:
            return (
                f"seat {seat}\n{chance_nodes.shown(seat)}\n{' '.join(view.moves if view else ())}"
            )
        remarks = [GAMES[view.game].presenter.remark(view, each) for each in (0, 1)]
        return f"seat {seat}, score {view.score} {remarks}\n{view}"


class _Game(pyspiel.Game):  # type: ignore[misc]
    entry: ClassVar[Game]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        variant = self.entry.variant((params or {}).get("variant", DEFAULT_VARIANT)).name
        encoding = codec(self.entry.name).encoding
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.moves),
            max_chance_outcomes=encoding.most_outcomes,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=encoding.most_moves,
        )
        super().__init__(_game_type(self.entry), info, {"variant": variant})
        self.start = _replayed(self.entry.name, variant, ())

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        state = self.new_initial_state()
        while not state.is_terminal():
            state.apply_action(state.legal_actions()[0])
        return len(state.node.actions) - state.node.plies

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if (
            params
            or not kind.public_info
            or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        ):
            raise StonetableError("An observer sees the board, and at most its own seat's hand.")
        return _Observer(self.entry.name, kind)

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (str(self),)


def _loaded(name: str) -> Any:
    return pyspiel.load_game(name)


def _game_type(game: Game) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"stonetable_{game.name}",
        long_name=f"Stonetable {game.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            kinds.Information.IMPERFECT_INFORMATION
            if game.hides_hands
            else kinds.Information.PERFECT_INFORMATION
        ),
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"variant": DEFAULT_VARIANT},
    )


class Bot(pyspiel.Bot):  # type: ignore[misc]
    """One of the built-in opponents, such as "curator", as an OpenSpiel bot."""

    def __init__(self, name: str, seed: int = 0) -> None:
        pyspiel.Bot.__init__(self)
        self._opponent = opponent(name)
        self._seed = seed

    def restart_at(self, state: _State) -> None:
        """Nothing to reset: the bot keeps no state between moves."""

    def step(self, state: _State) -> int:
        view = None if state.node.odds else state.node.chance_nodes.view(state.node.plies & 1)
        if view is None:
            raise IllegalMoveError("It is chance's turn. Apply one of chance_outcomes() first.")
        if view.over:
            raise IllegalMoveError(_GAME_OVER)
        return codec(view.game).actions[self._opponent.choose(view, self._seed)]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._opponent.name, self._seed), vars(self)


for _entry in GAMES.values():
    pyspiel.register_game(_game_type(_entry), type(_entry.title, (_Game,), {"entry": _entry}))
