"""One game at a time, with words for actions and a grade for each."""

from operator import index
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tilewise._bots.episode import Episode
from tilewise._bots.grade import grade_at
from tilewise._bots.gym.table import MARKS, REFUSED, RENDER_MODES, Observation, Table

Info = dict[str, Any]


class WordleEnv(gymnasium.Env[Observation, Any]):
    """Wordle for an agent. The other arguments are those of `Game`."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, *, grade: bool = False, render_mode: str | None = "ansi", **game: Any
    ) -> None:
        self._table = table = Table(render_mode, game)
        self._grading, self.render_mode = grade, render_mode
        self.words, self.tiles = table.words, table.tiles
        self.action_space = gymnasium.spaces.Discrete(len(table.words))
        self.observation_space = table.observation_space()
        self._episode = Episode(table.start, ())
        self._board = np.zeros(table.shape, np.int32)
        self._running = False

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        [secret] = self._table.first_secrets(self.np_random, 1, options)
        self._episode, self._running = Episode(self._table.start, (self.words[secret],)), True
        self._board.fill(0)
        return self._board.copy(), self._info(None)

    def step(self, action: int | str) -> tuple[Observation, float, bool, bool, Info]:
        if not self._running:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset()")
        if not isinstance(action, str):
            action = self.words[action] if 0 <= index(action) < len(self.words) else ""
        episode = self._episode
        before, score, row = episode.position, episode.score, self._board[len(episode.moves)]
        guess, marks, _ = episode.play(action)
        if marks is None:
            row[1] = REFUSED
        else:
            row[0] = [self.tiles.index(tile) + 1 for tile in before.spelling.split(guess)]
            row[1] = [MARKS.index(mark) + 1 for mark in marks]
        self._running = not episode.over
        info = self._info(marks)
        if self._grading:
            grade = grade_at(before, action)
            info |= {"regret": grade.regret, "exact": grade.exact}
        return self._board.copy(), float(score - episode.score), episode.over, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """Return 1 for each legal action, and 0 for the others."""
        position = self._episode.position
        mask = np.full(len(self.words), position.mode == "normal", np.int8)
        if position.mode != "normal":
            mask[np.asarray(position.legal_ids())] = 1
        return mask

    def render(self) -> Any:
        return self._table.prompt(self._episode.moves)

    def _info(self, marks: str | None) -> Info:
        position = self._episode.position
        return {
            "marks": marks,
            "remaining": position.remaining,
            "won": position.won,
            "action_mask": self.action_masks(),
        }
