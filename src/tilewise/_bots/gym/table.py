"""What the single and the vector environment share: the game, its spaces, secrets and text."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tilewise._bots.episode import Move
from tilewise._game.game import Game, position_of
from tilewise._play.host import read_secrets
from tilewise._rules import GREEN, GREY, YELLOW
from tilewise._util.errors import TilewiseError, require_choice

Observation = NDArray[np.int32]
"""By turn: the guess's tiles, numbered from 1, and then its marks. Unplayed turns are 0."""

MARKS = (GREY, YELLOW, GREEN)  # Numbered from 1.
REFUSED = len(MARKS) + 1  # Every mark of a turn that an illegal guess used. It has no tiles.
RENDER_MODES = ("ansi",)

RULES = {
    "normal": "",
    "hard": " Keep every green in its place, and use every yellow again.",
    "strict": " Keep every green in its place, move every yellow, and use no absent letter.",
    "consistent": " Every guess must fit all the clues.",
}


class Table:
    def __init__(self, render_mode: str | None, options: dict[str, Any]) -> None:
        if render_mode is not None:
            require_choice("render_mode", render_mode, RENDER_MODES)
        self.start = start = position_of(Game(**options))
        start.rules.require_plain("the environment")
        assert start.limit is not None
        self.limit = start.limit
        self.words = start.lexicon.guesses
        self.tiles = tuple(sorted(start.lexicon.tiles))  # As the kernels number them.
        self.shape = (start.limit, 2, start.length)
        self._secrets = np.array(start.dictionary.guess_ids_of(start.boards[0].ids), np.int32)
        self._totals = np.cumsum([start.lexicon.weights[index] for index in start.boards[0].ids])

    def observation_space(self) -> spaces.Space[Any]:
        most = np.broadcast_to([[len(self.tiles)], [REFUSED]], self.shape).astype(np.int32)
        return spaces.Box(0, most, dtype=np.int32)

    def draw(self, generator: np.random.Generator, count: int) -> NDArray[np.int32]:
        """Return secrets, by their weights, as indices into `words`."""
        tickets = generator.integers(self._totals[-1], size=count)
        return self._secrets[np.searchsorted(self._totals, tickets, side="right")]

    def first_secrets(
        self, generator: np.random.Generator, count: int, options: dict[str, Any] | None
    ) -> NDArray[np.int32]:
        """Return the secrets that the options of `reset` fix, or else drawn ones."""
        if unknown := (options or {}).keys() - {"secret"}:
            raise TilewiseError(f"the only option of reset is 'secret'; got {min(unknown)!r}")
        given = (options or {}).get("secret")
        if given is None:
            return self.draw(generator, count)
        words = [given] * count if isinstance(given, str) else list(given)
        if len(words) != count:
            raise TilewiseError(f"give one secret, or one for each of {count}; got {len(words)}")
        read = {word: read_secrets(self.start, [word])[0] for word in set(words)}
        return np.array([self.start.dictionary.guess_id(read[word]) for word in words], np.int32)

    def moves_in(self, observation: Observation) -> list[Move]:
        return [
            Move("", refusal="the game does not allow it")
            if marks[0] == REFUSED
            else Move(
                "".join(self.tiles[tile - 1] for tile in tiles),
                "".join(MARKS[mark - 1] for mark in marks),
            )
            for tiles, marks in observation
            if marks[0]
        ]

    def prompt(self, moves: Sequence[Move]) -> str:
        """Tell the rules and the game so far, in the notation that language models are used to."""
        start, left = self.start, self.limit - len(moves)
        lines = [
            f"Find the secret of {start.length} tiles in at most {self.limit} guesses.",
            "G marks a tile in its right place, Y one that belongs elsewhere, and X an absent one."
            + RULES[start.mode],
        ]
        for turn, (guess, marks, refusal) in enumerate(moves, 1):
            if marks is None:
                lines.append(f"Guess {turn} was illegal: {refusal}.")
            else:
                tiles = " ".join(map(start.spelling.capital, start.spelling.split(guess)))
                lines += [f"Guess {turn}:", tiles, " ".join(marks.replace(GREY, "X").upper())]
        if moves and moves[-1].marks == GREEN * start.length:
            return "\n".join([*lines, "You won."])
        ending = f"Guesses left: {left}. Give your guess in square brackets."
        return "\n".join([*lines, ending if left else "You lost."])
