"""From a history's file to its summary."""

from tilewise._coach.history.entries import read_entries
from tilewise._coach.history.notes import Notebook
from tilewise._coach.history.summary import History, summarise
from tilewise._coach.played import PlayedGame
from tilewise._game.game import Game, position_of
from tilewise._reading.chats import messages_in, unzipped
from tilewise._reading.text import Decoded, Source, decode
from tilewise._util.errors import TilewiseError
from tilewise._util.files import FilePath
from tilewise._util.parallel import Progress
from tilewise._words import WordSource
from tilewise._words.daily.known import gathered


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
    past = gathered(past, encoding)
    entries, warnings = read_file(game, decoded(game, source, encoding), past)
    warnings = [*past.warnings, *warnings]
    return summarise(entries, Notebook(game, past).records(entries, progress), warnings)


def decoded(game: Game, source: Source, encoding: str | None) -> Decoded:
    return decode(unzipped(source), encoding, position_of(game).lexicon.language)


def read_file(
    game: Game, file: Decoded, past: WordSource | None
) -> tuple[list[PlayedGame], list[str]]:
    """Return a history's games, and the warnings about it."""
    if messages_in(file.text) is not None:
        raise TilewiseError(
            "this is a group chat, whose grids do not show the words that were played"
        )
    games, warnings = read_entries(game, file.text, past)
    return games, [*filter(None, [file.note]), *warnings]
