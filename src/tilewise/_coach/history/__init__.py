"""A player's games over time.

`entries` is the file's format. `records` reviews each game, `notes` keeps
that work, and `summary` and `trend` add the records up.
"""

from tilewise._coach.history.entries import read_entries
from tilewise._coach.history.notes import Notebook
from tilewise._coach.history.summary import History, summarise
from tilewise._coach.played import PlayedGame
from tilewise._game.game import Game, position_of
from tilewise._reading.text import Source, decode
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
    entries, warnings = read_file(game, source, past, encoding)
    return summarise(entries, Notebook(game, past).records(entries, progress), warnings)


def read_file(
    game: Game, source: Source, past: WordSource | None, encoding: str | None
) -> tuple[list[PlayedGame], list[str]]:
    """Return a history's games, and the warnings about it."""
    text, _, note = decode(source, encoding, position_of(game).lexicon.language)
    games, warnings = read_entries(game, text, past)
    return games, [*filter(None, [note]), *warnings]
