"""Weights: from numbers as people write them to whole numbers in the same ratios."""

import math
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

from tilewise._reading.tables import is_missing
from tilewise._words.source import MAX_WORDS

_MAX_TOTAL = 2**40 - 3 * MAX_WORDS  # Leaves room for rounding up, and for words added later.
_HEAVIEST = 1e300  # Sums of such weights are still finite.
_ZERO_SCALE = 1000  # A word of weight zero is this many times less likely than any other.

_SPACED_THOUSANDS = re.compile(r"(?<=\d)[\s'’_](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"[-+−]?(?:\d+(?:[.,]\d+)*[.,]?|[.,]\d+)(?:[eE][-+]?\d+)?\s?%?")
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"[-+]?\d{1,3}([.,])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,]\d*)?")


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(_SPACED_THOUSANDS.sub("", text)) is not None


def is_ambiguous(text: str) -> bool:
    """Whether the separator could be for thousands or decimals, as in 1,234."""
    return _EITHER_WAY.fullmatch(text) is not None


def decimal_mark(texts: Iterable[str]) -> str | None:
    """Return the decimal mark of a column of numbers, if any of them gives it away."""
    for text in texts:
        marks = re.findall("[.,]", text)
        if marks and is_number(text) and not is_ambiguous(text):
            repeated = marks.count(marks[-1]) > 1
            return marks[-1] if not repeated else {".": ",", ",": "."}[marks[-1]]
    return None


def parse_weight(text: str, mark: str = ".") -> float:
    """Read a weight, zero if it is missing. `mark` settles 1,234. Raise ValueError with why not."""
    if text.isdecimal() or (text.startswith("0.") and text[2:].isdecimal()):
        return checked_weight(float(text))
    if is_missing(text):
        return 0
    digits = _SPACED_THOUSANDS.sub("", text).replace("−", "-").rstrip("%").rstrip()
    grouped = _GROUPED.fullmatch(digits)
    if grouped and digits[0] != "0" and not (is_ambiguous(digits) and mark in digits):
        digits = digits.replace(grouped[1], "")
    try:
        number = float(digits.replace(",", "."))
    except ValueError:
        raise ValueError("its weight is not a number") from None
    return checked_weight(number)


def checked_weight(number: float) -> float:
    if number < 0:
        raise ValueError("its weight is negative")
    if not number <= _HEAVIEST:
        raise ValueError("its weight is not a finite number")
    return number


def whole_weights(weights: Mapping[str, float]) -> dict[str, int] | None:
    """Scale weights to whole numbers from 1 that sum to under 2**40; None if all are equal."""
    # By way of their decimal digits, so that 0.1 and 0.3 stand exactly as 1 to 3.
    ratios = {w: Decimal(f"{w:.15g}").as_integer_ratio() for w in set(weights.values())}
    if len(set(ratios.values())) == 1:
        return None
    common = math.lcm(*{below for _, below in ratios.values()})
    whole = {weight: above * (common // below) for weight, (above, below) in ratios.items()}
    unit = math.gcd(*whole.values())
    scale = _ZERO_SCALE if 0 in whole else 1
    total = sum(whole[weight] for weight in weights.values())
    if total * scale > _MAX_TOTAL * unit:
        scale, unit = _MAX_TOTAL, total
    return {word: max(1, whole[weight] * scale // unit) for word, weight in weights.items()}
