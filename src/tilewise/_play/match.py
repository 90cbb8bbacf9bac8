"""Hosting a game for a player."""

from collections.abc import Sequence
from random import Random

from tilewise._advice.ranking import Suggestion
from tilewise._advice.suggest import suggest
from tilewise._game.game import Game, game_at, position_of
from tilewise._game.position import BoardState
from tilewise._play.host import answer, draw, read_secrets
from tilewise._rules import Clue
from tilewise._rules.share import format_share
from tilewise._util.errors import TilewiseError


class Match:
    """A game being played: it keeps the secrets, checks each guess and marks it.

    Unless `secrets` gives one for each board, they are drawn from the likely answers. In Absurdle
    the adversary marks the guesses.
    """

    def __init__(
        self, game: Game, *, secrets: Sequence[str] | None = None, seed: int | None = None
    ) -> None:
        position = position_of(game)
        if secrets is None and position.rules.secrets:
            position.require_open()
            position = position.unstuck()
            pools = [_likely_answers(board, len(position.boards)) for board in position.boards]
            secrets = next(draw(pools, Random(seed)))
        self._secrets = read_secrets(
            position, [secrets] if isinstance(secrets, str) else secrets or ()
        )
        self._position = position.unstuck()
        self._position.require_open()

    def __repr__(self) -> str:
        return f"<Match: {self._position.setup}; {len(self._position.clues)} played>"

    @property
    def game(self) -> Game:
        """What the player knows so far. It widens if nothing on the answer list fits."""
        return game_at(self._position)

    @property
    def secrets(self) -> tuple[str, ...]:
        """One for each board. The adversary has none until it is beaten."""
        if not self._secrets and self.won:
            return (self._position.clues[-1].guess,)
        return self._secrets

    @property
    def won(self) -> bool:
        return self._position.won

    @property
    def over(self) -> bool:
        turns_left = self._position.turns_left
        return self.won or (turns_left is not None and turns_left <= 0)

    def guess(self, word: str) -> Clue:
        """Play a word. If it is refused, TilewiseError gives the reason and no turn is used."""
        self._require_running()
        word = self._position.playable(word)
        for secret in self._secrets:
            word = self._position.counted_as(word, secret)
        self._position = answer(self._position, word, self._secrets).unstuck()
        return self._position.clues[-1]

    def hint(self) -> Suggestion:
        """Return the bot's choice, which knows no more than the player does."""
        self._require_running()
        return suggest(self.game, top=1)[0]

    def share(self, *, high_contrast: bool = False) -> str:
        """Return the grid of coloured squares, which gives no letter away."""
        return format_share(
            [clue.marks for clue in self._position.clues],
            limit=self._position.limit,
            won=self.won,
            hard=self._position.mode != "normal",
            high_contrast=high_contrast,
        )

    def _require_running(self) -> None:
        if self.over:
            raise TilewiseError("the game is over")


def _likely_answers(board: BoardState, least: int) -> dict[str, float]:
    """Return the likely candidates and their chances; all of them if the likely are too few."""
    likely = board.likely
    return {word: board.chances[word] for word in likely} if len(likely) >= least else board.chances
