"""Marks as people write them: symbols, the letter notation, and the game's share text."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from tilewise._rules import GREEN, GREY, YELLOW, Clue, is_win
from tilewise._rules.languages import capital, normalise, parse_word, quoted
from tilewise._util.errors import TilewiseError, require_choice
from tilewise._util.wording import counted

Notation = Literal["marks", "letters"]
NOTATIONS: tuple[Notation, ...] = get_args(Notation)


def _symbols(greys: str, yellows: str, greens: str) -> dict[str, str]:
    groups = ((greys, GREY), (yellows, YELLOW), (greens, GREEN))
    return {symbol: mark for symbols, mark in groups for symbol in symbols}


_SQUARES = _symbols("⬛⬜", "🟨🟦", "🟩🟧")
_SYMBOL_SETS = (
    _symbols(".-_xbw", "y", "g"),
    _symbols("0", "1", "2"),
    _symbols("/", "|", "+"),
    _symbols("w", "p", "c"),
    _SQUARES,
)
_HINT = "write . for grey, y for yellow and g for green"
# Phones join dots and dashes as they are typed, and may put a style selector after an emoji.
_AS_TYPED = str.maketrans({"…": "...", "—": "--", "–": "-", "\ufe0e": None, "\ufe0f": None})
_CHAT_NAMES = {
    ":black_large_square:": "⬛",
    ":white_large_square:": "⬜",
    ":large_yellow_square:": "🟨",
    ":large_blue_square:": "🟦",
    ":large_green_square:": "🟩",
    ":large_orange_square:": "🟧",
}
_HEADER = r"(?i)[^\W\d_][^=\n]*?\s(?P<used>\d{1,4}|X)/(?:\d{1,4}|∞)(?P<hard>\*?)(?![\w/])"


def parse_marks(
    text: str, guess: str, notation: Notation = "marks", language: str | None = None
) -> str:
    """Return one board's marks for a normalised `guess`, as `.yG`."""
    require_choice("notation", notation, NOTATIONS)
    tiles = "".join(_tidy(text).split())
    if notation == "letters" and not _is_squares(tiles):
        return _parse_letters(tiles, guess, language)
    marks = _parse_symbols(tiles)
    _check_count(tiles, guess)
    return marks


def _tidy(text: str) -> str:
    if ":" in text:
        for name, square in _CHAT_NAMES.items():
            text = text.replace(name, square)
    return text.translate(_AS_TYPED)


def _is_squares(text: str) -> bool:
    return bool(text) and set(text) <= _SQUARES.keys()


def _check_count(tiles: str, guess: str) -> None:
    if len(tiles) != len(guess):
        raise TilewiseError(
            f"{guess} needs {len(guess)} marks, but {quoted(tiles)} has {len(tiles)}"
        )


def _parse_symbols(tiles: str) -> str:
    lower = tiles.lower()
    for symbols in _SYMBOL_SETS:
        if set(lower) <= symbols.keys():
            return "".join(symbols[tile] for tile in lower)
    for tile in tiles:
        if not any(tile.lower() in symbols for symbols in _SYMBOL_SETS):
            raise TilewiseError(f"{tile!r} in {quoted(tiles)} is not a mark: {_HINT}")
    raise TilewiseError(f"{quoted(tiles)} mixes ways of writing marks: {_HINT}")


def _parse_letters(tiles: str, guess: str, language: str | None) -> str:
    tiles = unicodedata.normalize("NFC", tiles)
    _check_count(tiles, guess)
    marks = ""
    for place, (tile, letter) in enumerate(zip(tiles, guess, strict=True), 1):
        if tile == GREY:
            marks += GREY
            continue
        green = _green(letter, language)
        if tile != green and normalise(tile, language) != letter:
            raise TilewiseError(
                f"tile {place} of {quoted(tiles)} must be {green} (green), {letter} (yellow) "
                f"or . (grey), since the guess is {guess}"
            )
        marks += GREEN if tile != tile.lower() else YELLOW
    return marks


def _green(letter: str, language: str | None) -> str:
    green = capital(letter, language)
    if green == letter:
        raise TilewiseError(f"the letter notation needs capitals, and {letter!r} has none")
    return green


