import pytest
from playwright.sync_api import expect

import tilewise

QUICK = "assist?list=original&by=entropy&familiar=0"
# A reply that is already on its way cannot be called off.
NO_ABORTS = """() => {
    const { abort } = AbortController.prototype;
    AbortController.prototype.abort = () => {};
    addEventListener("hashchange", () => (AbortController.prototype.abort = abort), { once: true });
}"""


@pytest.fixture(scope="module")
def original():
    return tilewise.Game(answers="original")


def best(game, by="entropy"):
    return [each.word for each in tilewise.suggest(game, by=by, top=8)]


def test_type_click_play_reload_and_go_back(player, original):
    page = player.open(QUICK)
    player.type("raise")
    expect(page.get_by_role("heading", name="How RAISE splits them")).to_be_visible()
    for place in (2, 4, 4):
        player.tile(0, place).click()
    player.settle()
    game = original.after("raise=..y.G")
    assert player.rows() == ["RAISE=..y.G"]
    assert player.candidates() == list(game.candidates)
    assert player.suggestions() == best(game)

    second = best(game)[1]
    page.get_by_role("button", name=f"Show how {second} splits").click()
    player.settle()
    expect(page.locator(".cell")).to_have_count(len(game.split(second)))
    player.click(f"Play {second}")
    player.type("\n")
    rows = player.rows()
    assert rows[1].startswith(second.upper())
    player.reload()
    assert player.rows() == rows
    page.go_back()
    player.settle()
    assert player.rows() == ["RAISE=..y.G"]


def test_the_default_order_and_a_win(player):
    page = player.open("assist?clues=raise=.y.y.+chant=..Gy.")
    game = tilewise.Game(familiar=True).after("raise=.y.y.", "chant=..Gy.")
    assert player.suggestions() == best(game, "best")
    player.type("spawn ggggg")
    expect(page.get_by_role("heading", name="Solved in 3 guesses")).to_be_visible()
    assert "guesses=raise+chant+spawn" in page.locator(".headline a").get_attribute("href")


def test_the_keyboard_alone_is_enough(player, on_small):
    page = player.open(f"assist?{on_small}")
    player.type("raise..y.gcount\n355")
    assert player.rows() == ["RAISE=..y.G", "COUNT=..y.G"]
    page.keyboard.press("Backspace")
    for key in ["Tab", "Space", "ArrowRight", "Space", "Enter", "ArrowRight", "ArrowRight"]:
        page.keyboard.press(key)
    assert player.rows() == ["RAISE=yGy.G"]
    expect(page.get_by_role("button", name="Tile 4: S grey, absent")).to_be_focused()


def test_the_focus_is_not_lost_with_the_button_that_had_it(player, on_small):
    page = player.open(f"assist?clues=raise=..y..+night=.GGGy&{on_small}")
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Make tile").first.press("Enter")
    expect(page.get_by_label("Your guess")).to_be_focused()


def test_any_row_can_be_edited_or_removed(player, on_small):
    page = player.open(f"assist?{on_small}&clues=raise=.y.y.+chant=..Gy.+spawn=GGGGG")
    player.click("Edit row 1")
    player.type("pause\n")
    assert player.rows() == ["PAUSE=.y.y.", "CHANT=..Gy.", "SPAWN=GGGGG"]
    player.click("Remove row 2")
    assert player.rows() == ["PAUSE=.y.y.", "SPAWN=GGGGG"]
    player.click("Start over")
    assert player.rows() == []
    player.type("ra1se\n")
    expect(page.get_by_role("alert")).to_contain_text("ra1se")


def test_pasting_marks_clues_and_share_text(player, on_small):
    player.open(f"assist?{on_small}")
    player.type("raise")
    player.paste("⬛🟨⬛🟨⬛")
    player.paste("chant=00210")
    assert player.rows() == ["RAISE=.y.y.", "CHANT=..Gy."]
    player.click("Start over")
    player.paste("Wordle 1,234 2/6*\n\n⬜🟦⬜🟦⬜\n🟧🟧🟧🟧🟧")
    player.type("raise\nspawn\n")
    assert player.rows() == ["RAISE=.y.y.", "SPAWN=GGGGG"]
    expect(player.page.get_by_role("combobox", name="Mode")).to_have_value("hard")


def test_a_mistyped_tile_is_pointed_out_and_fixed(player, original):
    clues = ["raise=.y.y.", "chant=..Gy.", "snaky=GyGy."]
    fix = tilewise.diagnose(original.after(*clues)).corrections[0]
    page = player.open(f"{QUICK}&clues={'+'.join(clues)}")
    suspect = page.get_by_role("button", name="perhaps mistyped")
    expect(suspect.and_(player.tile(fix.row, fix.tile))).to_have_count(1)
    page.get_by_role("button", name="Make tile").first.click()
    player.settle()
    assert player.rows()[fix.row] == f"{fix.clue.guess.upper()}={fix.clue.marks}"
    assert player.candidates() == list(fix.words)
    expect(suspect).to_have_count(0)


def test_a_played_word_is_offered_the_marks_that_it_can_get(player):
    page = player.open(f"{QUICK}&clues=raise=.y.y.+chant=..Gy.")
    player.click("Play snaky")
    expect(page.locator(".outcomes button")).to_have_count(1)
    player.click("snaky: green yellow green grey grey")
    assert player.candidates() == player.suggestions() == ["spawn"]


