"""The past answers that `update` keeps in the user's data folder, a date and a word a line."""

import os
import re
from contextlib import suppress
from datetime import date

from tilewise._util.errors import TilewiseError
from tilewise._util.files import write_atomically
from tilewise._util.userdata import data_path, locked, read_data
from tilewise._words.daily.dates import date_of, number_of

NAME, MENTIONED = "past-answers.txt", "mentioned.txt"


def fetched_answers() -> dict[int, str]:
    """Return them by puzzle number. A damaged line is a missing day, which is fetched again."""
    answers = {}
    for day, word in re.findall(r"(?m)^(\d{4}-\d\d-\d\d) ([a-z]{5})$", read_data(NAME)):
        with suppress(ValueError):
            answers[number_of(date.fromisoformat(day))] = word
    return {day: word for day, word in answers.items() if day >= 0}


def keep(day: int, word: str) -> None:
    path = data_path(NAME)
    with locked(path):
        answers = sorted((fetched_answers() | {day: word}).items())
        write_atomically(path, "".join(f"{date_of(day)} {word}\n" for day, word in answers))


def is_first_mention(note: str) -> bool:
    """Remember a note on how stale the answers are, and say whether it is a new one."""
    path = data_path(MENTIONED)
    with suppress(OSError, TilewiseError):  # Advice must not fail for want of a place to write.
        if note in read_data(MENTIONED).splitlines():
            return False
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "ab") as notes:
            notes.write(f"{note}\n".encode())
    return True
