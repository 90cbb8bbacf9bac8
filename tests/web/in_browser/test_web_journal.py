"""How the browser keeps the journal."""

import json
from pathlib import Path

import pytest
from journal_player import downloaded, erase_journals, fill, journals, kept
from playwright.sync_api import expect
from web_player import Player

import tilewise

DATA = Path(__file__).parents[1] / "data"
RELEASED = json.loads((DATA / "local-storage-1.json").read_text())
PUT = """(journal) => new Promise((done) => {
    indexedDB.open("tilewise.journals").onsuccess = ({ target: { result } }) => {
        const store = result.transaction("journals", "readwrite").objectStore("journals");
        store.put(journal, "").onsuccess = () => done();
        result.close();
    };
}).then(() => document.dispatchEvent(new Event("visibilitychange")))"""
OTHER_TAB = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { write } = await import(new URL("journal/store.js?other", main));
    const { journalName } = await import(new URL("journal/journal.js", main));
    await write(journalName(), ({ lines }) => ({ lines: [...lines, "2026-03-01 irate slate"] }));
}"""
FULL = """() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


def test_games_stored_by_the_first_release_all_open(player):
    page = player.open("history?list=original")
    page.evaluate("(items) => Object.assign(localStorage, items)", RELEASED)
    player.reload()
    assert journals(player) == {
        key[len("tilewise.games.") :]: text.splitlines()
        for key, text in RELEASED.items()
        if "games" in key
    }
    assert not RELEASED.keys() & page.evaluate("Object.keys(localStorage)")
    expect(page.locator(".played li a")).to_have_count(8)
    expect(player.open("history?game=primel").locator(".played li a")).to_have_count(1)


def test_the_stored_samples_of_a_journal_and_a_backup_open(player):
    sample = json.loads((DATA / "indexeddb-1.json").read_text())
    player.open("history?list=original").evaluate(PUT, sample)
    player.click("Bring back")
    player.drop("backup.txt", (DATA / "backup-1.txt").read_bytes())
    assert journals(player) == {
        "": ["2026-02-01 (practice) crane slate", *sample["lines"]],
        "6.x2": ["planet golden =golden,planet"],
        "primel": ["10007 25693"],
    }


def test_two_tabs_that_add_at_once_lose_nothing(player, on_small, wire):
    page = player.open(f"history?{on_small}")
    wire.hold("unseen")
    player.paste("2026-03-01 crane slate", wait=False)
    wire.wait_for("unseen")
    page.get_by_role("button", name="Type").click()
    fill(player, "half typed")
    page.evaluate(OTHER_TAB)  # A second copy of the store, with a connection of its own.
    wire.release()
    assert kept(player) == ["2026-03-01 irate slate", "2026-03-01 (practice) crane slate"]
    expect(page.get_by_label("Your guesses")).to_have_value("half typed")
    player.click("Cancel")


def test_a_correction_being_typed_outlasts_other_tabs_and_views(player, on_small):
    page = player.open(f"history?{on_small}")
    player.paste("batch watch")
    player.click("Correct watch")
    fill(player, "half typed")
    page.evaluate(OTHER_TAB)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # Back from that tab.
    expect(page.locator(".played li")).to_have_count(2)
    player.visit("Review")
    fill(player, "other words")
    player.visit("History")
    expect(page.get_by_label("Your guesses")).to_have_value("half typed")
    player.click("Cancel")
    player.visit("Review")
    expect(page.get_by_label("Your guesses")).to_have_value("other words")


def test_what_is_being_typed_outlasts_a_reload(player, on_small):
    page = player.open(f"history?{on_small}")
    player.click("Type")
    fill(player, "half typed")
    page.get_by_label("Hard mode").first.check()
    player.reload()
    expect(page.get_by_label("Your guesses")).to_have_value("half typed")
    expect(page.locator("form [name=hard]")).to_be_checked()
    player.click("Cancel")
    player.reload()
    expect(page.get_by_label("Your guesses")).to_have_count(0)


def test_a_typed_word_off_the_list_is_asked_about(player, on_small):
    page = player.open(f"history?{on_small}")
    player.click("Type")
    fill(player, "crnae slate")
    player.click("Add")
    expect(page.get_by_role("alert")).to_contain_text("crnae", ignore_case=True)
    assert kept(player) == []
    player.click("Keep it as typed")
    assert kept(player) == ["crnae slate"]


def test_undo_takes_a_slip_on_solved_out_of_the_journal(player, on_small):
    player.open(f"assist?{on_small}&puzzle=today")
    player.type("crane")
    player.click("Solved")
    assert len(kept(player)) == 1
    player.click("Undo")
    assert (kept(player), player.state["clues"]) == ([], "crane=?")


