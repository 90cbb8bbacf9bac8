"""The route that walks a strategy, group by group."""

from math import inf
from typing import Annotated, TypedDict

from msgspec import Meta

from tilewise._advice.ranking import Order
from tilewise._game import Game
from tilewise._game.board import Board
from tilewise._game.frontend import rules_of
from tilewise._play.explore import Explorer, Group
from tilewise._util.parallel import Progress
from tilewise._util.recent import Recent
from tilewise._web import replies
from tilewise._web.advising import group_of
from tilewise._web.limits import MAX_SECONDS
from tilewise._web.questions import AboutPosition, Word
from tilewise._web.replies import about

_explorers: Recent[Explorer] = Recent(8)


class ExploreQuestion(AboutPosition, frozen=True):
    by: Order = "best"
    guess: Annotated[Word | None, about("Play this word next, then follow the strategy.")] = None
    seconds: Annotated[
        Annotated[float, Meta(ge=0, le=MAX_SECONDS / 2)] | None,
        about("Reply after about this long. Asked again, the work goes on where it stopped."),
    ] = None


class Branch(replies.Group):
    """A figure is null until it is known."""

    next_guess: Annotated[str | None, about("Also null after a win.")]
    expected_guesses: Annotated[float | None, about("Still to play after these marks.")]
    worst: int | None


class Exploration(TypedDict):
    """The strategy from a position. Its figures count only the guesses still to play."""

    guess: str
    games: int
    waiting: Annotated[int, about("The games not played yet, which the figures leave out.")]
    mean: float
    weighted_mean: float
    worst: int
    histogram: dict[int, int]
    lost: list[str]
    groups: list[Branch]


def exploration(game: Game, question: ExploreQuestion, progress: Progress) -> Exploration:
    """Play a strategy against every candidate, and report on each group of its next guess."""
    rules_of(game).require_plain("exploring")
    # The name of the lists tells one "today" from the next.
    key = repr((game.lists, question.game, question.widen, game.clues, question.by, question.guess))
    explorer = _explorers.recall(key, lambda: Explorer(game, question.by, question.guess))
    explorer.go_on(inf if question.seconds is None else question.seconds, progress)
    report, (board,) = explorer.report(), game.boards
    return replies.copied(
        Exploration,
        report,
        guess=explorer.guess,
        games=explorer.games,
        waiting=explorer.games - report.games,
        groups=[_branch(board, group) for group in explorer.groups],
    )


def _branch(board: Board, group: Group) -> Branch:
    shown = group_of(board, group.marks, group.words)
    branch = Branch(**shown, next_guess=group.next_guess, expected_guesses=None, worst=None)
    if group.finished:
        total = sum(board.chances[word] * (group.guesses[word] - 1) for word in group.words)
        branch["expected_guesses"] = total / shown["chance"]
        branch["worst"] = max(group.guesses.values()) - 1
    return branch
