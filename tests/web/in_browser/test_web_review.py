"""The Review and History views."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web_player import Player

import tilewise

LOST = "batch catch hatch latch match patch"
SHARE = "Wordle 1,500 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
GAMES = f"2026-03-01 eerie batch watch\n1717 * crane slate\n{LOST} =watch\n"
TESTS = Path(__file__).parents[2]
STORED = TESTS / "engine" / "data" / "history-1.txt"


@pytest.fixture
def game(small_words):
    return tilewise.Game(words=small_words)


@pytest.fixture
def screenshot(monkeypatch):
    monkeypatch.syspath_prepend(TESTS / "pictures")
    from drawn_boards import clues_of, draw, installed_fonts, saved

    if not installed_fonts():
        pytest.skip("needs the Liberation or DejaVu fonts")
    return lambda *words, **look: saved(draw(clues_of(*words), installed_fonts()[0], **look), "PNG")


def enter(player, guesses, secret=None):
    player.page.get_by_label("Your guesses").fill(guesses)
    if secret:
        player.page.get_by_label("The secret").fill(secret)
    player.click("Review")


def pick(player, label, files):
    chosen = [
        {"name": name, "mimeType": "image/png" if "png" in name else "text/plain", "buffer": data}
        for name, data in files.items()
    ]
    player.page.locator("label", has_text=label).locator("input").set_input_files(chosen)
    player.settle()


def exported(player):
    with player.page.expect_download() as download:
        player.click("Export")
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_a_review_is_the_librarys(player, on_small, game):
    expected = tilewise.review(game, ["batch", "catch", "watch"])
    page = player.open(f"review?{on_small}")
    enter(player, "Batch, catch watch")
    expect(page.locator(".verdict h2")).to_have_text(expected.summary)
    scores = [str(score) for turn in expected.turns for score in (turn.skill, turn.luck)]
    expect(page.locator(".meter b")).to_have_text(scores)
    expect(page.locator(".lesson")).to_have_text([t.lesson for t in expected.turns if t.lesson])
    assert player.rows(1) == [f"{guess.upper()}={marks}" for guess, marks in expected.bot.clues]


def test_a_lost_games_secret_does_not_reach_the_next_game(player, on_small):
    stats = player.open(f"review?{on_small}").locator(".stats")
    enter(player, LOST, "watch")
    expect(stats).to_contain_text("Lost")
    enter(player, LOST.replace("batch", "crane"))  # A correction is still the same game.
    assert player.state["secret"] == "watch"
    enter(player, "crane slate")
    expect(stats).to_contain_text("2 vs")
    expect(player.page.get_by_label("The secret")).to_have_value("")


def test_an_unfinished_game_is_not_lost(player, on_small):
    page = player.open(f"review?{on_small}&guesses=batch&secret=watch")
    expect(page.locator(".stats")).to_contain_text("Unfinished")
    expect(page.get_by_role("button", name="Save to my history")).to_have_count(0)


def test_share_text_asks_for_the_words_and_holds_for_one_game(player, on_small):
    page = player.open(f"review?{on_small}")
    player.paste(SHARE)
    expect(page.get_by_text("Type the words that you played")).to_be_visible()
    enter(player, "batch watch")
    player.click("Save to my history")
    player.click("your history", "link")
    assert exported(player) == "1500 * batch watch\n"
    player.visit("Review")
    enter(player, "eerie crane slate")
    assert not player.state.keys() & {"starred", "day", "marks"}


def test_an_old_game_can_be_judged_by_its_own_day(player):
    page = player.open("review?puzzle=2026-03-05&guesses=fluke")
    player.click("Judge it as 1 Mar 2026")
    expect(page.locator(".verdict")).to_contain_text("Judged as puzzle 1,716")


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
    assert [row[:5] for row in player.rows()] == ["CRANE", "BATCH", "WATCH"]


def test_a_history_is_imported_charted_kept_and_exported(player, on_small, game, axe):
    expected = tilewise.history(game, GAMES.encode())
    player.use_screen(390)
    page = player.open(f"history?{on_small}")
    pick(player, "Import", {"games.txt": f"{GAMES}oops\n".encode("utf-16")})
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Added 3 games.*Line 4"))
    pick(player, "Import", {"games.txt": GAMES.encode()})
    expect(page.get_by_text("No new game was added")).to_be_visible()
    player.reload()
    figures = ["3", f"4.00 vs {expected.bot_mean:.2f}", str(expected.skill), str(expected.luck)]
    expect(page.locator(".stats dd")).to_have_text(figures)
    expect(page.get_by_role("img", name="You: 3, 2, 7.")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.evaluate(axe)
    assert page.evaluate("axe.run().then(({ violations }) => violations)") == []
    player.click("Remove slate")
    expect(page.locator(".stats dd").first).to_have_text("2")
    player.click("Bring it back")
    assert exported(player) == GAMES
    page.locator(".examples a").first.click()
    expect(page.locator(".verdict")).to_be_visible()


def test_games_stored_by_the_first_release_still_open(player):
    lines = STORED.read_text().partition("\n")[2]
    player.page.evaluate("(text) => localStorage.setItem('tilewise.games', text)", lines)
    expect(player.open("history?list=original").locator(".played li")).to_have_count(3)


def test_many_screenshots_at_once(player, on_small, screenshot):
    page = player.open(f"history?{on_small}")
    pictures = {
        "one.png": screenshot("crane", "slate"),
        "two.png": screenshot("batch", "watch"),
        "again.png": screenshot("crane", "slate"),
        "hidden.png": screenshot("crane", "batch", "match", toast=(1.5, 0.5)),
        "broken.png": b"no picture",
    }
    pick(player, "Screenshots", pictures)
    expect(page.get_by_role("alert")).to_contain_text("Added 2 games. Your history had 1 game")
    expect(page.locator(".problems li")).to_contain_text(["hidden.png", "broken.png"])
    player.click("Check it", "link")
    assert player.state["guesses"] == "crane batch match"


@pytest.mark.parametrize(
    ("error", "message"),
    [("SecurityError", "does not let the page store"), ("QuotaExceededError", "storage is full")],
)
def test_games_that_cannot_be_stored_can_still_be_exported(browser, page_address, error, message):
    player = Player(browser, page_address)
    refusal = f"() => {{ throw new DOMException('', '{error}'); }}"
    player.page.add_init_script(f"Storage.prototype.setItem = {refusal}")
    page = player.open("history?list=original")
    player.paste("raise fluke")
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert exported(player) == "raise fluke\n"
    page.close()


def test_a_wrong_import_is_undone_and_a_double_click_removes_one_game(player, on_small):
    page = player.open(f"history?{on_small}")
    player.paste(GAMES)
    player.drop("words.txt", b"raise plate\nraise grate\n")
    player.click("Undo")
    assert exported(player) == GAMES
    page.get_by_role("button", name="Remove slate").dblclick(delay=100)
    player.settle()
    player.click("Bring it back")
    assert exported(player) == GAMES


def test_share_text_pasted_into_the_history(player, on_small):
    page = player.open(f"history?{on_small}")
    player.paste("Wordle 1,500 2/6*\n⬛🟩🟩🟩🟩 BATCH\n🟩🟩🟩🟩🟩 WATCH")
    assert exported(player) == "1500 * batch watch\n"
    player.paste(SHARE)
    player.click("Check it", "link")
    expect(page.get_by_text("Type the words that you played")).to_be_visible()


def test_review_has_a_paste_button(player, on_small):
    page = player.open(f"review?{on_small}")
    page.evaluate("(text) => navigator.clipboard.writeText(text)", SHARE)
    player.click("Paste")
    expect(page.get_by_text("Type the words that you played")).to_be_visible()
