"""The past answers in the user's data folder. The commands use them, and the library does not."""

import os
from functools import lru_cache

from tilewise._util.userdata import data_path
from tilewise._words import WordSource
from tilewise._words.daily.fetched import fetched_answers
from tilewise._words.daily.known import Gathered, gathered

JOURNAL = "journal-en-5.txt"


def with_own(past: WordSource | None, encoding: str | None = None) -> Gathered:
    """Add to `past` what `update` has fetched, and the secrets of the journal's daily games."""
    try:
        status = os.stat(path := data_path(JOURNAL))
    except OSError:
        return gathered(past, encoding, fetched=fetched_answers())
    played = _played(path, status.st_mtime_ns, status.st_size)
    return gathered(past, encoding, fetched=fetched_answers(), played=played)


@lru_cache(maxsize=1)
def _played(*_version: object) -> dict[int, str]:
    from tilewise._coach.journal.files import daily_answers

    return daily_answers()
