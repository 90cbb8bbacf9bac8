"""Undo reverses the last action, and each action lands in the game that it was meant for."""

import pytest
from playwright.sync_api import expect

THREE = ["RAISE=..y..", "COUNT=....G", "MIGHT=.GGGG"]
GRID = "⬛⬛🟨⬛⬛\n⬛⬛⬛⬛🟩\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"


@pytest.fixture
def page(player, on_small):
    return player.open(f"assist?clues=raise=..y..+count=....G+might=.GGGG&{on_small}")


def test_undo_reverses_a_removal_a_click_and_a_fresh_start(player, page):
    for slip in (
        page.get_by_label("Remove row 2"),
        player.tile(0, 0),
        page.get_by_text("Start over"),
    ):
        slip.click()
        assert player.rows() != THREE
        player.click("Undo")
        assert player.rows() == THREE


def test_undoing_a_typo_gives_its_colours_to_the_next_word(player, on_small):
    player.open(f"assist?{on_small}")
    player.paste(GRID)
    player.type("raise\ncoumt")
    player.click("Undo")
    player.type("count\nmight\n")
    assert player.rows()[:3] == THREE


def test_a_double_click_acts_once(player, page):
    page.get_by_label("Remove row 2").dblclick()
    player.settle()
    assert player.rows() == [THREE[0], THREE[2]]
    page.locator(".suggestions .word").first.dblclick(delay=100)
    assert len(player.state["clues"].split()) == 3


def test_typing_with_a_tile_in_focus_goes_to_the_guess(player, page):
    player.tile(0, 0).focus()
    player.type("droop\n")
    assert player.rows() == [*THREE, "DROOP=....."]


def test_enter_submits_what_was_clicked_on_the_keys(player, on_small):
    page = player.open(f"play?seed=3&{on_small}")
    page.get_by_label("Dark theme").click()
    for letter in "CRANE":
        page.locator(".key", has_text=letter).click()
    player.type("\n")
    assert player.state["guesses"] == "crane"
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_paste_replaces_the_row_being_edited_and_editing_can_be_cancelled(player, page):
    player.click("Edit row 2")
    player.paste("mount=....G")
    assert player.rows() == [THREE[0], "MOUNT=....G", THREE[2]]
    player.click("Edit row 1")
    player.type("eerie")
    player.click("Cancel")
    assert player.rows()[0] == THREE[0]


def test_a_grid_pasted_over_a_finished_game_starts_another(player, on_small):
    player.open(f"assist?clues=crane=.....+might=GGGGG&{on_small}")
    player.paste(GRID)
    assert "clues" not in player.state
    assert len(player.state["marks"].split()) == 4
    player.click("Bring it back")
    assert player.rows() == ["CRANE=.....", "MIGHT=GGGGG"]


def test_the_paste_button_reads_share_text_with_its_words(player, on_small):
    page = player.open(f"assist?{on_small}")
    text = "[09:30] Sam: Wordle 1,500 2/6\n⬛⬛🟨⬛⬛ >!RAISE!<\n🟩🟩🟩🟩🟩 >!MIGHT!<\nSkill 80/99"
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    player.click("Paste")
    expect(page.get_by_text("Solved in 2 guesses")).to_be_visible()


def test_typing_does_not_overtake_a_slow_paste(player, on_small, wire):
    page = player.open(f"assist?{on_small}")
    wire.hold("read")
    player.paste(GRID, wait=False)
    wire.wait_for("read")
    page.keyboard.type("raise\ncou")
    wire.release()
    player.type("nt\n")
    assert player.rows()[:2] == THREE[:2]


def test_a_slow_guess_lands_in_its_own_game_or_in_none(player, on_small, wire):
    page = player.open(f"play?seed=11&{on_small}")
    wire.hold("play")
    page.keyboard.type("eerie\n")
    player.visit("Review")
    wire.release()
    player.visit("Play")
    assert player.state["guesses"] == "eerie"

    wire.hold("play")
    page.keyboard.type("whelm\nflown\n")
    wire.wait_for("play")
    page.get_by_text("New game").click()
    wire.release()
    player.settle()
    assert player.rows() == []
    assert "guesses" not in player.state


def test_a_search_is_called_off_when_its_view_is_left(player, upload, wire):
    page = player.open("review?puzzle=any")
    wire.hold("explore")
    page.goto(f"{player.address}/#explore?list=file&file={upload('aaaaa')}")
    wire.wait_for("explore")
    player.visit("Review")  # It settles, so nothing waits for the held reply.
    wire.release()
    player.visit("Explore")
    assert len(wire.asked("explore")) == 2


def test_an_error_goes_once_a_retry_succeeds(player, on_small, wire):
    page = player.open(f"play?seed=12&{on_small}")
    wire.fail()
    player.type("eerie\n")
    expect(page.locator(".complaint")).to_contain_text("does not answer")
    wire.mend()
    player.type("\n")
    assert player.state["guesses"] == "eerie"
    expect(page.locator(".complaint, .trouble")).to_have_count(0)


def test_the_board_takes_typing_before_the_engine_answers(player, wire):
    wire.hold()
    page = player.page
    page.goto(f"{player.address}/#assist?length=4&by=entropy")
    wire.wait_for("position")
    page.keyboard.type("tale.y.gso")
    assert player.rows() == ["TALE=.y.G"]
    expect(page.locator(".current")).to_have_text("SO")
    wire.release()
    expect(page.locator(".advice h2")).to_contain_text("words left")


def test_shortcuts_work_wherever_the_focus_is(player, on_small):
    page = player.open(f"assist?clues=raise=..y..&{on_small}")
    player.type("1")
    assert player.state["clues"] == "raise=y.y.."
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("ControlOrMeta+z")
    assert player.state["clues"] == "raise=..y.."
