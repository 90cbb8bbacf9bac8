"""Practice: the positions where a player gave most away, set again.

`exercise` sets one position and judges tries at it, and `schedule` says which are due.
"""

from collections.abc import Mapping, Sequence

from tilewise._coach.history.notes import Notebook
from tilewise._coach.history.records import Record, Reviewer
from tilewise._coach.history.summary import require_games
from tilewise._coach.history.whole import decoded, read_file
from tilewise._coach.played import PlayedGame
from tilewise._coach.practice.exercise import Attempt, Exercise, key_of, set_again
from tilewise._coach.practice.schedule import Schedule
from tilewise._game.game import Game
from tilewise._util.errors import require_range
from tilewise._util.files import FilePath
from tilewise._util.parallel import Progress
from tilewise._util.wording import counted
from tilewise._words import WordSource

__all__ = ["Attempt", "Exercise", "practice"]

AT_A_TIME = 5
WORTH_PRACTICE = 0.15  # Guesses given away.


def practice(
    game: Game,
    source: FilePath | bytes,
    *,
    top: int = AT_A_TIME,
    past: WordSource | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> list[Exercise]:
    """Return the costliest positions of a history, costliest first and at most one a game."""
    require_range("top", top, 1)
    games, warnings = read_file(game, decoded(game, source, encoding), past)
    require_games(games, warnings)
    notebook = Notebook(game, past)
    return due(notebook.reviewer, notebook.records(games, progress), Schedule(""), top)


def due(
    reviewer: Reviewer, records: Mapping[PlayedGame, Record], schedule: Schedule, top: int
) -> list[Exercise]:
    """Set the positions that were missed on an earlier day, and then the costliest new ones."""
    mistakes = [
        (key, played, mistake)
        for played, record in records.items()
        for mistake in record.mistakes
        if mistake.turn > 1 and mistake.cost >= WORTH_PRACTICE
        if schedule.is_due(key := key_of(played, mistake.turn))
    ]
    mistakes.sort(key=lambda each: (not schedule.was_missed(each[0]), -each[2].cost, each[0]))
    chosen: dict[Sequence[str], Exercise] = {}  # By secrets: one position would give another away.
    for _, played, mistake in mistakes:
        if len(chosen) < top and played.secrets not in chosen:
            chosen[played.secrets] = set_again(reviewer, played, mistake.turn)
    return list(chosen.values())


def outline(exercises: Sequence[Exercise], games: int, schedule: Schedule) -> str:
    """Say what there is to do."""
    if exercises:
        return f"{counted(len(exercises), 'position')} from your own games to try again."
    if not games:
        return "There is nothing to practise until your history has a game."
    if outlook := schedule.outlook():
        return f"That is all for today. {outlook}"
    return "There is nothing to practise: no costly guess is left to mend."