@pytest.mark.parametrize("granted", [True, False])
def test_a_browser_that_will_not_promise_is_said_to_once(player, on_small, granted):
    page = player.open(f"history?{on_small}")
    answer = "(granted) => void (navigator.storage.persist = async () => granted)"
    page.evaluate(answer, granted)
    player.paste("crane slate")
    expect(page.get_by_text("may erase them")).to_have_count(0 if granted else 1)
    if not granted:
        assert downloaded(player, "Back up").endswith("\ncrane slate\n")
        player.reload()
        page.evaluate(answer, granted)
        player.paste("irate slate")
        expect(page.get_by_text("may erase them")).to_have_count(0)


def test_all_journals_are_carried_to_an_app_that_starts_empty(player, on_small):
    player.open("history?game=primel")
    player.paste("10007 25693")
    player.open(f"history?{on_small}")
    player.paste("2026-03-01 * crane slate\n2026-03-01 irate slate")
    before = journals(player)
    player.click("Copy for the app")
    erase_journals(player)
    player.open("history?list=original")
    assert journals(player) == {}
    player.click("Paste")
    expect(player.page.get_by_text("Added 3 games from the backup")).to_be_visible()
    assert journals(player) == before
    player.click("Paste")
    expect(player.page.get_by_text("Added 0 games from the backup")).to_be_visible()


def test_a_backup_carries_what_was_practised(player, on_small):
    player.open(f"history?{on_small}")
    player.paste("batch catch hatch latch match patch =watch")
    for button in ("Practise your mistakes", "Solution", "Back to History"):
        player.click(button)
    backup = downloaded(player, "Back up")
    assert backup.count("\n# practised ") == 1
    erase_journals(player)
    player.drop("backup.txt", backup.encode())
    assert downloaded(player, "Back up") == backup


def test_games_that_do_not_fit_can_be_backed_up_and_are_stored_later(player, on_small):
    page = player.open(f"history?{on_small}")
    page.evaluate(FULL)
    player.paste("crane slate")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert downloaded(player, "Back up").endswith("\ncrane slate\n")
    page.evaluate("makeRoom()")
    player.paste("irate slate")
    player.reload()
    assert kept(player) == ["crane slate", "irate slate"]


def test_where_indexeddb_is_forbidden_the_old_copy_stays(browser, page_address):
    player = Player(browser, page_address)
    player.page.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
        "localStorage.setItem('tilewise.games', 'fluke\\n')"
    )
    page = player.open("history?list=original")
    expect(page.get_by_role("alert")).to_contain_text("does not let the page store")
    assert kept(player) == ["fluke"]
    assert page.evaluate("localStorage['tilewise.games']") == "fluke\n"
    page.close()


def finish(player, *guesses):
    """Paste a game into Assist."""
    player.paste("\n".join(f"{guess} {tilewise.score(guess, guesses[-1])}" for guess in guesses))


def test_a_finished_daily_game_is_kept_from_assist_and_a_second_is_asked_about(player, on_small):
    page = player.open(f"assist?{on_small}&puzzle=2026-03-01")
    page.evaluate("localStorage['tilewise.warned'] = true")
    finish(player, "crane", "slate")
    assert kept(player) == ["2026-03-01 crane slate"]
    player.click("Don't keep it")
    player.reload()
    assert kept(player) == []
    player.click("Keep in my journal")
    player.click("Start over")
    finish(player, "irate", "slate")
    assert kept(player) == ["2026-03-01 crane slate"]
    player.click("Replace it")
    assert kept(player) == ["2026-03-01 irate slate"]


def test_a_win_that_is_coloured_away_is_not_kept_and_nor_is_a_friends_link(player, on_small):
    player.open(f"assist?{on_small}&puzzle=2026-03-01&clues=watch=GGGGG")
    assert kept(player) == []
    player.click("Start over")
    finish(player, "batch")
    assert kept(player) == ["2026-03-01 batch"]
    player.tile(0, 0).click()
    assert kept(player) == []


def test_a_win_that_is_crossed_out_leaves_the_journal(player, on_small):
    page = player.open(f"assist?{on_small}&puzzle=2026-03-01")
    finish(player, "crane", "slate")
    player.click("Remove row 2")
    assert kept(player) == []
    expect(page.get_by_text("taken out of your journal")).to_be_visible()
    player.click("Undo")
    assert kept(player) == ["2026-03-01 crane slate"]


def test_the_journal_fills_gaps_in_the_past_answers(player, wire):
    player.open("history")
    player.paste("2030-01-01 fjord\n2030-01-02 (practice) stare mount\n2030-01-03 stare fluke")
    player.open("assist?puzzle=2030-01-03&clues=fluke=GGGGx")
    assert wire.asked("position")[-1]["game"]["played"] == [[3118, "fjord"]]
