"""The past answers in the user's data folder. The commands use them, and the library does not."""

from contextlib import suppress
from functools import lru_cache

from tilewise._util.errors import TilewiseError
from tilewise._util.userdata import read_data
from tilewise._words import WordSource
from tilewise._words.bundled import past_answers
from tilewise._words.daily.dates import date_of
from tilewise._words.daily.fetched import fetched_answers
from tilewise._words.daily.known import Gathered, gathered

JOURNAL = "journal-en-5.txt"


def with_own(past: WordSource | None, encoding: str | None = None) -> Gathered:
    """Add to `past` what `update` has fetched, and the secrets of the journal's daily games."""
    fetched, played = fetched_answers(), None
    with suppress(TilewiseError):  # Advice does not need the journal, and `history` names a fault.
        lines = read_data(JOURNAL).split("\n")
        # Reading years of games would take longer than advice does, so known days are passed over.
        known = {str(date_of(day)) for day in (*past_answers(), *fetched)} if any(lines) else ()
        if news := [line for line in lines if line[:1].isdigit() and line[:10] not in known]:
            played = _answers_in("\n".join(news))
    return gathered(past, encoding, fetched=fetched, played=played)


@lru_cache(maxsize=1)
def _answers_in(text: str) -> dict[int, str]:
    from tilewise._coach.history.entries import read_history
    from tilewise._coach.journal.calendar import answers_of
    from tilewise._game.game import Game

    return answers_of(read_history(Game(), text).games)
