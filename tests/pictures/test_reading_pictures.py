import subprocess
import sys
from itertools import product
from random import Random

import pytest
from drawn_boards import (
    DARK,
    LIGHT,
    MARGIN,
    SIDE,
    STEP,
    THEMES,
    TOP,
    board_only,
    clues_of,
    dimmed,
    draw,
    installed_fonts,
    on_desktop,
    saved,
    scaled,
)
from PIL import Image, ImageChops, ImageDraw, ImageFont, features

from tilewise import Clue, Game, TilewiseError
from tilewise._pictures import read_board, read_picture, read_pixels

WON = clues_of("crane", "moist", "quilt", "built")
UNFINISHED = clues_of("fjord", "waltz", secret="vixen")
LOST = clues_of("fjord", "waltz", "vibex", "gucks", "nymph", "quake", secret="shake")


@pytest.fixture(scope="module")
def font():
    return next(iter(installed_fonts()), None) or pytest.skip("needs the font Liberation Sans")


def read(picture, game=None):
    return read_pixels(picture.tobytes(), *picture.size, game)


def places(reading):
    return [(doubt.row, doubt.place, doubt.why) for doubt in reading.doubts]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("clues", [WON, UNFINISHED, LOST], ids=["won", "unfinished", "lost"])
def test_every_theme_with_its_keyboard(font, theme, clues):
    assert read(draw(clues, font, THEMES[theme], keyboard=True)) == (clues, ())


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda picture: saved(board_only(picture)),
        lambda picture: saved(on_desktop(picture)),
        lambda picture: saved(scaled(picture, 0.2)),
        lambda picture: saved(scaled(picture, 2.2), "JPEG"),
        lambda picture: saved(scaled(picture, 0.5), "JPEG", quality=25),
        lambda picture: saved(dimmed(picture), "JPEG"),
        lambda picture: saved(dimmed(picture, "#fff")),
        lambda picture: saved(picture.crop((MARGIN + 20, TOP + 20, picture.width, 800))),
    ],
    ids=["tight", "desktop", "small", "large", "jpeg", "dimmed", "veiled", "cut"],
)
def test_spoiled_pictures(font, theme, spoil):
    assert read_picture(spoil(draw(WON, font, theme, keyboard=True))) == (WON, ())


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize("typed", ["vi", "vixen"])
def test_a_typed_row_is_no_clue(font, theme, typed):
    assert read(draw(UNFINISHED, font, theme, typed=typed)) == (UNFINISHED, ())


@pytest.mark.parametrize("stretch", [0.6, 0.8, 0.9, 1.15, 1.45, 1.7])
def test_a_stretched_picture_is_never_misread_in_silence(font, stretch):
    picture = scaled(draw(WON, font), 0.5)
    picture = picture.resize((round(stretch * picture.width), picture.height))
    if 0.8 < stretch < 1.2:
        assert read(picture).clues == WON
    elif 1.2 < stretch < 1.5:
        assert read(picture).doubts
    else:
        with pytest.raises(TilewiseError, match="no board"):
            read(picture)


@pytest.mark.parametrize("theme", ["dark", "light", "dark contrast"])
@pytest.mark.parametrize("tint", [(255, 204, 140), (255, 140, 60), (170, 200, 255)])
@pytest.mark.parametrize("clues", [WON, clues_of("fjord", secret="shake")], ids=["won", "grey"])
def test_a_night_light_changes_no_mark(font, theme, tint, clues):
    picture = scaled(draw(clues, font, THEMES[theme]), 0.4)
    assert read(ImageChops.multiply(picture, Image.new("RGB", picture.size, tint))).clues == clues


def test_a_strong_veil_over_a_light_page_is_doubted(font):
    picture = scaled(draw(clues_of("atone", secret="route"), font, LIGHT), 0.4)
    assert "tinted" in read(dimmed(picture, "#ff8000", 0.45)).doubts[-1].sentence


@pytest.mark.parametrize("first", [WON, UNFINISHED], ids=["won", "unfinished"])
@pytest.mark.parametrize(
    ("size", "across", "down"), [(1, 0, 6 * STEP), (0.8, 0, 1000), (1.17, 800, -20), (0.5, 900, 0)]
)
def test_two_games_in_a_picture_are_refused(font, first, size, across, down):
    picture = Image.new("RGB", (1700, 1900), DARK.page)
    picture.paste(board_only(draw(first, font)), (40, 40))
    picture.paste(scaled(board_only(draw(LOST, font)), size), (40 + across, 40 + down))
    with pytest.raises(TilewiseError, match="more than one board"):
        read(scaled(picture, 0.5))


