"""Hosting a game for a player."""

from collections.abc import Sequence
from random import Random

from tilewise._board import Board
from tilewise._errors import TilewiseError
from tilewise._game import Game
from tilewise._notation import format_share
from tilewise._ranking import Suggestion
from tilewise._rules import Clue
from tilewise._secrets import answer, draw, read_secrets, widen_if_stuck
from tilewise._suggest import suggest


class Match:
    """A game being played: it keeps the secrets, checks each guess and marks it.

    Unless `secrets` gives one for each board, they are drawn from the likely answers. In Absurdle
    the adversary marks the guesses.
    """

    def __init__(
        self, game: Game, *, secrets: Sequence[str] | None = None, seed: int | None = None
    ) -> None:
        if secrets is None and not game.absurd:
            game._require_open()
            game = widen_if_stuck(game)
            pools = [_likely_answers(board, len(game.boards)) for board in game.boards]
            secrets = next(draw(pools, Random(seed)))
        self._secrets = read_secrets(game, [secrets] if isinstance(secrets, str) else secrets or ())
        self._game = widen_if_stuck(game)
        self._game._require_open()

    def __repr__(self) -> str:
        return f"<Match: {self._game.lists}; {len(self._game.clues)} played>"

    @property
    def game(self) -> Game:
        """What the player knows so far. It widens if nothing on the answer list fits."""
        return self._game

    @property
    def secrets(self) -> tuple[str, ...]:
        """One for each board. The adversary has none until it is beaten."""
        if self._game.absurd and self.won:
            return (self._game.clues[-1].guess,)
        return self._secrets

    @property
    def won(self) -> bool:
        return self._game.won

    @property
    def over(self) -> bool:
        turns_left = self._game.turns_left
        return self.won or (turns_left is not None and turns_left <= 0)

    def guess(self, word: str) -> Clue:
        """Play a word. If it is refused, TilewiseError gives the reason and no turn is used."""
        self._require_running()
        self._game = widen_if_stuck(answer(self._game, self._game._playable(word), self._secrets))
        return self._game.clues[-1]

    def hint(self) -> Suggestion:
        """Return the bot's choice, which knows no more than the player does."""
        self._require_running()
        return suggest(self._game, top=1)[0]

    def share(self, *, high_contrast: bool = False) -> str:
        """Return the grid of coloured squares, which gives no letter away."""
        return format_share(
            [clue.marks for clue in self._game.clues],
            limit=self._game.limit,
            won=self.won,
            hard=self._game.mode != "normal",
            high_contrast=high_contrast,
        )

    def _require_running(self) -> None:
        if self.over:
            raise TilewiseError("the game is over")


def _likely_answers(board: Board, least: int) -> dict[str, float]:
    """Return the likely candidates and their chances; all of them if the likely are too few."""
    likely = board.likely
    return {word: board.chances[word] for word in likely} if len(likely) >= least else board.chances
