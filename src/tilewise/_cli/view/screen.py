"""Standard output: painted by rich on a terminal, plain text anywhere else."""

import os
import sys
from typing import TYPE_CHECKING

from tilewise._cli.streams import has_unicode
from tilewise._cli.view.text import Line, Text, cells, join
from tilewise._rules import GREEN, GREY, YELLOW, Clue
from tilewise._rules.notation import Notation, format_marks
from tilewise._rules.spelling import Spelling

if TYPE_CHECKING:
    from rich.console import Console

STYLES = {"title": "bold", "quiet": "dim", "good": "bold green", "warn": "yellow", "bad": "red"}
# Ink and paint of each tile, from the 256 colours that do not change with the terminal's theme.
PALETTE = {GREEN: (231, 28), YELLOW: (16, 178), GREY: (231, 240)}
HIGH_CONTRAST = {**PALETTE, GREEN: (16, 208), YELLOW: (16, 117)}


class Screen:
    def __init__(self, notation: Notation, spelling: Spelling, high_contrast: bool) -> None:
        self.notation = notation
        self.spelling = spelling
        self.high_contrast = high_contrast
        self.unicode = has_unicode(sys.stdout)
        self.ellipsis = self.symbol("…", "...")
        self.on_terminal = sys.stdout.isatty()
        self._console = self._open() if self.on_terminal or os.getenv("FORCE_COLOR") else None
        self.colour = bool(
            self._console and self._console.color_system and not self._console.no_color
        )
        # Whether lines can be taken back: every one on the screen is ours or typed at our prompt.
        self.live = self.colour and self.on_terminal and sys.stdin.isatty() and os.name == "posix"
        self._erasable = 0

    def _open(self) -> "Console":
        from rich.console import Console
        from rich.theme import Theme

        styles = dict(STYLES)
        for mark, (ink, paint) in (HIGH_CONTRAST if self.high_contrast else PALETTE).items():
            styles[_style("tile", mark)] = f"bold color({ink}) on color({paint})"
            styles[_style("edge", mark)] = f"color({paint})"
            rim = ink if self.high_contrast else paint
            styles[_style("rim", mark)] = f"color({rim}) on color({paint})"
        return Console(theme=Theme(styles, inherit=False))

    @property
    def width(self) -> int:
        return self._console.width if self._console else 80

    @property
    def height(self) -> int:
        return self._console.height if self._console else 24

    def symbol(self, fancy: str, plain: str) -> str:
        return fancy if self.unicode else plain

    def marks(self, clue: Clue) -> str:
        return format_marks(clue, self.notation, self.spelling)

    def painted(self, text: str, part: str, mark: str) -> Text:
        """Style `text` as the "tile", "rim" (its brackets) or "edge" of a tile with this mark."""
        return Text(text, _style(part, mark))

    def print(self, *lines: Line) -> None:
        """Print lines. A terminal wraps long ones between words; a pipe gets them whole."""
        if not self._console:
            sys.stdout.write("".join(f"{join('', [line])}".rstrip() + "\n" for line in lines))
            return
        from rich.text import Text as RichText

        with self._console.capture() as capture:
            for line in lines:
                spans = [
                    (text, style if self.colour else "") for text, style in join("", [line]).spans
                ]
                painted = RichText.assemble(*spans)
                painted.rstrip_end(self.width)
                self._console.print(painted)
        self._erasable += capture.get().count("\n")
        sys.stdout.write(capture.get())

    def echoed(self, line: str) -> None:
        """Count a line that the terminal itself has shown as it was typed."""
        self._erasable += 1 + cells(line) // self.width

    def keep(self) -> None:
        """Protect all that is on the screen from `erase`."""
        self._erasable = 0

    def erase(self) -> None:
        """Take back what was printed since `keep`, if the screen is `live`, and skip a line."""
        if self.live and 0 < self._erasable < self.height:
            sys.stdout.write(f"\x1b[{self._erasable}F\x1b[J")
        self.keep()
        self.print("")


def _style(part: str, mark: str) -> str:
    return f"{part}{ord(mark)}"
