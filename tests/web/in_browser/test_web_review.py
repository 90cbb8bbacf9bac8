"""The Review view."""

from journal_player import fill, fits_a_phone, kept
from playwright.sync_api import expect

import tilewise

LOST = "crane light might night right sight"
SHARE = "Wordle 1,500 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"


def enter(player, guesses, secret=None):
    fill(player, guesses, secret)
    player.click("Review")


def test_a_review_is_the_librarys_with_the_rest_one_tap_away(player, on_small, small_words):
    game = tilewise.Game(words=small_words, familiar=True)
    expected = tilewise.review(game, ["batch", "catch", "watch"])
    page = player.open(f"review?{on_small}")
    enter(player, "Batch, catch watch")
    expect(page.locator(".verdict h2")).to_contain_text(expected.verdict)
    expect(page.locator(".verdict .lesson")).to_contain_text(expected.summary)
    scores = [
        str(score) for each in (*expected.turns, expected) for score in (each.skill, each.luck)
    ]
    expect(page.locator(".skill, .luck")).to_have_text(scores)
    expect(page.locator(".turns")).to_be_hidden()
    page.get_by_text("Turn by turn").click()
    expect(page.locator(".turn")).to_contain_text([turn.comment for turn in expected.turns])
    assert player.rows() == [f"{guess.upper()}={marks}" for guess, marks in expected.bot.clues]
    player.click("Share")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert str(expected.skill) in shared
    assert "atch" not in shared.lower()


def test_a_lost_games_review_fits_a_phone(player, on_small, axe):
    player.use_screen(360, height=640)
    page = player.open(f"review?{on_small}&guesses={LOST}&secret=tight")
    expect(page.locator(".verdict")).to_be_in_viewport(ratio=0.95)
    fits_a_phone(page, axe)


def test_several_boards_are_reviewed_and_kept(player, on_small, axe):
    player.use_screen(360, height=640)
    page = player.open(f"review?{on_small}&boards=2")
    enter(player, "crane watch tight", "tight watch")
    expect(page.locator(".scores .pips")).to_have_count(6)
    fits_a_phone(page, axe)
    player.click("Keep in my journal")
    assert kept(player) == ["crane watch tight =tight,watch"]
    player.click("your journal", "link")
    expect(page.locator(".played li")).to_contain_text("TIGHT, WATCH 3 guesses")


def test_the_secret_stays_until_a_new_game(player, on_small):
    page = player.open(f"review?{on_small}")
    enter(player, LOST.removesuffix(" sight"), "tight")
    expect(page.locator(".verdict h2")).to_contain_text("unfinished")
    expect(page.get_by_role("button", name="Keep")).to_have_count(0)
    player.click("Edit")
    enter(player, LOST)
    player.click("Keep in my journal")
    assert kept(player) == [f"{LOST} =tight"]
    player.click("New game")
    expect(page.get_by_label("The secret")).to_have_value("")


def test_share_text_asks_for_the_words_and_holds_for_one_game(player, on_small):
    page = player.open(f"review?{on_small}")
    page.evaluate("(text) => navigator.clipboard.writeText(text)", SHARE)
    player.click("Paste")
    expect(page.get_by_text("Type the words that you played")).to_be_visible()
    enter(player, "batch watch")
    player.click("Keep in my journal")
    assert kept(player) == ["1500 * batch watch"]
    player.click("New game")
    assert not player.state.keys() & {"starred", "day", "marks", "kept"}


def test_share_text_completes_its_own_game_and_offers_another_back(player, on_small):
    player.open(f"review?{on_small}&guesses=batch+watch")
    player.paste(SHARE)
    assert (player.state["guesses"], player.state["day"]) == ("batch watch", "1500")
    player.open(f"review?{on_small}&guesses=crane+watch")
    player.paste(SHARE)
    assert "guesses" not in player.state
    player.click("Bring it back")
    assert player.state["guesses"] == "crane watch"


def test_a_mistyped_word_is_pointed_out(player, on_small):
    page = player.open(f"review?{on_small}&guesses=crane+btach+watch")
    expect(page.get_by_role("alert")).to_contain_text("Row 2")


def test_an_old_screenshot_is_kept_under_its_own_day(player, screenshot):
    page = player.open("review")
    player.drop("old.png", screenshot("stare", "fluke"))
    expect(page.get_by_text("FLUKE was the answer on 1 Mar 2026")).to_be_visible()
    player.click("Keep under that day")
    assert kept(player) == ["2026-03-01 stare fluke"]
    expect(page.locator(".more")).to_contain_text("Judged as puzzle 1,716")
    player.click("Today")  # It begins today's game, and gives the old one no other day.
    assert "guesses" not in player.state


def test_a_days_second_game_is_a_correction_or_practice(player, on_small):
    for guesses, answer in [
        ("crane slate", "Keep under 1 Mar 2026"),
        ("irate slate", "Replace it"),
        ("plate slate", "Keep as practice"),
    ]:
        player.open(f"review?{on_small}&day=2026-03-01&guesses={guesses}")
        player.click(answer)
    assert kept(player) == ["2026-03-01 irate slate", "2026-03-01 (practice) plate slate"]


def test_a_game_from_play_is_practice(player):
    page = player.open("review?puzzle=today&guesses=slate&practice=1")
    expect(page.locator(".lists")).to_have_text("A practice game")
    player.click("Keep as practice")
    assert kept(player) == [f"{player.state['puzzle']} (practice) slate"]


def test_a_kept_game_is_corrected_from_its_review(player, on_small):
    page = player.open(f"history?{on_small}")
    player.paste("crane slate")
    page.locator(".played a").click()
    player.click("Edit")
    enter(player, "crate slate")
    player.click("Correct the kept game")
    assert kept(player) == ["crate slate"]


def test_settings_chosen_in_review_stay_there(player, on_small):
    player.open(f"assist?{on_small}&boards=4")
    before = player.state
    player.open(f"review?{on_small}&guesses=batch+watch")
    player.choose("Mode", "Hard")
    assert player.state["mode"] == "hard"
    player.visit("Assist")
    assert player.state == before


def test_a_screenshot_is_reviewed_with_its_doubts_ringed(player, on_small, screenshot):
    page = player.open(f"review?{on_small}")
    player.drop("game.png", screenshot("crane", "batch", "watch", toast=(1.5, 0.5)))
    expect(page.locator(".given .suspect").first).to_be_visible()
    player.click("They are right")
    expect(page.locator(".scores .tiles")).to_have_text(["CRANE", "BATCH", "WATCH"])
