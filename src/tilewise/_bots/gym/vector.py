"""Many games at once. NumPy draws the secrets, and one compiled loop plays the turn."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tilewise._bots.gym.arena import Arena
from tilewise._bots.gym.table import RENDER_MODES, Observation, Table
from tilewise._rules import MODES
from tilewise._util.errors import TilewiseError, require_range

Info = dict[str, Any]
Flags = NDArray[np.bool_]


class WordleVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """A game that ends starts afresh at the next step, which ignores its action."""

    metadata = {  # noqa: RUF012
        "render_modes": list(RENDER_MODES),
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(self, num_envs: int = 1, *, render_mode: str | None = "ansi", **game: Any) -> None:
        require_range("num_envs", num_envs, 1)
        self._table = table = Table(render_mode, game)
        self.num_envs, self.render_mode = num_envs, render_mode
        self.words, self.tiles = table.words, table.tiles
        self.single_action_space = gymnasium.spaces.Discrete(len(table.words))
        self.single_observation_space = table.observation_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

        mode = MODES.index(table.start.mode)
        self._arena = arena = Arena(table.start.dictionary, mode, table.limit, num_envs)
        # Views of the arena's own arrays.
        self._secrets = np.frombuffer(arena.secrets, np.int32)
        self._actions = np.frombuffer(arena.actions, np.int32)
        self._rewards = np.frombuffer(arena.rewards, np.float64)
        self._over = np.frombuffer(arena.over, np.bool_)
        self._won = np.frombuffer(arena.won, np.bool_)
        self._boards = np.frombuffer(arena.boards, np.int32).reshape(num_envs, *table.shape)
        self._running = False

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._secrets[:] = self._table.first_secrets(self.np_random, self.num_envs, options)
        self._over[:] = self._running = True
        self._arena.step()
        return self._boards.copy(), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        if not self._running:
            raise gymnasium.error.ResetNeeded("no games are under way: call reset()")
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise TilewiseError(
                f"give {self.num_envs} whole numbers as actions; got {given.dtype} in the shape "
                f"{given.shape}"
            )
        self._actions[:] = np.where((given >= 0) & (given < len(self.words)), given, -1)
        self._secrets[self._over] = self._table.draw(self.np_random, int(self._over.sum()))
        self._arena.step()
        info = {"won": self._won.copy(), "_won": np.ones(self.num_envs, np.bool_)}
        truncated = np.zeros(self.num_envs, np.bool_)
        return self._boards.copy(), self._rewards.copy(), self._over.copy(), truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """Return a row for each game, with 1 for each legal action. It is too large for `info`."""
        return np.frombuffer(self._arena.masks(), np.int8).reshape(self.num_envs, -1)

    def render(self) -> Any:
        return tuple(self._table.prompt(self._table.moves_in(board)) for board in self._boards)
