"""Styled lines and their layout. Plain data, so that piped output never has to load rich."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from math import log10

from tilewise._cli.streams import printable
from tilewise._util.wording import percent


class Text:
    """One line, as spans of (characters, the name of a style in `screen`)."""

    def __init__(self, text: str = "", style: str = "") -> None:
        self.spans = [(printable(text), style)]

    def __add__(self, other: "Text | str") -> "Text":
        return join("", (self, other))

    def __radd__(self, other: str) -> "Text":
        return join("", (other, self))

    def __str__(self) -> str:
        return "".join(text for text, _ in self.spans)


Line = Text | str


def join(separator: str, parts: Iterable[Line]) -> Text:
    joined = Text()
    for index, part in enumerate(parts):
        if index and separator:
            joined.spans.append((separator, ""))
        joined.spans += (part if isinstance(part, Text) else Text(part)).spans
    return joined


def in_place(line: Text) -> Text:
    """End a line with a left-to-right mark, so that no terminal reorders it among its like."""
    line.spans.append(("\u200e", ""))
    return line


def cells(line: Line) -> int:
    """Return the terminal columns that a line takes."""
    text = str(line)
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )


def widest(lines: Iterable[Line]) -> int:
    return max(map(cells, lines), default=0)


def pad(line: Line, width: int, align: str = "<") -> Text:
    spare = " " * (width - cells(line))
    return join("", (line, spare) if align == "<" else (spare, line))


def table(rows: Sequence[Sequence[Line]], aligns: str, gap: int = 2) -> list[Text]:
    """Line up the cells, to the left (<) or the right (>) of each column."""
    widths = [widest(column) for column in zip(*rows, strict=True)]
    return [join(" " * gap, map(pad, row, widths, aligns)) for row in rows]


def side_by_side(blocks: Sequence[Sequence[Line]], width: int, gap: int = 3) -> list[Text]:
    """Set blocks of lines next to each other, in as many bands as the width calls for."""
    total = sum(widest(block) + gap for block in blocks) - gap
    across = len(blocks) if total <= width else (width + gap) // (max(map(widest, blocks)) + gap)
    across = max(across, 1)
    lines: list[Text] = []
    for first in range(0, len(blocks), across):
        band = blocks[first : first + across]
        lines += [Text(), *table(list(zip_longest(*band, fillvalue="")), "<" * len(band), gap)]
    return lines[1:]


def fitted(words: Sequence[str], total: int, width: int, ellipsis: str) -> str:
    """List the first of `total` words: as many as fit the width, but at least one."""
    shown = min(len(words), max(width, 1))
    while True:
        text = " ".join([*words[:shown], *[ellipsis] * (shown < total)])
        if shown <= 1 or cells(text) <= width:
            return text
        shown -= 1


def flowed(words: Sequence[str], width: int) -> list[str]:
    """Set words of one length in as many lines as they need."""
    across = max(1, (width + 1) // (widest(words) + 1))
    return [" ".join(words[first : first + across]) for first in range(0, len(words), across)]


def odds(chance: float) -> str:
    """Format a chance above zero so that even tiny ones compare: 42%, 1/910, 1/4.1k, 1/24M."""
    if chance >= 0.01:
        return percent(chance)
    one_in = float(f"{1 / chance:.2g}")
    power = min(int(log10(one_in)) // 3, 4)
    return f"1/{one_in / 1000**power:g}{' kMGT'[power].strip()}"
