"""Which games a simulation plays."""

from itertools import islice
from typing import NamedTuple

from tilewise._game.position import Position
from tilewise._play.host import draw, require_fit, require_possible
from tilewise._trees.report import Outcome
from tilewise._util.errors import TilewiseError, require_range
from tilewise._words import WordSource, read_words

GAMES_ON_SEVERAL_BOARDS = 200
MAX_GAMES = 1_000_000


class Fixture(NamedTuple):
    """A game to play: a secret for each board, and how much the game counts."""

    secrets: tuple[str, ...]
    weight: int = 1

    def outcome(self, guesses: int) -> Outcome:
        return Outcome(" ".join(self.secrets), guesses, self.weight)


def schedule(
    position: Position,
    secrets: WordSource | None,
    games: int | None,
    seed: int | None,
    encoding: str | None,
) -> tuple[list[Fixture], tuple[str, ...]]:
    """Return every secret's game, or so many drawn by weight, and the warnings from `secrets`."""
    if not position.rules.secrets:
        raise TilewiseError(
            "Absurdle has only one game, so there is nothing to simulate: use solve"
        )
    if games is not None:
        require_range("games", games, 1, MAX_GAMES)
    (position if secrets is None else position.unstuck()).require_open()
    weights, warnings = _weighted_secrets(position, secrets, encoding)
    if games is None and len(weights) == 1:
        return [Fixture((secret,), weight) for secret, weight in weights[0].items()], warnings
    from random import Random

    drawn = islice(draw(weights, Random(seed)), games or GAMES_ON_SEVERAL_BOARDS)
    return list(map(Fixture, drawn)), warnings  # The draw has already applied the weights.


def _weighted_secrets(
    position: Position, source: WordSource | None, encoding: str | None
) -> tuple[list[dict[str, int]], tuple[str, ...]]:
    """Return each board's secrets with their weights, and the warnings from reading them."""
    if source is None:
        words, weights = position.lexicon.secrets, position.lexicon.weights
        return [{words[i]: weights[i] for i in board.ids} for board in position.boards], ()
    spelling = position.spelling
    words, warnings = read_words(
        source,
        length=position.length,
        language=spelling.language,
        tiles=spelling.tiles,
        encoding=encoding,
    )
    lexicon = require_possible(position, words).lexicon
    for board in position.boards:
        for word in words:
            require_fit(position, board.clues, word)
    return [{word: lexicon.weight_of[word] for word in words}] * len(position.boards), warnings
