import runpy
from pathlib import Path
from string import ascii_lowercase, digits

import pytest

from tilewise._pictures.glyphs import FILE, SIZE

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts/build_glyphs.py"))
LINES = [line.split() for line in FILE.read_text().splitlines()]


def test_every_font_has_every_letter_and_its_credit():
    credits = FILE.with_name("CREDITS.md").read_text().lower().replace(" ", "-")
    assert all(family in credits for family in SCRIPT["FONTS"])
    assert [(font, letter, len(shades)) for font, letter, shades in LINES] == [
        (f"{family}-{weight}", letter, SIZE * SIZE)
        for family, weights in SCRIPT["FONTS"].items()
        for weight in weights
        for letter in ascii_lowercase + digits
    ]


def assert_alike(drawn, stored):
    """Versions of FreeType shade an edge a little differently."""
    gaps = [abs(int(a, 16) - int(b, 16)) for a, b in zip(drawn, stored, strict=True)]
    assert sum(gaps) / len(gaps) < 0.3


def test_the_script_draws_arimo_from_its_twin_liberation_sans():
    font = next(Path("/usr/share/fonts").rglob("LiberationSans-Bold.ttf"), None)
    if not font:
        pytest.skip("needs the font Liberation Sans")
    for name, letter, shades in LINES:
        if name == "arimo-700":
            assert_alike(SCRIPT["shades"](font, letter), shades)


def test_the_script_makes_the_whole_file(pytestconfig):
    modules = pytestconfig.rootpath / "node_modules"
    if not (modules / "@fontsource").is_dir():
        pytest.skip("needs the fonts: run npm install")
    for drawn, stored in zip(SCRIPT["glyph_lines"](modules).splitlines(), LINES, strict=True):
        assert_alike(drawn.split()[2], stored[2])
