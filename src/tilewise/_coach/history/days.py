"""The date or the puzzle's number in a line of a history."""

import re
from typing import NamedTuple

from tilewise._game.position import Position
from tilewise._util.errors import TilewiseError
from tilewise._words.daily import dates, has_puzzles

FIRST_SERIAL = 44_366  # The first puzzle's date, as a spreadsheet counts days.

_NUMBER = re.compile(
    r"(?i)[\s\"'|*,;]*(?:(?:wordle|puzzle|day|no\.?) *)?#?(\d{1,2}[,.'’ ]\d{3}|\d{1,5})(?:\.0+)?"
    r"(?=[\s\"',;|*:])"
)
_PART = re.compile(r"[^\s,;|\"]+")


class Dated(NamedTuple):
    """A line with its day taken out."""

    date: dates.WrittenDate | None
    number: int | None
    rest: str

    def day(self, position: Position, day_first: bool | None) -> tuple[int | None, str]:
        """Return the puzzle's number and its label. A date outranks a number."""
        is_daily = has_puzzles(position.lexicon)
        try:
            if self.date:
                day = self.date.number(day_first)
            elif self.number is None:
                return None, ""
            elif self.number >= FIRST_SERIAL and is_daily:
                day = dates.puzzle_number(self.number - FIRST_SERIAL)
            else:
                return dates.puzzle_number(self.number), str(self.number)
        except TilewiseError:
            if is_daily:
                raise
            return None, self.date.text if self.date else str(self.number)  # Only a label.
        return day, str(dates.date_of(day))


def find_day(position: Position, text: str) -> Dated:
    end = _first_guess(position, text) if any(map(str.isdigit, position.lexicon.tiles)) else None
    date, rest = dates.find_date(text[:end])
    number = None
    if found := _NUMBER.match(rest):
        number = int(re.sub(r"\D", "", found[1]))
        rest = "* " * found[0].count("*") + rest[found.end() :]
    return Dated(date, number, rest if end is None else rest + text[end:])


def _first_guess(position: Position, text: str) -> int:
    """Where digits are tiles, a guess can look like a day, so the day must come before them."""
    guesses = (
        part.start()
        for part in _PART.finditer(text)
        if "=" in part[0] or position.dictionary.guess_id(part[0]) >= 0
    )
    return next(guesses, len(text))
