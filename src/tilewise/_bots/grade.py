"""One guess, held against the best play."""

from dataclasses import dataclass

from tilewise._bots.values import appraise
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._rules import violation
from tilewise._util.errors import TilewiseError
from tilewise._util.results import Result


@dataclass(frozen=True)
class Grade(Result):
    """What a guess costs, as if there were no limit. An illegal one has no figures."""

    legal: bool
    expected_guesses: float | None = None  # To finish: this one, and the best play afterwards.
    best: str | None = None
    regret: float | None = None  # How many more guesses this one expects than `best` does.
    exact: bool = False  # Both figures are proved. If not, they are estimates.
    ignored: str | None = None  # The first clue that the word goes against.


def grade(game: Game, guess: str) -> Grade:
    """Say what a guess costs against the best play, on one board.

    The result depends on the game and the guess alone, and any thread may ask.
    """
    return grade_at(position_of(game), guess)


def grade_at(position: Position, guess: str) -> Grade:
    position.rules.require_plain("a grade")
    position = position.unstuck()
    position.require_open()
    try:
        word = position.word(guess)
    except TilewiseError:
        return Grade(legal=False)
    ignored = violation(
        word, position.clues, "consistent", position.scoring, position.spelling.split
    )
    if position.refusal(word):
        return Grade(legal=False, ignored=ignored)
    own, best = appraise(position, word)
    weight = position.boards[0].weight
    return Grade(
        legal=True,
        expected_guesses=own.cost / weight,
        best=best.guess,
        regret=(own.cost - best.cost) / weight,
        exact=own.exact and best.exact,
        ignored=ignored,
    )
