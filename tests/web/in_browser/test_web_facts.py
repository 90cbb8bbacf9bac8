"""What the player entered is a fact, and anything that replaces it says so."""

import datetime
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tilewise._web

QUICK = "assist?by=entropy"
MISSES = "crane=.....+light=.GGGG+might=.GGGG+fight=.GGGG+sight=.GGGG+eight=.GGGG"
SHARE_NOTHING = """async () => {
    const main = document.querySelector("script[type=module]").src;
    (await import(new URL("intake.js", main))).receiveShare({ text: "", files: [] });
}"""


def test_a_row_keeps_the_colours_that_it_was_accepted_with(player):
    player.open(QUICK)
    player.type("admit\nloner.g.ggpower\n")
    player.click("Remove row 2")
    assert player.rows() == ["ADMIT=.....", "POWER=.G.GG"]
    player.open(f"{QUICK}&clues=admit+loner=xGxGG+power")  # As released pages wrote it.
    player.click("Remove row 2")
    assert player.rows() == ["ADMIT=.....", "POWER=.G.GG"]


@pytest.mark.parametrize(
    ("stored", "rows"),
    [
        (
            '{"day":"2026-03-01","states":[{"by":"worst","clues":"loner=.G.GG power"}]}',
            ["LONER=.G.GG", "POWER=.G.GG"],
        ),
        (
            '{"day":"2026-03-01","played":"2026-03-01","states":[{"language":"es",'
            '"refused":"comto","like":"c....","clues":"casas=G.... cerdo=?"}]}',
            ["CASAS=G...."],
        ),
    ],
    ids=["with bare words", "with a word that waits"],
)
def test_stored_games_open_whole(player, stored, rows):
    player.page.evaluate("(text) => sessionStorage.setItem('tilewise.assist', text)", stored)
    player.reload()
    player.visit("Assist")
    assert player.rows() == rows
    expect(player.page.locator(".remove")).to_have_count(2)


def test_a_bookmark_resumes_todays_game_and_a_link_puts_it_aside(player):
    page = player.open("assist")
    player.type("raise.y.y.")
    page.evaluate("sessionStorage.clear()")  # As in a new tab.
    page.goto("about:blank")
    player.open("assist")
    assert player.rows() == ["RAISE=.y.y."]
    player.open(f"{QUICK}&clues=crane=.....")
    expect(page.locator(".banner")).to_contain_text("put aside")
    player.open("assist")
    assert player.rows() == ["RAISE=.y.y."]


@pytest.mark.parametrize("first_row", ["⬛⬛🟨⬛⬛", "⬛🟨⬛🟨⬛"])
def test_another_days_share_text_recolours_nothing(player, first_row):
    page = player.open(f"{QUICK}&puzzle=today&clues=raise=.y.y.")
    state = player.state
    yesterday = (datetime.date.today() - datetime.date(2021, 6, 20)).days
    player.paste(f"Wordle {yesterday:,} 2/6\n\n{first_row}\n🟩🟩🟩🟩🟩")
    expect(page.locator(".banner")).to_contain_text(f"puzzle No. {yesterday:,}")
    assert "clues" not in player.state
    player.click("Bring it back")
    assert player.state == state


def test_six_misses_are_a_loss(player, on_small):
    page = player.open(f"assist?{on_small}&clues={MISSES}")
    expect(page.locator(".headline")).to_contain_text("Out of guesses")
    expect(page.locator("main")).not_to_contain_text("to win")
    page.locator(".best").click()
    player.click("The answer")
    expect(page.locator(".headline")).to_contain_text("Out of guessesIt was TIGHT.")
    href = page.locator(".headline a").get_attribute("href")
    assert "sight+eight&secret=tight" in href


def test_an_advised_word_waits_for_its_colours(player, on_small):
    page = player.open(f"assist?{on_small}")
    word = page.locator(".best .tiles").text_content()
    page.locator(".best").click()
    player.reload()
    assert player.rows() == []
    expect(page.locator(".board .tiles").first).to_have_text(word)
    expect(page.locator(".best, .suggestions")).to_have_count(0)
    player.click("All grey")
    assert player.rows() == [f"{word}=....."]


def test_any_colour_is_one_tap_and_known_ones_are_none(player):
    player.open(QUICK)
    player.type("raise")
    player.tile(0, 2).click()
    player.click("Turn tile 5 green")
    player.type("guide\n")
    player.type("twice")
    player.click("Solved")
    assert player.rows() == ["RAISE=..y.G", "GUIDE=..y.G", "TWICE=GGGGG"]


def test_each_tile_on_offer_is_ringed(player):
    page = player.open(f"{QUICK}&clues=crane=.....+moist=y..y.+bulky=yyy..")
    labels = page.locator(".fix b").all_text_contents()
    offered = {re.search(r"tile (\d).* row (\d)", label).groups() for label in labels}
    ringed = {tile.get_attribute("data-at") for tile in page.locator(".suspect").all()}
    assert len(offered) == 3
    assert ringed == {f"{int(row) - 1} 0 {int(tile) - 1}" for tile, row in offered}


