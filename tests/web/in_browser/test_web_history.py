"""The History view, with Practice and the group chat."""

import re

from journal_player import downloaded, fill, fits_a_phone, kept, pick
from playwright.sync_api import expect

import tilewise

LOST = "batch catch hatch latch match patch"
GAMES = ["2026-03-01 eerie batch watch", "1717 * crane slate", f"{LOST} =watch"]
TEXT = "".join(f"{line}\n" for line in GAMES)
NEXT_WEEK = """() => {
    const Real = Date;
    window.restoreDate = () => void (window.Date = Real);
    window.Date = class extends Real {
        constructor(time = Real.now() + 7 * 86_400_000) { super(time); }
    };
}"""


def test_a_history_is_imported_drawn_kept_and_exported(player, on_small, small_words, axe):
    expected = tilewise.history(tilewise.Game(words=small_words, familiar=True), TEXT.encode())
    player.use_screen(360, height=640)
    page = player.open(f"history?{on_small}")
    pick(player, "Import", {"games.txt": f"{TEXT}oops\n".encode("utf-16")})
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Added 3 games.*Line 4"))
    player.reload()
    expect(page.locator(".verdict h2")).to_have_text(expected.improving)
    expect(page.locator(".stats dd")).to_have_text([str(expected.skill), str(expected.luck)])
    fits_a_phone(page, axe)
    assert downloaded(player, "Export") == TEXT
    page.locator(".examples a").first.click()
    expect(page.get_by_text("Kept in your journal")).to_be_visible()


def test_two_exports_joined_give_each_game_once_and_an_import_is_undone(player, on_small):
    player.open(f"history?{on_small}")
    pick(player, "Import", {"games.txt": 2 * TEXT.encode()})
    assert kept(player) == GAMES
    player.drop("more.txt", b"raise plate\nraise grate\n")
    assert len(kept(player)) == 5
    player.click("Undo")
    assert kept(player) == GAMES


def test_a_date_and_a_letter_are_corrected_in_place(player, on_small):
    page = player.open(f"history?{on_small}")
    player.paste(TEXT)
    page.get_by_role("button", name="Correct watch").last.click()
    fill(player, "eerie atch watch", day="2026-02-01")
    player.click("Save")
    expect(page.locator(".complaint")).to_contain_text("4 letters")
    fill(player, "eerie match watch")
    player.click("Save")
    assert kept(player) == ["2026-02-01 eerie match watch", *GAMES[1:]]


def test_a_game_on_a_wrong_day_counts_once_its_day_is_right(player):
    player.open("history")
    player.paste("2026-03-02 fluke")
    assert kept(player) == ["2026-03-02 (practice) fluke"]
    player.click("Correct fluke")
    fill(player, day="2026-03-01")
    player.click("Save")
    assert kept(player) == ["2026-03-01 fluke"]


def test_games_kept_in_another_journal_are_one_tap_away(player):
    player.open("assist?game=primel&puzzle=today&by=entropy")
    player.type("10007")
    player.click("Solved")
    page = player.open("history")
    player.click("Primel (1)")
    expect(page.locator(".played li")).to_contain_text("10007 1 guess")


def test_a_typed_game_can_be_lost(player, on_small):
    page = player.open(f"history?{on_small}")
    player.click("Type")
    fill(player, LOST, "watch")
    player.click("Add")
    expect(page.locator(".played li")).to_contain_text("WATCH Lost")


def test_every_removal_can_be_undone_after_a_reload(player, on_small):
    page = player.open(f"history?{on_small}")
    player.paste(TEXT)
    page.get_by_role("button", name="Remove slate").dblclick(delay=50)
    player.settle()
    page.get_by_role("button", name="Remove watch").last.click()
    assert kept(player) == GAMES[2:]
    player.reload()
    for _ in range(2):
        page.get_by_role("button", name="Bring back").first.click()
        player.settle()
    assert kept(player) == GAMES
    expect(page.locator(".removed")).to_have_count(0)


def test_screenshots_go_by_their_days_in_whatever_order_they_are_picked(player, screenshot):
    page = player.open("history")
    pictures = {
        "new.png": screenshot("stare", "fluke"),
        "old.png": screenshot("stare", "mount"),
        "again.png": screenshot("stare", "fluke"),
        "hidden.png": screenshot("crane", "batch", "match", toast=(1.5, 0.5)),
        "broken.png": b"no picture",
    }
    pick(player, "Screenshots", pictures)
    expect(page.get_by_role("alert")).to_contain_text("Added 2 games. Your journal had 1 game")
    expect(page.locator(".problems li")).to_contain_text(["hidden.png", "broken.png"])
    assert "guesses=crane+batch+match" in page.get_by_text("Check it").get_attribute("href")
    assert kept(player) == ["stare mount", "stare fluke"]
    player.click("Give them those days")
    assert kept(player) == ["2022-01-27 stare mount", "2026-03-01 stare fluke"]


def test_share_text_pasted_into_the_history(player, on_small):
    page = player.open(f"history?{on_small}")
    player.paste("Wordle 1,500 2/6*\n⬛🟩🟩🟩🟩 BATCH\n🟩🟩🟩🟩🟩 WATCH")
    assert kept(player) == ["1500 * batch watch"]
    player.paste("Wordle 1,501 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩")
    player.click("Check it", "link")
    expect(page.get_by_text("Type the words that you played")).to_be_visible()


def test_practice_sets_a_costly_position_and_brings_a_miss_back(player, on_small, axe):
    player.use_screen(360, height=640)
    page = player.open(f"history?{on_small}")
    player.paste(f"{LOST} =watch")
    player.click("Practise your mistakes")
    assert "WATCH" not in page.locator(".practice").inner_text().upper()
    rows, comment = player.rows(), page.locator(".comment")
    player.click("Hint")
    expect(page.locator(".lesson")).not_to_be_empty()
    page.get_by_label("Your guess").fill("batch")
    player.click("Try")
    expect(comment).not_to_be_empty()
    fits_a_phone(page, axe)
    player.click("Solution")
    best = re.search(r"[A-Z]{5}", comment.inner_text())[0]
    player.click("Next")
    assert player.rows() != rows
    player.click("Back to History")

    page.evaluate(NEXT_WEEK)
    player.click("Practise your mistakes")
    assert player.rows() == rows
    page.get_by_label("Your guess").fill(best)
    player.click("Try")
    expect(page.locator(".accepted")).to_be_visible()
    page.evaluate("restoreDate()")


def test_a_group_chat_gives_a_table_and_names_stay_text(player, on_small, axe):
    miss, win = "⬛🟨⬛⬛⬛\n", "🟩🟩🟩🟩🟩\n"
    chat = "".join(
        f"01/03/2026, 09:00 - {name}: Wordle 1,716 {score}/6\n\n{miss * (score - 1)}{win}"
        for name, score in [("<b>Bo</b>", 4), ("Ann", 2)]
    )
    player.use_screen(360, height=640)
    page = player.open(f"history?{on_small}")
    pick(player, "Import", {"chat.txt": chat.encode()})
    expect(page.locator(".chat tbody th")).to_have_text(["Ann", "<b>Bo</b>"])
    expect(page.locator(".weeks li")).to_contain_text("Ann")
    fits_a_phone(page, axe)
    player.back()
    expect(page.get_by_text("Are you improving?")).to_be_visible()
    assert kept(player) == []
