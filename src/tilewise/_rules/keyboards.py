"""Putting tiles in order: as a dictionary does, and as a keyboard does."""

import unicodedata
from collections.abc import Iterable, Sequence

from tilewise._rules.languages import KEYBOARDS

_DIGITS = "1234567890"
_OPERATORS = "+-*/="
_SCRIPTS = (
    *(KEYBOARDS[language] for language in ("en", "ru", "he", "ko", "el")),
    "ضصثقفغعهخحج شسيبلاتنمكط ذءؤرىةوزظد",
)
_SPARE_ROW = 10
_FILED_UNDER = {"ß": "ss", "ı": "h\uffff", "ł": "l\uffff", "đ": "d\uffff", "ё": "е\uffff"}


def alphabetical(tiles: Iterable[str]) -> tuple[str, ...]:
    """Order digits, then letters, each accented one after its plain form, then symbols."""

    def place(tile: str) -> tuple[int, str]:
        if tile in _OPERATORS:
            return 1 + _OPERATORS.index(tile), tile
        return 0, _FILED_UNDER.get(tile) or unicodedata.normalize("NFD", tile)

    return tuple(sorted(tiles, key=place))


def rows_of(tiles: Sequence[str], language: str | None) -> tuple[tuple[str, ...], ...]:
    """Lay out exactly these tiles: on a familiar keyboard, and the rest in rows below it."""
    wanted = set(tiles)
    layouts = (KEYBOARDS[language],) if language else _SCRIPTS
    layout = max(layouts, key=lambda layout: len(wanted.intersection(layout)))
    rows = [tuple(key for key in row if key in wanted) for row in (_DIGITS, *layout.split())]
    placed = set(_DIGITS + layout)
    spare = tuple(tile for tile in tiles if tile not in placed)
    rows += [spare[start : start + _SPARE_ROW] for start in range(0, len(spare), _SPARE_ROW)]
    return tuple(filter(None, rows))
