"""Dates and puzzle numbers, as they stand beside the words in lists of past answers."""

import re
from datetime import date

from tilewise._reading.lines import SAMPLE

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\.?"
)
_DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)[0-9]{2}|(?<=[-/])[0-9]{2})"
WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? +)?"
TIME = r"(?:(?:T|,? +)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b)?(?:Z| ?UTC|[+-]\d\d:?\d\d)?)?"
_FORMS = [
    rf"(?ia)(?<![\w/.*+=-]){WEEKDAY}{form}{TIME}(?![\w/*+=-]|\.\d)"
    for form in (
        r"(?P<digits>(?:19|20)\d\d([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(?:19|20)?\d\d)",
        rf"{MONTH}[ -]+{_DAY}(?:(?:,? +|[-/]){_YEAR})?",
        rf"{_DAY}\.?[ /-]{MONTH}(?:(?:,? |[-/]){_YEAR})?",
    )
]
_LABELLED = (
    r"(?i)(?: - )?\(?(?:\b(?:wordle|puzzle|game|day|no\.) ?#?|(?<![\w#])#)"
    r"\d+(?:,\d{3}\b(?![-/.]))?[a-z]?\b\)?(?:(?<! - )(?::| -)(?= ))?"
)
_LEAP_YEAR = "2000"  # For a date that has no year.


def with_plain_dates(text: str) -> str:
    """Rewrite a dated list so that a date is one cell, as in 2021-12-30, and Day 194 is gone.

    Only a form that most lines have is touched: elsewhere `march 12` is a word and its count.
    """
    sample = [line[:200] for line in text.split("\n", SAMPLE)[:SAMPLE] if line.strip()]
    sample = [line for line in sample if not re.match(r"\s*(?:#(?!\d)|//)", line)]
    if 2 * sum(not line.isalpha() for line in sample) <= len(sample):
        return text

    def lines_with(form: str) -> int:
        rests = (re.subn(form, "", line) for line in sample)
        return sum(1 for rest, found in rests if found and re.search(r"\w", rest))

    form = max(_FORMS, key=lines_with)
    if 2 * lines_with(form) > len(sample):
        text = re.sub(form, _in_digits, text)
        text = re.sub(r"[(\[](\d+[-/.]\d+[-/.]\d+)[)\]]", r"\1", text)
    if 2 * lines_with(_LABELLED) > len(sample):
        text = re.sub(_LABELLED, _gap, text)
    return text


def _gap(label: re.Match[str]) -> str:
    """Keep one of the dashes around a label, since it still parts its neighbours."""
    return " -" if label[0].startswith(" - ") and label[0].endswith(" -") else ""


def _in_digits(found: re.Match[str]) -> str:
    if digits := found.groupdict().get("digits"):
        return digits
    month = MONTHS.index(found["month"][:3].casefold()) + 1
    return f"20{(found['year'] or _LEAP_YEAR)[-2:]}-{month:02}-{found['day']}"


def is_date(cell: str) -> bool:
    return day_of(cell, month_first=True) is not None or day_of(cell, month_first=False) is not None


def day_of(cell: str, *, month_first: bool) -> int | None:
    """Return the ordinal of the day that a cell names, or None if it names none."""
    if not 5 <= len(cell) <= 50 or cell.isalpha():
        return None
    if re.fullmatch(r"(?:1[2-9]|2[01])\d{8}(?:\d{3}){0,3}(?:\.\d+)?", cell):  # Unix time.
        return date(1970, 1, 1).toordinal() + int(cell[:10]) // 86_400
    if compact := re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)(?:\d{4}|\d{6})?", cell):
        cell = "-".join(compact.groups())
    found = next(filter(None, (re.fullmatch(form, cell) for form in _FORMS)), None)
    if found is None:
        return None
    first, second, last = map(int, re.split("[-/.]", _in_digits(found)))
    if first > 1000:
        year, month, day = first, second, last
    else:
        year = last if last > 1000 else 2000 + last
        month, day = (first, second) if month_first else (second, first)
    try:
        return date(year, month, day).toordinal()
    except ValueError:
        return None
