"""Marks and clues as people write them: in symbols, in squares, or in the letter notation."""

import re
import unicodedata
from contextlib import suppress
from typing import Literal, get_args

from tilewise._rules import GREEN, GREY, YELLOW, Clue
from tilewise._rules.languages import normalise, quoted
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError, require_choice
from tilewise._util.wording import counted

Notation = Literal["marks", "letters"]
NOTATIONS: tuple[Notation, ...] = get_args(Notation)


def _symbols(greys: str, yellows: str, greens: str) -> dict[str, str]:
    groups = ((greys, GREY), (yellows, YELLOW), (greens, GREEN))
    return {symbol: mark for symbols, mark in groups for symbol in symbols}


# Red is left out: some games mean grey by it, and others green.
SQUARES = _symbols("⬛⬜❌✖◼◻◾◽▪▫⚫⚪🔲🔳🖤🤍", "🟨🟦🟪🟡🔵🟣💛", "🟩🟧🟢🟠✅💚")
_SYMBOL_SETS = (
    _symbols(".-_xbw", "y", "g"),
    _symbols("0", "1", "2"),
    _symbols("/", "|", "+"),
    _symbols("w", "p", "c"),
    SQUARES,
)
_HINT = "write . for grey, y for yellow and g for green"
# Phones join dots and dashes as they are typed, and put invisible characters among emoji.
_AS_TYPED = str.maketrans({"…": "...", "—": "--", "–": "-"})
_AS_TYPED |= dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200e\u200f\u2060"), "")
_COLOURS = {"black": "⬛", "white": "⬜", "yellow": "🟨", "blue": "🟦", "purple": "🟪"}
_COLOURS |= {"green": "🟩", "orange": "🟧", "x": "❌", "cross_mark": "❌", "white_check_mark": "✅"}
# Chat programs and screen readers give emoji by name: ":large_green_square:", "Green square".
_EMOJI_NAME = (
    r"(?i):(x|cross_mark|white_check_mark):"
    r"|[:(\[]?(?:large[-_ ]?)?(black|white|yellow|blue|purple|green|orange)"
    r"(?:[-_ ]?(?:large|medium|small))*[-_ ]?(?:square|circle|heart)(?:[:)\]]|(?!s\b))"
)
_PLAIN = Spelling()


def parse_marks(
    text: str, guess: str, notation: Notation = "marks", spelling: Spelling = _PLAIN
) -> str:
    """Return one board's marks for a normalised `guess`, as `.yG`."""
    require_choice("notation", notation, NOTATIONS)
    tiles = "".join(tidy(text).split())
    if notation == "letters" and not _is_squares(tiles):
        return _parse_letters(tiles, guess, spelling)
    marks = _parse_symbols(tiles)
    _check_count(tiles, len(tiles), guess, spelling)
    return marks


def tidy(text: str) -> str:
    """Undo what phones and chat programs do to marks."""
    if len(text) > len("green square") or ":" in text:
        text = re.sub(_EMOJI_NAME, lambda name: _COLOURS[(name[1] or name[2]).lower()], text)
    return text.translate(_AS_TYPED)


def _is_squares(text: str) -> bool:
    return bool(text) and set(text) <= SQUARES.keys()


def _check_count(text: str, count: int, guess: str, spelling: Spelling) -> None:
    if count != (length := len(spelling.split(guess))):
        subject = guess if guess.strip("?") else "a row"
        raise TilewiseError(f"{subject} needs {length} marks, but {quoted(text)} has {count}")


def _parse_symbols(tiles: str) -> str:
    lower = tiles.lower()
    for symbols in _SYMBOL_SETS:
        if set(lower) <= symbols.keys():
            return "".join(symbols[tile] for tile in lower)
    for tile in tiles:
        if not any(tile.lower() in symbols for symbols in _SYMBOL_SETS):
            raise TilewiseError(f"{tile!r} in {quoted(tiles)} is not a mark: {_HINT}")
    raise TilewiseError(f"{quoted(tiles)} mixes ways of writing marks: {_HINT}")


def _parse_letters(text: str, guess: str, spelling: Spelling) -> str:
    text = rest = unicodedata.normalize("NFC", text)
    letters = spelling.split(guess)
    if len(letters) == len(guess):
        _check_count(text, len(text), guess, spelling)
    marks = ""
    for place, letter in enumerate(letters, 1):
        if rest.startswith(GREY):
            marks, rest = marks + GREY, rest[1:]
            continue
        green = _green(letter, spelling)
        tile, rest = rest[: len(letter)], rest[len(letter) :]
        if tile != green and normalise(tile, spelling.language) != letter:
            raise TilewiseError(
                f"tile {place} of {quoted(text)} must be {green} (green), {letter} (yellow) "
                f"or . (grey), since the guess is {guess}"
            )
        marks += GREEN if tile != tile.lower() else YELLOW
    _check_count(text, len(marks) + len(rest), guess, spelling)
    return marks


def _green(letter: str, spelling: Spelling) -> str:
    green = spelling.capital(letter)
    if green == letter:
        raise TilewiseError(f"the letter notation needs capitals, and {letter!r} has none")
    return green


def split_clue(text: str, spelling: Spelling, length: int) -> tuple[str, str]:
    """Part a guess from its marks, if any: at the last `=`, unless that is one of its tiles."""
    first, *rest = text.split(None, 1) or [""]
    with suppress(TilewiseError):  # It may be spelled out, as in S L A T E.
        spelling.word(text, length)
        return text.strip(), ""
    with suppress(TilewiseError):
        spelling.word(first, length)
        return first, "".join(rest).removeprefix("=").strip()
    guess, equals, marks = text.rpartition("=")
    return (guess.strip(), marks.strip()) if equals else (first, "".join(rest))


def parse_clue(
    text: str,
    *,
    length: int,
    boards: int = 1,
    notation: Notation = "marks",
    spelling: Spelling = _PLAIN,
) -> Clue:
    """Read `raise=..y.G` or `raise ..y.G`. Boards are joined by commas, a solved one empty."""
    word, written = split_clue(text, spelling, length)
    if not word or not written.replace(",", "").strip():
        example = f"{_example_word(word, spelling, length)}={example_marks(length)}"
        raise TilewiseError(
            f"{quoted(text)} is not a clue: write the guess and its marks, as in {example}"
        )
    guess = spelling.word(word, length)
    rows = written.split(",")
    if len(rows) != boards:
        needed = "there is one board" if boards == 1 else f"there are {boards}"
        advice = "" if boards == 1 else ": separate them by commas, and leave a solved board empty"
        raise TilewiseError(
            f"{guess} has marks for {counted(len(rows), 'board')}, but {needed}{advice}"
        )
    marks = (parse_marks(row, guess, notation, spelling) if row.strip() else "" for row in rows)
    return Clue(guess, ",".join(marks))


def _example_word(text: str, spelling: Spelling, length: int) -> str:
    with suppress(TilewiseError):
        return spelling.word(text, length)
    return "GUESS"


def example_marks(length: int) -> str:
    return (GREY * length + YELLOW + GREY + GREEN)[-length:]


def format_marks(clue: Clue, notation: Notation = "marks", spelling: Spelling = _PLAIN) -> str:
    """Write a clue's marks so that `parse_clue` reads them back."""
    require_choice("notation", notation, NOTATIONS)
    if notation == "marks":
        return clue.marks

    def tile(letter: str, mark: str) -> str:
        return GREY if mark == GREY else {GREEN: _green(letter, spelling), YELLOW: letter}[mark]

    letters = spelling.split(clue.guess)
    return ",".join("".join(map(tile, letters, row)) for row in clue.marks.split(","))
