"""What every text layout shares: comments, bullets and quotes."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from tilewise._rules.spelling import Spelling

SAMPLE = 500  # This many lines settle a file's layout.
LONGEST_SAMPLE = 2000  # And this much of each.
MOST_HEADINGS = 12  # Titles and headers are looked for in this many.

# A # starts no comment within quotes, in a spreadsheet's error such as #N/A, or as a column's name.
_KEPT = r'"[^"]*"|#N/A|#[A-Z/0]+[!?]|#(?=,\w|[;\t]\w.*[;\t])|(?<=.)#(?=[,;\t]| *\|)'
_KEPT_OR_COMMENT = re.compile(rf"({_KEPT})|(?:(?<![^\s,;])#|#\s|(?<!\S)//).*")
_KEPT_OR_SPACED_COMMENT = re.compile(rf"({_KEPT})|(?<!\S)(?:#|//)(?!\S).*")
_RULING = " \t,;|\"'-=:[]"
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_CELL_OVER_LINES = re.compile(r'(?<=[,;\t])"(?:[^"\n]|"")*+\n(?:[^"]|""){0,2000}+"(?![^,;\t\n])')
_ODD_SPACE = re.compile(r"(?<!\d)[^\S\n\t ]|[^\S\n\t ](?!\d)")
_FULL_WIDTH = re.compile("[！-～]+")
_QUOTES = '"“”„«»`'
_MOST_PLACES = 5
_PLAIN = Spelling()


class Line(NamedTuple):
    number: int
    text: str


def mostly(truths: Iterable[bool]) -> bool:
    """Whether there are any, and at least half are true."""
    votes = list(truths)
    return 2 * sum(votes) >= len(votes) > 0


def at(places: Iterable[int], unit: str = "line") -> str:
    """Name the first few places, as in "lines 2, 4"."""
    distinct = sorted(set(places))
    numbers = ", ".join(map(str, distinct[:_MOST_PLACES]))
    return f"{unit}{'s' * (len(distinct) > 1)} {numbers}{', ...' * (len(distinct) > _MOST_PLACES)}"


def content_lines(
    text: str, spelling: Spelling = _PLAIN, *, keep_bullets: bool = False
) -> list[Line]:
    """Return the lines that say something, without their comments and bullets."""
    text = _ODD_SPACE.sub(" ", unicodedata.normalize("NFC", text))
    text = _FULL_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    if '"' in text:  # Keep a quoted cell in one row; the form feeds still count its lines.
        text = _CELL_OVER_LINES.sub(_in_one_line, text)
    if spelling.tiles:
        text = _closed_up(text, spelling)
    comment = _KEPT_OR_SPACED_COMMENT if "#" in spelling.tiles else _KEPT_OR_COMMENT
    # A line of these alone is a rule under a heading, unless the game has no other symbols.
    is_ruled = not spelling.tiles or not set(spelling.tiles) <= set(_RULING)
    ruling = _RULING if is_ruled else " \t,"
    lines = []
    number = 0
    for line in text.split("\n"):
        number += 1
        if line.isalpha():
            lines.append(Line(number, line))
            continue
        content = comment.sub(r"\1", line) if "#" in line or "//" in line else line
        if content.strip(ruling) and not content.startswith(("sep=", '"#', "```")):
            content = content.strip(" ")
            lines.append(Line(number, content if keep_bullets else _BULLET.sub("", content)))
        number += line.count("\f")
    return lines


def with_plain_numbers(text: str) -> str:
    """Where lines have days, `#1717` is a puzzle's number and starts no comment."""
    return re.sub(r"#(?=\d++(?![-/]|\.\d\d?\.|[a-z]{2}))", "No.", text)


def _in_one_line(cell: re.Match[str]) -> str:
    """Join a quoted cell's lines, unless they are rows between two stray quotes."""
    before = cell.string[cell.string.rfind("\n", 0, cell.start()) + 1 : cell.start()]
    delimiter = before[-1]
    _, *inside = cell[0].replace(f"{delimiter} ", " ").split("\n")  # In prose a space follows.
    has_rows = any(line.count(delimiter) >= before.count(delimiter) for line in inside)
    return cell[0] if has_rows else cell[0].replace("\n", "\f")


def _closed_up(text: str, spelling: Spelling) -> str:
    """Read `12 + 35 = 47` as one word, if most lines have spaces around several symbols."""
    symbols = "".join(tile for tile in spelling.tiles if not tile[0].isalnum())
    if not symbols:
        return text
    spaced = re.compile(f" ([{re.escape(symbols)}×÷−]) ")
    sample = text.strip().split("\n", SAMPLE)[:SAMPLE]
    is_usual = 2 * sum(len(spaced.findall(line)) > 1 for line in sample) > len(sample)
    return spaced.sub(r"\1", text) if is_usual else text


def unquote(text: str) -> str:
    """Strip quotes. A lone apostrophe stays, since it may belong to the word, as in 'twas."""
    text = text.strip().strip(_QUOTES).strip()
    if len(text) > 1 and text[0] in "'‘‚" and text[-1] in "'’‘":
        return text[1:-1].strip()
    return text
