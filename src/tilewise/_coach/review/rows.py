"""Finding the secret of a game that comes with its marks, as a screenshot or share text does."""

from collections.abc import Sequence

from tilewise._game.game import Game, position_of
from tilewise._rules import Clue, is_win
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import sample


class SecretNeededError(TilewiseError):
    """The marks do not show the secret. `ask` words the request for it in the caller's terms."""

    def __init__(self, cause: str, fitting: Sequence[str]) -> None:
        self._cause, self._fitting = cause, fitting
        super().__init__(self.ask("name the secret"))

    def ask(self, request: str) -> str:
        fits = f"; it may be {sample(self._fitting)}" if self._fitting else ""
        return f"{self._cause}, so {request}{fits}"


def secret_of(
    game: Game, guesses: Sequence[str], marks: Sequence[str | None], named: str | None
) -> str:
    """Return the secret, having checked it against whichever rows have marks."""
    position = position_of(game)
    words = list(map(position.word, guesses))
    clues = {
        row: Clue(word, given)
        for row, (word, given) in enumerate(zip(words, marks, strict=True), 1)
        if given
    }
    last = marks[-1]
    if named is not None:
        secret = position.word(named)
    elif not last or is_win(last):
        secret = words[-1]
    elif len(fitting := position.after(*clues.values()).candidates) == 1:
        [secret] = fitting
    else:
        unfinished = len(words) < (position.turns_left or 0)
        raise SecretNeededError(f"the game is {'unfinished' if unfinished else 'lost'}", fitting)
    for row, clue in clues.items():
        if (due := position.score(clue.guess, secret)) != clue.marks:
            raise TilewiseError(
                f"row {row} has {clue.marks}, but {clue.guess} against {secret} gives {due}"
            )
    return secret