@pytest.mark.parametrize("rows", [4, 6])
@pytest.mark.parametrize("tile", ["#201060", "#3a3a3c"])
@pytest.mark.parametrize("inks", [("#888", "#ff0", "#0f0"), ("#fff", "#c9b458", "#6aaa64")])
def test_marks_in_the_letters_colours_are_refused(font, rows, tile, inks):
    picture = Image.new("RGB", (400, 470), DARK.page)
    pen, letters = ImageDraw.Draw(picture), ImageFont.truetype(font, 36)
    for row, place in product(range(rows), range(5)):
        x, y = 25 + 70 * place, 25 + 70 * row
        pen.rectangle((x, y, x + 63, y + 63), tile)
        for guess, marks in WON[row : row + 1]:
            ink = inks[".yG".index(marks[place])]
            pen.text((x + 32, y + 32), guess[place].upper(), ink, letters, anchor="mm")
    with pytest.raises(TilewiseError, match="colour"):
        read(picture)


def test_painted_tiles_without_letters_are_no_rows(font):
    picture = draw((*WON[:3], *[Clue("     ", ".....")] * 3), font)
    assert read(picture) == (WON[:3], ())


def test_a_sticker_on_one_tile_is_a_doubt_and_no_refusal(font):
    picture = draw(WON, font)
    left, top = MARGIN + STEP, TOP + 3 * STEP
    box = (left + 2, top + 2, left + SIDE - 2, top + SIDE - 2)
    ImageDraw.Draw(picture).ellipse(box, fill="#e8503a")
    reading = read(picture)
    assert reading.clues == WON
    assert reading.doubts


def test_a_lone_grey_row(font):
    assert read(draw(UNFINISHED[:1], font)) == (UNFINISHED[:1], ())


def test_a_winning_row_in_mid_jump(font):
    assert read(draw(WON, font, jumps=(0, 0.1, 0.3, 0.45, 0.2))).clues == WON


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
def test_the_foot_of_a_letter_under_a_toast_tells_the_word(font, theme):
    for opener in ("saber", "safer", "saver"):
        clues = clues_of(opener, "moist")
        reading = read(draw(clues, font, theme, toast=(1.2, 0.52)))
        assert (reading.clues, places(reading)) == (clues, [(0, 2, "hidden")])


def test_a_letter_wholly_under_a_toast_is_called_a_guess(font):
    reading = read(draw(clues_of("crane", secret="moist"), font, toast=(1.8, 0.7)))
    assert [clue.marks for clue in reading.clues] == ["....."]
    assert "Row 1, tile 3 has its letter hidden; it was guessed as" in str(reading.doubts)


def test_a_hidden_tile_is_settled_by_the_list_and_the_secret(font):
    picture = draw(WON, font)
    left, top = MARGIN + STEP, TOP + 2 * STEP
    ImageDraw.Draw(picture).ellipse(
        (left - 30, top - 30, left + SIDE + 30, top + SIDE + 30), "#fff"
    )
    with pytest.warns(UserWarning, match="hidden") as caught:
        assert read_board(saved(picture)) == WON
    assert "Row 3, tile 2 is hidden; it was guessed as a green U." in [
        str(each.message) for each in caught
    ]


@pytest.mark.parametrize(("row", "clues", "side"), [(0, LOST[1:], "above"), (5, LOST[:5], "below")])
def test_a_dialog_over_a_whole_row_is_mentioned(font, row, clues, side):
    picture = draw(LOST, font)
    picture.paste(
        "#eee", (20, TOP + row * STEP - 5, picture.width - 20, TOP + (row + 1) * STEP - 5)
    )
    reading = read(picture)
    assert reading.clues == clues
    assert [side in doubt.sentence for doubt in reading.doubts] == [True]


def test_clear_tiles_are_kept_against_the_list_and_the_marks(font):
    unlisted = clues_of("xqzvw", "built")
    reading = read(draw(unlisted, font))
    assert (reading.clues, [doubt.why for doubt in reading.doubts]) == (unlisted, ["word"])
    for last in (WON[-1], Clue("crane", ".....")):
        clashing = (Clue("crane", "G...."), last)
        reading = read(draw(clashing, font))
        assert (reading.clues, [doubt.why for doubt in reading.doubts]) == (clashing, ["marks"])


