"""The page at 360 by 640 pixels, which is what a small phone's browser leaves."""

import re

import pytest
from playwright.sync_api import expect

import tilewise

COLOURS = {".": "grey", "y": "yellow", "G": "green"}
MARKS = "(dots) => dots.map((dot) => dot.dataset.mark)"
LINES = """(parts) => parts.map(
    (part) => part.offsetHeight / parseFloat(getComputedStyle(part).lineHeight)
)"""


@pytest.fixture(autouse=True)
def phone(player):
    player.use_screen(360, height=640)


def test_board_keys_and_advice_fit_one_screen(player):
    page = player.open("assist?clues=raise=.....&by=entropy")
    left = tilewise.Game().after("raise=.....").remaining
    expect(page.get_by_text(f"{left:,} words left", exact=True)).to_be_in_viewport(ratio=1)
    for part in (".instruction", ".board", ".best", ".keyboard", ".tools"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    pencil, cross = (
        page.get_by_label(f"{verb} row 1").bounding_box() for verb in ("Edit", "Remove")
    )
    assert min(pencil["width"], cross["width"]) >= 44
    assert cross["x"] - pencil["x"] > 2 * pencil["width"]
    expect(page.locator(".suggestions thead")).not_to_contain_text("Worst")
    player.click("More figures")
    expect(page.locator(".suggestions thead")).to_contain_text("Worst")


def test_no_message_pushes_the_board_the_advice_or_the_keys_away(player, on_small):
    def check():
        for part in (".line:has(.remove) >> nth=-1", ".message", ".headline", ".dock"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.locator(".banner").count() <= 2  # A message, and the fixes.

    five = "crane=.....+lighx=.GGG.+might=.GGGG+fighx=.GGG.+sight=.GGGG"
    page = player.open(f"assist?{on_small}&mode=hard&doubts=0.1&clues={five}")
    check()
    player.open(f"assist?{on_small}&mode=hard&doubts=0.1&clues={five}+eight=.GyGG")
    check()
    player.drop("broken.png", b"no picture")
    player.paste("?! " * 60)
    player.drop("words.xlsx", b"PK\x03\x04\x00")
    for _ in range(6):  # A paste, a file, a picture, doubts, warnings and the fixes.
        check()
        page.get_by_label("Dismiss").first.click()
    expect(page.locator(".banner")).to_have_count(0)
    expect(page.locator(".headline")).to_contain_text("No word fits")


@pytest.mark.parametrize(
    ("target", "step"), [(".chip", "Play it"), (".cell", "Play with these colours")]
)
def test_a_tap_shows_and_a_second_step_plays(player, on_small, target, step):
    page = player.open(f"assist?clues=raise=..y..&{on_small}")
    page.locator(target).first.click()
    expect(page.locator(".peek")).to_be_in_viewport(ratio=1)
    assert len(player.rows()) == 1
    player.click(step)
    expect(player.tile(1, 0)).to_be_in_viewport()


def test_eight_boards(player, on_small, small_words):
    secrets = tilewise.Match(tilewise.Game(words=small_words, boards=8), seed=1).secrets
    page = player.open(f"play?seed=1&boards=8&guesses=eerie&{on_small}")
    marks = page.locator(".key", has_text="R").locator("i").evaluate_all(MARKS)
    assert marks == [COLOURS[tilewise.score("eerie", secret)[2]] for secret in secrets]
    player.open(f"play?seed=1&boards=8&guesses=eerie+{'+'.join(secrets[:7])}&{on_small}")
    expect(page.locator(".caption b")).to_have_text([f"Board {n}" for n in range(1, 9)])
    player.type(secrets[7])
    expect(page.locator(".message")).to_have_text(secrets[7].upper())
    expect(page.locator(".keyboard")).to_be_in_viewport(ratio=1)
    player.type("\n")
    expect(page.locator(".result h2")).to_be_in_viewport()
    assert page.locator(".share").evaluate("(grid) => grid.scrollWidth <= grid.clientWidth")
    unbroken = "(parts) => parts.every((part) => part.getClientRects().length === 1)"
    assert page.locator(".share span").evaluate_all(unbroken)


def test_a_files_notes_are_folded_and_can_be_closed(player, upload):
    file = upload("crane\nslate\nmount\nblimp\nchant\nwhelm\ncr4ne\nsl@te\nm-unt\n")
    page = player.open(f"assist?list=file&file={file}")
    assert page.locator(".banner").bounding_box()["height"] < 100
    player.click("Dismiss")
    expect(page.locator(".banner")).to_have_count(0)


def test_explore_shows_the_top_of_the_next_level(player, on_small):
    page = player.open(f"explore?guess=crane&{on_small}")
    page.locator(".branches a").last.click()
    expect(page.locator(".trail")).to_be_in_viewport()


def test_a_touch_screen_is_told_of_no_keys(player, on_small):
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    try:
        page = player.open(f"assist?clues=raise=..y..&{on_small}")
        expect(page.locator(".instruction")).to_have_text(
            "Tap a tile for yellow, or its bar for green."
        )
    finally:
        devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": False})


def test_charts_stay_legible(player, upload):
    player.use_screen(390, "dark", height=664)
    file = upload("\n".join(f"{letter}ight" for letter in "bdeflmnrstwk"))
    page = player.open(f"explore?list=file&file={file}")
    assert max(page.locator(".histogram :is(b, small)").evaluate_all(LINES)) < 1.5
    plate = page.locator(".card").first.evaluate("(card) => getComputedStyle(card).backgroundColor")
    expect(page.locator(".cell .pips").first).to_have_css("background-color", plate)


def test_the_keys_replace_a_word_being_edited_and_stop_at_its_end(player, on_small):
    page = player.open(f"assist?{on_small}")

    def tap(keys):
        for key in [*keys, "Enter"]:
            page.locator(".keyboard").get_by_role("button", name=re.compile(rf"^{key}\b")).click()
        player.settle()

    tap("CRANE")
    player.click("Edit row 1")
    tap("SLATEG")
    assert player.state["clues"] == "slate=....."


def test_why_a_review_is_refused_is_seen_without_scrolling(player, on_small):
    rows = "guesses=batch+catch+hatch+latch+match+patch&marks=" + "+".join(["yyyyy"] * 6)
    page = player.open(f"review?{on_small}&{rows}")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