def test_it_carries_on_when_the_short_list_runs_out(player):
    page = player.open(f"{QUICK}&clues=crane=.y..y+doser=.GGGy")
    expect(page.get_by_text("Not on the answer list")).to_be_visible()
    assert sorted(player.candidates()) == ["roses", "roset"]
    assert player.suggestions()[0] in ("roses", "roset")
    expect(page.locator(".left").nth(1)).to_have_text("2 left")


def test_a_grey_repeat_is_explained(player, on_small):
    page = player.open(f"assist?{on_small}&clues=eerie=..y.G")
    expect(page.locator("main")).to_contain_text("no further e")
    player.click("Help")
    expect(page.get_by_role("dialog")).to_contain_text("eerie against crane")


def test_lists_mode_and_order_can_be_switched(player):
    player.open("assist?by=entropy&familiar=0&clues=crane=.y...+moist=.y..y")
    player.choose("Words", "Original game")
    player.choose("Mode", "Hard")
    player.choose("Order", "Best worst case")
    game = tilewise.Game(answers="original", guesses="original", mode="hard")
    assert player.suggestions() == best(game.after("crane=.y...", "moist=.y..y"), "worst")
    player.type("cr")
    player.choose("Letters", "4")
    player.type("tale.y.g")
    assert player.rows() == ["TALE=.y.G"]


def test_every_risk_of_losing_is_shown(player, upload):
    file = upload("batch 1000000\ncatch 1000000\nhatch 1\nlatch 1")
    wasted = ["fuzzy=....."] * 4

    def risks(clues):
        page = player.open(f"assist?list=file&file={file}&clues={'+'.join(clues)}")
        heads = page.locator(".suggestions thead th").all_text_contents()
        cells = page.locator(".suggestions tbody tr").first.locator("> *").all_text_contents()
        return dict(zip(heads, cells, strict=True)).get("Risk")

    assert risks(wasted[:2]) is None
    assert risks(wasted) == "<0.1%"
    assert risks([*wasted, "fuzzy=....."]) == "50%"
    entry = player.page.get_by_label("Your guess")
    expect(entry).to_have_attribute("placeholder", "Type guess 6 of 6")
    player.type("hatch")
    expect(player.page.locator(".split header")).to_contain_text(">99% risk")


def test_a_word_that_the_game_would_refuse_is_kept_with_a_warning(player):
    page = player.open(f"{QUICK}&mode=hard&clues=otter=yyy..+float=..yyG")
    expect(page.locator(".message")).to_contain_text("FLOAT is not allowed in hard mode")
    page = player.open(f"{QUICK}&clues=otter=yyy..+taost=GyyGG")
    expect(page.locator(".message")).to_contain_text("TAOST is not in the word list")
    assert player.candidates() == ["toast"]


def test_absurdles_marks_are_filled_in_unless_they_are_given(player, on_small, small_words):
    match = tilewise.Match(tilewise.Game(words=small_words, absurd=True))
    page = player.open(f"assist?absurd=1&{on_small}")
    player.type("might\n")
    marks = match.guess("might").marks
    assert marks != "....."
    assert player.rows() == [f"MIGHT={marks}"]
    player.click("Undo")
    player.type("might.....")
    assert player.rows() == ["MIGHT=....."]
    expect(page.get_by_role("alert")).to_contain_text("Absurdle would answer otherwise")
    player.click("Use its colours")
    assert player.rows() == [f"MIGHT={marks}"]


def test_undo_takes_every_board_back_even_a_solved_one(player, on_small):
    page = player.open(f"assist?{on_small}&by=entropy&boards=4")
    player.type("crane ggggg ..... y.y.. ..g.g")
    player.type("mount\n")
    assert [len(player.rows(board)) for board in range(4)] == [1, 2, 2, 2]
    player.click("Undo")
    expect(page.locator(".caption").first).to_contain_text("solved")
    player.click("Undo")
    expect(page.locator(".caption")).to_contain_text(["30 words"] * 4)


def test_a_stale_reply_never_overwrites_a_newer_one(player, upload, wire):
    file = upload("blink\nbrisk\nradio")  # The page has no reply about these yet.
    page = player.open(f"assist?list=file&file={file}&clues=rheum=.....")
    page.evaluate(NO_ABORTS)
    wire.hold("suggest")
    player.tile(0, 0).click()
    wire.wait_for("suggest")
    expect(page.get_by_role("progressbar").first).to_be_visible()
    wire.pass_new()
    player.tile(0, 0).click()
    player.settle()
    wire.release()
    player.click("Show how radio splits the candidates")
    assert player.suggestions() == ["radio"]
    player.visit("Review")


def test_a_lost_engine_is_reported_and_nothing_is_lost(player, upload, wire):
    file = upload("belie\nbrisk")  # The page has no reply about these yet.
    page = player.open(f"assist?list=file&file={file}")
    wire.fail()
    player.type("raise..y.g")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    wire.mend()
    player.click("Try again")
    assert (player.rows(), player.candidates()) == (["RAISE=..y.G"], ["belie"])
