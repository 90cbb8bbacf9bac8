"""Draw the glyphs that the screenshot reader compares tiles with.

    npm install
    python scripts/build_glyphs.py node_modules

Each line of the file is a font, a letter, and a hexadecimal shade for each pixel, row by row.
"""

import argparse
from pathlib import Path
from string import ascii_lowercase, digits

from PIL import Image, ImageDraw, ImageFont

from tilewise._pictures.glyphs import CAP_HEIGHT, CAP_TOP, FILE, SIZE
from tilewise._util.files import write_atomically

# The game's present font is a Franklin and its first was Clear Sans. Arimo and Roboto stand for
# the fonts that devices fall back on.
FONTS = {
    "libre-franklin": (600, 700, 800),
    "clear-sans": (700,),
    "arimo": (400, 700),
    "roboto": (700,),
}
LARGE = 200  # Glyphs are drawn at this size, then averaged down.


def shades(font_file: Path, letter: str) -> str:
    font = ImageFont.truetype(font_file, LARGE)
    cap_height = -font.getbbox("H", anchor="ls")[1]
    canvas = Image.new("L", (3 * LARGE, 3 * LARGE))
    baseline = 2 * LARGE
    ImageDraw.Draw(canvas).text((LARGE, baseline), letter.upper(), 255, font, anchor="ls")
    left, _, right, _ = canvas.getbbox() or (0, 0, 0, 0)
    pixel = cap_height / CAP_HEIGHT
    x, y = (left + right - SIZE * pixel) / 2, baseline - cap_height - CAP_TOP * pixel
    box = x, y, x + SIZE * pixel, y + SIZE * pixel
    glyph = canvas.resize((SIZE, SIZE), Image.Resampling.BOX, box)
    return "".join(f"{round(value / 17):x}" for value in glyph.tobytes())


def glyph_lines(modules: Path) -> str:
    return "".join(
        f"{family}-{weight} {letter} {shades(file, letter)}\n"
        for family, weights in FONTS.items()
        for weight in weights
        for file in [modules / f"@fontsource/{family}/files/{family}-latin-{weight}-normal.woff"]
        for letter in ascii_lowercase + digits
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("modules", type=Path, help="the node_modules folder with the fonts")
    write_atomically(FILE, glyph_lines(parser.parse_args().modules))
