"""Finding the secret of a game that comes with its marks, as a screenshot or share text does."""

from collections.abc import Sequence

from tilewise._coach.review.choice import alone
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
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
    """Return the secret, having checked it against whichever rows have marks.

    The marks and the secrets of several boards are joined by commas.
    """
    position = position_of(game)
    words, boards = list(map(position.word, guesses)), len(position.boards)
    if boards == 1:
        return _secret(position, words, marks, named)
    secrets = [None] * boards if named is None else named.replace(",", " ").split()
    if len(secrets) != boards:
        raise TilewiseError(f"give {boards} secrets, one for each board; got {len(secrets)}")
    if named is None and not all(marks):
        raise SecretNeededError("the words alone do not show which board each solved", ())
    if all(marks):  # This refuses marks on a solved board, and none on an unsolved one.
        position.after(*(Clue(word, row or "") for word, row in zip(words, marks, strict=True)))
    rows = [row.split(",") if row else [""] * boards for row in marks]
    found = []
    for index, (own, secret) in enumerate(zip(zip(*rows, strict=True), secrets, strict=True)):
        end = next((row for row, given in enumerate(own, 1) if given and is_win(given)), len(own))
        board = f"board {index + 1}"
        found.append(
            _secret(alone(position, position.boards[index]), words[:end], own[:end], secret, board)
        )
    return ",".join(found)


def _secret(
    position: Position,
    words: Sequence[str],
    marks: Sequence[str | None],
    named: str | None,
    board: str = "",
) -> str:
    clues = {
        row: Clue(word, given)
        for row, (word, given) in enumerate(zip(words, marks, strict=True), 1)
        if given
    }
    last = marks[-1]
    if named is not None:
        secret = position.word(named)
    elif not last or is_win(last):
        earlier = [clue for row, clue in clues.items() if row < len(words)]
        secret = _won_by(position, earlier, words[-1])
    elif len(fitting := position.after(*clues.values()).candidates) == 1:
        [secret] = fitting
    else:
        state = "unfinished" if len(words) < (position.turns_left or 0) else "lost"
        raise SecretNeededError(f"{board or 'the game'} is {state}", fitting)
    for row, clue in clues.items():
        guess = position.counted_as(clue.guess, secret) if is_win(clue.marks) else clue.guess
        if (due := position.score(guess, secret)) != clue.marks:
            place = f"row {row} of {board}" if board else f"row {row}"
            raise TilewiseError(
                f"{place} has {clue.marks}, but {clue.guess} against {secret} gives {due}"
            )
    return secret


def _won_by(position: Position, earlier: Sequence[Clue], guess: str) -> str:
    """Return the secret of a winning guess, which in Nerdle may be in another order."""
    fitting = position.after(*earlier).candidates if position.lexicon.commutes else ()
    twins = [word for word in fitting if position.counted_as(guess, word) == word]
    return guess if guess in twins or not twins else twins[0]
