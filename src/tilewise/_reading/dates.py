"""Dates and puzzle numbers, as people write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from tilewise._util.errors import TilewiseError

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\.?"
)
WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?"
DAY = r"[0-3]?\d(?:st|nd|rd|th|\.)?"
LABEL = r"(?:\b(?:wordle|puzzle|game|day) *(?:#|no\b\.?)?|\bno\b\.? *#?|#) *"  # Of a number.
NUMBER = r"\d{1,2}[,.'’ \xa0\u202f]\d{3}(?![\d/-])|\d{1,9}"

_YEAR = r"(?:19|20)\d\d"
_ZONE = r"(?:Z| ?UTC|[+-]\d\d:?\d\d)"
_TIME = rf"(?:T|,? +(?:at +)?)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b)?{_ZONE}?"
_MARK = r"(?:[-/–]|\. ?)"
_WHOLE = (
    rf"{_YEAR}{_MARK}\d\d?{_MARK}\d\d?|\d\d?{_MARK}\d\d?{_MARK}(?:{_YEAR}|\d\d)"
    rf"|{MONTH}[ -]+{DAY}(?:(?:, *|[ /-]+){_YEAR}|[-/]\d\d)"
    rf"|{DAY}(?: +|[/-])?(?:of[ -]+)?{MONTH},?(?: +|[/-])?(?:{_YEAR}|\d\d)"
    rf"|{_YEAR}[ /-]{MONTH}[ /-]{DAY}|20\d\d[01]\d[0-3]\d"
)
_YEARLESS = rf"(?:{MONTH}[ -]+{DAY}|{DAY}[ /-](?:of[ -]+)?{MONTH})(?![\w/])"
# dateutil reads a date but cannot find one: it would take the puzzle number 1717 for a year.
WHOLE_DATE, YEARLESS_DATE = (
    rf"(?ia)(?<![^\W_])(?:{WEEKDAY},? +)?({form})(?:{_TIME})?(?!\d)" for form in (_WHOLE, _YEARLESS)
)
_UNIX_TIME = r"(?:1[2-9]|2[01])\d{8}(?:\d{3}){0,3}(?:\.\d+)?"


class WrittenDate(NamedTuple):
    """A date's text, and what it means if read each way; None for no such date."""

    text: str
    day_first: date | None = None
    month_first: date | None = None
    has_year: bool = True

    def settled(self, day_first: bool | None = None) -> date:
        """Return the date, or refuse it. `day_first` is what `is_day_first` found."""
        if not self.has_year:
            raise TilewiseError(f"{self.text} is not a whole date, such as 2026-03-01")
        readings = [self.day_first, self.month_first]
        if day_first is not None:
            readings = [readings[not day_first]]
        match sorted(set(filter(None, readings))):
            case [only]:
                return only
            case [one, other]:
                raise TilewiseError(
                    f"{self.text} is ambiguous, as the day or the month may come first: "
                    f"write {one} or {other}"
                )
        raise TilewiseError(f"{self.text} is not a date in the calendar")


def find_date(text: str) -> tuple[WrittenDate | None, str]:
    """Return a text's date, and the text with a tab in place of it and its weekday and time."""
    if found := re.search(WHOLE_DATE, text):
        written = WrittenDate(found[1], *_readings(found[1]))
    elif found := re.search(YEARLESS_DATE, text):
        written = WrittenDate(found[1], has_year=False)
    else:
        return None, text
    return written, f"{text[: found.start()]}\t{text[found.end() :]}"


def read_date(cell: str) -> WrittenDate | None:
    """Read a cell that holds nothing but a date, or a program's timestamp."""
    if not 5 <= len(cell) <= 50 or cell.isalpha():
        return None
    if re.fullmatch(_UNIX_TIME, cell):
        day = date(1970, 1, 1) + timedelta(seconds=int(cell[:10]))
        return WrittenDate(cell, day, day)
    written, rest = find_date(re.sub(r"^(20\d{6})(?:\d{4}|\d{6})$", r"\1", cell))
    is_real = written and (written.day_first or written.month_first or not written.has_year)
    return written if is_real and not rest.strip() else None


def is_day_first(dates: Iterable[WrittenDate]) -> bool | None:
    """Tell from one file's dates how to read 01/03/2026; None if they do not show it."""
    shown = {
        not each.month_first for each in dates if bool(each.day_first) != bool(each.month_first)
    }
    return shown.pop() if len(shown) == 1 else None


def read_number(text: str) -> int | None:
    """Read `1716`, `#1,716`, `Wordle 1.716` or a spreadsheet's `1716.0`; else return None."""
    found = re.fullmatch(rf"(?i)(?:{LABEL})?({NUMBER})(?:\.0+|[ab])?", text.strip())
    return int(re.sub(r"\D", "", found[1])) if found else None


def _readings(text: str) -> tuple[date | None, date | None]:
    with suppress(ValueError):  # The form that tilewise writes needs no parser loaded.
        return (date.fromisoformat(text),) * 2
    text = re.sub(rf"(?<=\d){_MARK}(?=\d)", "/", text)
    if in_digits := re.fullmatch(r"(\d\d?)/(\d\d?)/(\d+)", text):
        # Given these in their own order, dateutil would swap an impossible month without a word.
        first, second, year = in_digits.groups()
        year = year if len(year) == 4 else f"20{year}"
        return _parsed(f"{year}/{second}/{first}"), _parsed(f"{year}/{first}/{second}")
    return (_parsed(text),) * 2


def _parsed(text: str) -> date | None:
    from dateutil.parser import parse

    try:
        found = parse(text).date()
    except (ValueError, OverflowError):
        return None
    return found if re.search(_YEAR, text) else found.replace(year=2000 + found.year % 100)
