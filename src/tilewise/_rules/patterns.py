"""Patterns such as `s.[^r]..`, which give some of a word's letters."""

import re
from collections.abc import Iterable, Sequence

from tilewise._rules import Constraint, Kind
from tilewise._rules.languages import quoted
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted

BLANKS = ".?_*-"  # Each stands for any tile, unless the game has it as a tile.

_Place = list[tuple[Kind, str]]


def pattern_length(pattern: str, spelling: Spelling) -> int:
    return len(_places(pattern, spelling))


def read_pattern(pattern: str, spelling: Spelling, length: int) -> tuple[Constraint, ...]:
    """Return what a pattern asks of a word of `length` tiles."""
    places = _places(pattern, spelling)
    if len(places) != length:
        raise TilewiseError(
            f"--like {quoted(pattern)} has {counted(len(places), 'place')}, "
            f"but the words have {length}: write . for any {spelling.unit}"
        )
    return tuple(
        Constraint(kind, tile, number)
        for number, place in enumerate(places)
        for kind, tile in place
    )


def write_pattern(asked: Sequence[Constraint], spelling: Spelling, length: int) -> str:
    """Undo `read_pattern`. Where nothing is asked, there is no pattern."""
    blank = next(blank for blank in BLANKS if blank not in spelling.tiles)

    def written(place: int) -> str:
        here = {kind: [t for k, t, at in asked if (k, at) == (kind, place)] for kind in Kind}
        banned = "".join(here[Kind.NOT_AT])
        return "".join(here[Kind.AT][:1]) or (banned and f"[^{banned}]") or blank

    return "".join(map(written, range(length))) if asked else ""


def fitting(words: Sequence[str], asked: Iterable[Constraint], spelling: Spelling) -> Sequence[str]:
    """Return the words that have a pattern's letters in their places, and lack those it bans."""
    split = str if spelling.is_simple else spelling.split
    for kind, tile, place in sorted(asked):
        wanted = kind is Kind.AT
        words = [word for word in words if (split(word)[place] == tile) is wanted]
    return words


def read_tiles(text: str, spelling: Spelling, option: str) -> list[str]:
    """Return the tiles that an option names. Commas and spaces may part them."""
    tiles = [tile for part in text.replace(",", " ").split() for tile in spelling.partial(part)]
    return [_checked(tile, spelling, option) for tile in tiles]


def _places(pattern: str, spelling: Spelling) -> list[_Place]:
    if not isinstance(pattern, str):
        raise TilewiseError(f"like must be text, such as 's....'; got {type(pattern).__name__}")
    blanks = set(BLANKS).difference(spelling.tiles)
    places: list[_Place] = []
    for index, part in enumerate(re.split(r"\[\^([^][]+)\]", pattern.replace("…", "..."))):
        if index % 2:
            places.append([(Kind.NOT_AT, tile) for tile in read_tiles(part, spelling, "--like")])
            continue
        for tile in spelling.partial("".join(part.split())):
            if tile in "[]" and tile not in spelling.tiles:
                raise TilewiseError(
                    f"--like {quoted(pattern)}: brackets hold what is not in a place, as in [^r]"
                )
            places.append([] if tile in blanks else [(Kind.AT, _checked(tile, spelling, "--like"))])
    return places


def _checked(tile: str, spelling: Spelling, option: str) -> str:
    # A vowel sign needs a letter before it.
    if tile not in spelling.tiles and (fault := spelling.fault("a" + tile)):
        raise TilewiseError(f"{option} cannot take {quoted(tile)}: {fault}")
    return tile
