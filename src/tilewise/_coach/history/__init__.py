"""A player's games over time.

`entries` is the file's format and `saving` adds to it. `records` reviews each game, `notes` keeps
that work, and `summary` and `trend` add the records up.
"""

from tilewise._coach.history.entries import read_entries
from tilewise._coach.history.notes import Notebook
from tilewise._coach.history.summary import History, summarise
from tilewise._game.game import Game
from tilewise._reading.text import read_text
from tilewise._util.files import FilePath
from tilewise._util.parallel import Progress
from tilewise._words import WordSource

__all__ = ["History", "history"]


def history(
    game: Game,
    source: FilePath | bytes,
    *,
    past: WordSource | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> History:
    """Review every game in a history file, given by its path or its bytes, and sum them up.

    `game` gives the lists and the rules, and `past` the past answers for the games with a day.
    A line that cannot be read is named in the result's `warnings`, and the rest still count.
    """
    entries, warnings = read_entries(game, read_text(source, encoding))
    return summarise(entries, Notebook(game, past).records(entries, progress), warnings)