def test_the_game_gives_the_length_and_the_list(font):
    clues = clues_of("planet", "silver")
    picture = draw(clues, font)
    assert read(picture, Game(words=["planet", "silver", "sliver"])) == (clues, ())
    with pytest.raises(TilewiseError, match="shows 6 tiles in a row, but the game's words have 5"):
        read(picture)


def test_pictures_with_nothing_to_read_are_refused(font):
    board = draw(WON, font)
    twins = Image.new("RGB", (2 * board.width, board.height))
    for left in (0, board.width):
        twins.paste(board, (left, 0))
    keyboard = draw(WON, font, keyboard=True).crop((0, TOP + 6 * STEP, board.width, 1390))
    for picture, message in [
        (Image.new("RGB", (1, 1)), "no board"),
        (Image.frombytes("RGB", (300, 300), Random(1).randbytes(270_000)), "no board"),
        (keyboard, "no board"),
        (draw((), font, typed="crane", keyboard=True), "no submitted guess"),
        (draw([Clue("     ", marks) for _, marks in WON], font), "no submitted guess"),
        (board.convert("L").convert("RGB"), "black and white"),
        (ImageChops.invert(draw(clues_of("crane", "react"), font)), "inverted"),
        (ImageChops.invert(draw(clues_of("crane", "react"), font, LIGHT)), "inverted"),
        (twins, "more than one board"),
    ]:
        with pytest.raises(TilewiseError, match=message):
            read(picture)


def test_files_of_every_kind(font, tmp_path):
    picture = scaled(draw(WON, font), 0.5)
    turned = Image.Exif()
    turned[0x0112] = 6
    clear_page = picture.convert("RGBA")
    clear_page.putalpha(picture.convert("L").point(lambda level: 255 * (level > 30)))
    for file in [
        saved(picture.rotate(90, expand=True), "JPEG", exif=turned),
        saved(picture.convert("CMYK"), "JPEG"),
        saved(picture.quantize(32), "PNG"),
        saved(clear_page, "PNG"),
        *(saved(picture, kind) for kind in ("GIF", "WEBP", "TIFF")),
        *[saved(picture, "AVIF") for _ in range(features.check("avif"))],
    ]:
        (tmp_path / "board.jpg").write_bytes(file)
        assert read_board(tmp_path / "board.jpg") == WON
    assert read(picture.convert("RGBA")) == (WON, ())


def test_sixteen_bits_are_scaled_not_clipped(font):
    grey = draw(UNFINISHED[:1], font).convert("L").convert("I").point(lambda level: level * 257)
    assert read_board(saved(grey.convert("I;16"), "PNG")) == UNFINISHED[:1]


def test_bad_files_get_one_clear_message(tmp_path):
    noise = saved(Image.frombytes("L", (99, 99), Random(1).randbytes(99 * 99)), "PNG")
    for image, message in [
        (b"", "damaged, or not a picture"),
        (b"crane=..y..", "damaged, or not a picture"),
        (noise[:5000], "is damaged: "),
        (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC.*export it as JPEG or PNG"),
        (saved(Image.new("1", (8000, 8000)), "PNG"), "8,000 by 8,000 pixels.*50,000,000"),
        (tmp_path / "missing.png", "cannot read .*missing.png"),
        (tmp_path, "cannot read"),
        (3, "a path or bytes"),
    ]:
        with pytest.raises(TilewiseError, match=message):
            read_board(image)
    for size, message in [((2, 3), "not 2 by 3 pixels"), ((0, 3), "empty")]:
        with pytest.raises(TilewiseError, match=message):
            read_pixels(bytes(10), *size)


def test_pixels_need_no_pillow_and_files_say_how_to_get_it(font):
    picture = draw(WON, font)
    program = f"""
import sys
sys.modules["PIL"] = sys.modules["numpy"] = None
from tilewise._pictures import read_board, read_pixels
print(read_pixels(sys.stdin.buffer.read(), *{picture.size}).clues[-1])
read_board(b"picture")
"""
    done = subprocess.run(
        [sys.executable, "-c", program], input=picture.tobytes(), capture_output=True
    )
    assert done.stdout.split() == [b"built=GGGGG"]
    assert b'pip install ".[images]"' in done.stderr


def test_real_boards_are_whole_games_that_agree_with_themselves(shared):
    refused = 0
    for path in sorted((shared / "screenshots").iterdir()):
        try:
            clues, doubts = read_picture(path)
        except TilewiseError:
            refused += 1
            continue
        assert clues == clues_of(*(clue.guess for clue in clues)), path.name
        assert {doubt.why for doubt in doubts} <= {"hidden"}, path.name
    assert refused == 1
