"""Draw the README's picture from the assistant's real output: python scripts/draw_assistant.py"""

import io
import os
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "assistant.svg"
COLUMNS = 80
TYPED = ["crane ....G", "split ...y."]
THEME = TerminalTheme(
    background=(24, 26, 31),
    foreground=(226, 228, 233),
    normal=[
        *[(24, 26, 31), (224, 108, 117), (120, 200, 110), (229, 192, 90)],
        *[(97, 175, 239), (198, 120, 221), (86, 182, 194), (226, 228, 233)],
    ],
)
# rich's own template fetches a font from another host.
TEMPLATE = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg" role="img">
<title>The tilewise assistant after two guesses</title>
<style>
.{unique_id}-matrix {{ font: {char_height}px Menlo, Consolas, "DejaVu Sans Mono", monospace; }}
.{unique_id}-title {{ font: bold 18px sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">
{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g>
</g>
</svg>
"""


def last_turn() -> str:
    """Return the screen, colours included, from the last line typed to the next prompt."""
    colours = {"FORCE_COLOR": "1", "NO_COLOR": "", "TERM": "xterm-256color"}
    output = subprocess.run(
        [sys.executable, "-m", "tilewise", "--top", "6"],
        input="\n".join(TYPED),
        env={**os.environ, **colours, "COLUMNS": str(COLUMNS), "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    return output[output.index(f"guess {len(TYPED)}>") :].rstrip()


def draw(screen: str) -> str:
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    console.print(Text.from_ansi(screen))
    return console.export_svg(title="tilewise", theme=THEME, code_format=TEMPLATE, unique_id="t")


if __name__ == "__main__":
    PICTURE.write_text(draw(last_turn()), encoding="utf-8")
