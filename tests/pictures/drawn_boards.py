"""Draw screenshots whose rows are known, and spoil them as real ones are spoiled."""

import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

import tilewise


class Theme(NamedTuple):
    page: str
    border: str
    fills: dict[str, str]
    ink: str  # On a coloured tile.
    text: str  # On the page, and the colour of a toast.
    key: str


def fills(grey, yellow, green):
    return {".": grey, "y": yellow, "G": green}


DARK = Theme(
    "#121213", "#3a3a3c", fills("#3a3a3c", "#b59f3b", "#538d4e"), "#fff", "#fff", "#818384"
)
LIGHT = Theme("#fff", "#d3d6da", fills("#787c7e", "#c9b458", "#6aaa64"), "#fff", "#000", "#d3d6da")
THEMES = {
    "dark": DARK,
    "light": LIGHT,
    "dark contrast": DARK._replace(fills=fills("#3a3a3c", "#85c0f9", "#f5793a")),
    "light contrast": LIGHT._replace(fills=fills("#787c7e", "#85c0f9", "#f5793a")),
    "black ink": DARK._replace(fills=fills("#3a3a3c", "#85c0f9", "#f5793a"), ink="#000"),
}
FONT_NAMES = ("LiberationSans-Bold.ttf", "DejaVuSans-Bold.ttf", "NimbusSans-Bold.otf")
SIDE, STEP, MARGIN, TOP = 124, 134, 60, 150  # A phone's screen at twice its CSS size.


def installed_fonts():
    return [path for name in FONT_NAMES for path in Path("/usr/share/fonts").rglob(name)]


def clues_of(*guesses, secret=None):
    secret = secret or guesses[-1]
    return tuple(tilewise.Clue(guess, tilewise.score(guess, secret)) for guess in guesses)


def random_clues(random, words):
    """Play a won, lost or unfinished game, with guesses that grow like the secret."""
    secret, guesses, left = random.choice(words), [], words
    for _ in range(random.randint(1, 6)):
        guesses.append(random.choice(left))
        marks = tilewise.score(guesses[-1], secret)
        left = [word for word in left if tilewise.score(guesses[-1], word) == marks]
        if guesses[-1] == secret:
            break
    return clues_of(*guesses, secret=secret)


def draw(clues, font, theme=DARK, *, typed="", toast=None, keyboard=False, jumps=()):
    """`toast` is its width and its bottom edge, in tiles; `jumps` lift the last row's tiles."""
    length = len(clues[0].guess) if clues else 5
    width = 2 * MARGIN + length * STEP - (STEP - SIDE)
    picture = Image.new("RGB", (width, TOP + 6 * STEP + (440 if keyboard else 40)), theme.page)
    pen = ImageDraw.Draw(picture)

    def write(box, text, colour, size):
        middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        pen.text(middle, text.upper(), colour, ImageFont.truetype(font, size), anchor="mm")

    write((0, 0, width, 90), "puzzle", theme.text, 50)
    pen.line((0, 90, width, 90), theme.border, 2)
    for row in range(6):
        for place in range(length):
            lift = dict(enumerate(jumps)).get(place, 0) if row == len(clues) - 1 else 0
            x, y = MARGIN + place * STEP, TOP + row * STEP - round(lift * SIDE)
            box = x, y, x + SIDE - 1, y + SIDE - 1
            if row < len(clues):
                letter, mark = clues[row].guess[place], clues[row].marks[place]
                pen.rectangle(box, theme.fills[mark])
                write(box, letter, "#fff" if mark == "." else theme.ink, 64)
            else:
                letter = typed[place : place + 1] if row == len(clues) else ""
                pen.rectangle(box, outline=theme.key if letter else theme.border, width=4)
                write(box, letter, theme.text, 64)
    known = {letter: mark for clue in clues for letter, mark in zip(*clue, strict=True)}
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm") if keyboard else ()):
        for place, key in enumerate(keys):
            x = width / 2 + (place - len(keys) / 2) * width / 10.2
            y = TOP + 6 * STEP + 20 + row * 132
            box = x + 5, y, x + width / 10.2 - 5, y + 116
            pen.rounded_rectangle(box, 8, theme.fills.get(known.get(key), theme.key))
            write(box, key, theme.text, 36)
    if toast:
        reach, bottom = toast[0] * STEP / 2, TOP + toast[1] * STEP
        box = width / 2 - reach, bottom - 90, width / 2 + reach, bottom
        pen.rounded_rectangle(box, 8, theme.text)
        write(box, "great", theme.page, 26)
    return picture


def board_only(picture):
    return picture.crop((MARGIN, TOP, picture.width - MARGIN, TOP + 5 * STEP + SIDE))


def on_desktop(picture):
    screen = Image.new("RGB", (3 * picture.width, picture.height + 160), "#dee1e6")
    screen.paste(picture.getpixel((0, 0)), (0, 120, screen.width, screen.height))
    screen.paste(picture, (picture.width, 120))
    return screen


def scaled(picture, factor):
    size = round(picture.width * factor), round(picture.height * factor)
    return picture.resize(size, Image.Resampling.LANCZOS)


def dimmed(picture, veil="#000", opacity=0.5):
    return Image.blend(picture, Image.new("RGB", picture.size, veil), opacity)


def saved(picture, kind="BMP", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