def test_words_typed_without_enter_are_all_kept(player, on_small):
    page = player.open(f"assist?{on_small}")
    player.paste("⬛⬛⬛⬛⬛\n🟨🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    player.type("cranemoist")
    assert player.state["clues"] == "crane=..... moist=yy..G"
    player.click("Start over")
    player.type("crane")
    page.locator(".key", has_text="B").click()  # On the page's own keys, b is never a colour.
    player.type("limps")
    assert player.state["clues"] == "crane=? blimp=?"


def test_a_finished_daily_game_is_kept_but_not_a_passing_win(player):
    page = player.open("assist?puzzle=2026-03-01&by=entropy")
    player.type("flume ggg.g")
    player.tile(0, 3).click(click_count=3, delay=50)  # Yellow, green and grey again.
    player.type("fluke ggggg")
    player.unfold_settings()
    page.get_by_label("Day", exact=True).fill("2026-03-02")  # It is not kept a second time.
    player.click("Today")
    assert player.rows() == []
    player.visit("History")
    expect(page.locator(".played li")).to_have_count(1)
    expect(page.locator(".played li")).to_contain_text("fluke", ignore_case=True)


def test_a_mode_that_the_guesses_break_is_refused(player, on_small):
    page = player.open(f"play?seed=3&guesses=crane+might+flown+batch&{on_small}")
    state, rows = player.state, player.rows()
    player.choose("Mode", "Hard")
    expect(page.get_by_role("alert")).to_contain_text("not allowed in hard mode")
    assert (player.state, player.rows()) == (state, rows)


@pytest.mark.parametrize("game", ["assist?clues=crane=.....", "play?seed=3&guesses=crane"])
def test_any_setting_that_leaves_no_game_is_refused(player, on_small, game):
    page = player.open(f"{game}&{on_small}")
    state, rows = player.state, player.rows()
    player.choose("Letters", "9")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was changed")
    assert (player.state, player.rows()) == (state, rows)


def test_a_game_of_play_is_reviewed_as_practice(player):
    page = player.open("play?seed=7&guesses=focus")
    assert "practice=1" in page.locator(".result a").get_attribute("href")


@pytest.mark.parametrize("view", ["assist", "explore"])
def test_a_dropped_file_asks_before_it_becomes_the_word_list(player, on_small, view):
    page = player.open(f"{view}?{on_small}")
    state = player.state
    player.drop("budget.txt", b"water\npower\n")
    expect(page.locator(".banner")).to_contain_text("Use budget.txt as the word list?")
    player.click("Dismiss")
    assert player.state == state


def test_the_logo_loads_and_an_empty_share_is_explained(player, on_small):
    page = player.open(f"assist?{on_small}")
    assert page.locator(".brand img").evaluate("(logo) => logo.decode().then(() => logo.width)")
    page.evaluate(SHARE_NOTHING)
    expect(page.locator(".banner")).to_contain_text("arrived empty")


def test_the_styles_suit_safari_16():
    static = Path(tilewise._web.__file__).with_name("static")
    styles = "".join(sheet.read_text("utf-8") for sheet in static.glob("css/*.css"))
    assert "light-dark(" not in styles
    assert styles.count(" user-select") == styles.count("-webkit-user-select") > 0


def test_no_notation_shows_and_nerdle_has_equations(player):
    page = player.open(f"{QUICK}&clues=eerie=.y...")
    expect(page.locator(".headline")).to_contain_text("EERIE: a yellow")
    player.open(f"{QUICK}&clues=moist=y....")
    player.type("slate")
    expect(page.locator(".split")).to_contain_text("by MOIST: it would have given ⬜⬜⬜🟨🟨")
    assert not re.search(r"=[.yG]|nyt|weighted", page.locator("main").inner_text())
    player.open("assist?game=mini-nerdle&by=entropy&clues=1%2B1=22=.y..y.")
    expect(page.locator(".message")).to_contain_text("equation list")
    assert not re.search(r"\bwords?\b", page.locator(".assist").inner_text(), re.IGNORECASE)


def test_the_row_after_the_last_guess_is_the_answer(player, on_small):
    page = player.open(f"assist?{on_small}&clues={MISSES}")
    player.type("tight\n")
    expect(page.get_by_text("It was TIGHT.")).to_be_visible()


def test_a_typed_word_outlasts_a_setting_and_a_reload(player, on_small):
    page = player.open(f"assist?{on_small}")
    player.type("crane")
    player.choose("Mode", "Hard")
    player.reload()
    expect(page.get_by_label("Your guess")).to_have_value("crane")
