"""Tiles and tables for notebooks. All text is escaped here, and styles are inline."""

from collections.abc import Iterable, Sequence
from html import escape

from tilewise._rules import GREEN, GREY, YELLOW, Tiles

PAINTS = {GREEN: "#3a7d34", YELLOW: "#947600", GREY: "#6b6f72"}
NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}
BAR_EMS = 14

_TILE = (
    "display:inline-block;min-width:1.8em;line-height:1.8em;margin:1px;text-align:center;"
    "vertical-align:middle;font-weight:bold;text-transform:uppercase;color:#fff"
)


class Markup(str):
    """Text that is HTML already. Any other text is escaped wherever it goes."""


def joined(*parts: str) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escape(part) for part in parts))


def element(tag: str, *parts: str, style: str = "") -> Markup:
    styled = f' style="{style}"' if style else ""
    return Markup(f"<{tag}{styled}>{joined(*parts)}</{tag}>")


def tiles(word: Tiles, marks: str) -> Markup:
    """Draw one row. The tiles are blank unless `word` has one for each mark."""
    faces = zip(word if len(word) == len(marks) else "\u00a0" * len(marks), marks, strict=True)
    row = "".join(
        f'<span title="{NAMES[mark]}" style="{_TILE};background:{PAINTS[mark]}">'
        f"{escape(face)}</span>"
        for face, mark in faces
    )
    return Markup(f'<span dir="auto" style="display:inline-flex">{row}</span>')


def bar(share: float, mark: str = GREEN) -> Markup:
    style = f"width:{share * BAR_EMS:.2f}em;min-width:1px;height:1em;background:{PAINTS[mark]}"
    return element("div", style=style)


def table(rows: Iterable[Sequence[str]], headings: Sequence[str] = ()) -> Markup:
    def line(tag: str, cells: Sequence[str]) -> Markup:
        style = "text-align:left;vertical-align:top"
        return element("tr", *(element(tag, cell, style=style) for cell in cells))

    head = [line("th", headings)] if headings else []
    return element("table", *head, *(line("td", row) for row in rows))
