"""The shapes of capital letters and digits in several fonts: see scripts/build_glyphs.py."""

from functools import cache
from pathlib import Path

SIZE = 24  # A glyph is a plane of this side, with its ink centred from left to right.
CAP_TOP = 4  # The row where capitals start.
CAP_HEIGHT = 14
FILE = Path(__file__).with_name("data") / "glyphs.txt"


@cache
def load_glyphs(letters: str) -> tuple[tuple[str, ...], bytes]:
    """Return the letter of each glyph of these letters, and their planes end to end."""
    lines = [line.split() for line in FILE.read_text(encoding="ascii").splitlines()]
    wanted = [(letter, shades) for _, letter, shades in lines if letter in letters]
    levels = bytes.maketrans(b"0123456789abcdef", bytes(range(0, 256, 17)))
    planes = "".join(shades for _, shades in wanted).encode().translate(levels)
    return tuple(letter for letter, _ in wanted), planes