def parse_clue(
    text: str,
    *,
    length: int,
    boards: int = 1,
    notation: Notation = "marks",
    language: str | None = None,
) -> Clue:
    """Read `raise=..y.G` or `raise ..y.G`. Boards are joined by commas, a solved one empty."""
    parts = text.split("=", 1) if "=" in text else text.split(None, 1)
    if len(parts) < 2 or not parts[0].strip() or not parts[1].replace(",", "").strip():
        raise TilewiseError(
            f"{quoted(text)} is not a clue: write the guess and its marks, as in raise=..y.G"
        )
    guess = parse_word(parts[0].strip(), language, length)
    rows = parts[1].split(",")
    if len(rows) != boards:
        needed = "there is one board" if boards == 1 else f"there are {boards}"
        advice = "" if boards == 1 else ": separate them by commas, and leave a solved board empty"
        raise TilewiseError(
            f"{guess} has marks for {counted(len(rows), 'board')}, but {needed}{advice}"
        )
    marks = (parse_marks(row, guess, notation, language) if row.strip() else "" for row in rows)
    return Clue(guess, ",".join(marks))


def format_marks(clue: Clue, notation: Notation = "marks", language: str | None = None) -> str:
    """Write a clue's marks so that `parse_clue` reads them back."""
    require_choice("notation", notation, NOTATIONS)
    if notation == "marks":
        return clue.marks

    def tile(letter: str, mark: str) -> str:
        return GREY if mark == GREY else {GREEN: _green(letter, language), YELLOW: letter}[mark]

    return ",".join("".join(map(tile, clue.guess, row)) for row in clue.marks.split(","))


@dataclass(frozen=True)
class Share:
    """A pasted result. `won` is None if there is no header and the last row is not a win."""

    rows: tuple[str, ...]
    hard: bool
    won: bool | None


def is_share_header(line: str) -> bool:
    """Whether the line is like `Wordle 1,234 3/6*`."""
    return re.match(_HEADER, line.strip().lstrip("#\ufeff")) is not None


def parse_share(text: str) -> Share:
    """Read one game's rows of squares, and the header if any. Other text around them is ignored."""
    text = _tidy(text)
    rows = [_parse_symbols(row) for line in text.splitlines() for row in _rows_of_squares(line)]
    if not rows:
        raise TilewiseError("the share text has no rows of coloured squares")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise TilewiseError(
                f"row {number} of the share text has {len(row)} squares, "
                f"but row 1 has {len(rows[0])}"
            )
        if is_win(row) and number < len(rows):
            raise TilewiseError(f"the share text goes on after the win in row {number}")
    above = re.split(f"[{''.join(_SQUARES)}]", text, maxsplit=1)[0]
    header = re.search(_HEADER, above[-500:])
    if header is None:
        return Share(tuple(rows), hard=False, won=is_win(rows[-1]) or None)
    won = header["used"].isdigit()
    if won and int(header["used"]) != len(rows):
        raise TilewiseError(
            f"the share text's header counts {header['used']} rows, but it has {len(rows)}"
        )
    if won != is_win(rows[-1]):
        raise TilewiseError(
            f"the share text's header says the game was {'won' if won else 'lost'}, "
            f"but its last row is {rows[-1]}"
        )
    return Share(tuple(rows), hard=bool(header["hard"]), won=won)


def _rows_of_squares(line: str) -> list[str]:
    """Spaces may part the tiles of one row, or rows that were pasted into a single line."""
    runs = re.findall(f"[{''.join(_SQUARES)}]+", line)
    return ["".join(runs)] if runs and all(len(run) == 1 for run in runs) else runs


def format_share(
    rows: Sequence[str],
    *,
    limit: int | None,
    won: bool,
    hard: bool = False,
    high_contrast: bool = False,
) -> str:
    """Write a game's share text. Several boards stand side by side, a solved one left blank."""
    squares = str.maketrans(GREY + YELLOW + GREEN, "⬛🟦🟧" if high_contrast else "⬛🟨🟩")
    lines = [f"Tilewise {len(rows) if won else 'X'}/{limit or '∞'}{'*' * hard}", ""]
    for row in rows:
        boards = row.split(",")
        blank = "\u3000" * max(map(len, boards))  # A space as wide as a square.
        lines.append(" ".join(marks.translate(squares) or blank for marks in boards).rstrip())
    return "\n".join(lines)
