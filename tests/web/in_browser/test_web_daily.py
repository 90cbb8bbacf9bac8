"""The daily puzzle, familiar words, hints, and what released versions left behind."""

import datetime
import hashlib

from playwright.sync_api import expect
from web_player import Player

import tilewise

CLUES = ["raise=.y.y.", "chant=..Gy."]
LATE = f"clues={'+'.join(CLUES)}"
PAST = {"name": "past.txt", "mimeType": "text/plain", "buffer": b"2021-06-20 spawn\n"}
SECRET_OF_SEED_7 = "focus"  # As release 1.0.0 draws it.
# What release 1.0.0 kept.
RELEASED_STORAGE = """async ([id, bytes]) => {
    localStorage.setItem("preferences", '{"dark":true,"contrast":true}');
    const opening = indexedDB.open("tilewise");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("files", "readwrite");
    writing.objectStore("files").put(new Uint8Array(bytes).buffer, id);
    await new Promise((resolve) => (writing.oncomplete = resolve));
    opening.result.close();
}"""


def test_an_address_with_no_state_is_todays_puzzle(player):
    today = datetime.date.today().isoformat()
    page = player.open("assist")
    expect(page.locator(".lists")).to_contain_text("Today's puzzle")
    best = tilewise.suggest(tilewise.Game(puzzle=today, familiar=True), top=1)[0].word
    expect(page.locator(".best .tiles")).to_have_text(best.upper())
    assert page.url.endswith("#assist")  # So a bookmark means today on every day.
    player.paste("\n".join(CLUES))
    assert player.state["puzzle"] == today

    page.goto("about:blank")
    page.goto(f"{player.address}/")  # As the installed app opens.
    player.settle()
    assert player.rows() == [clue.upper().replace("Y", "y") for clue in CLUES]


def test_a_game_keeps_its_day_overnight_and_the_next_is_todays(player):
    kept = {"day": "2026-03-01", "states": [{"puzzle": "2026-03-01", "clues": " ".join(CLUES)}]}
    page = player.page
    page.evaluate("(kept) => sessionStorage.setItem('tilewise.assist', JSON.stringify(kept))", kept)
    player.reload()
    player.visit("Assist")
    expect(page.locator(".lists")).to_contain_text("1 Mar 2026")
    assert len(player.rows()) == 2
    player.click("Start over")
    expect(page.locator(".lists")).to_contain_text("Today's puzzle")


def test_a_chosen_day_and_a_file_of_past_answers(player):
    page = player.open(f"assist?puzzle=today&{LATE}")
    player.unfold_settings()
    page.get_by_label("Day", exact=True).fill("2021-07-01")
    expect(page.locator(".lists")).to_contain_text("1 Jul 2021 · No. 12")
    page.get_by_label("Past answers").set_input_files(PAST)
    expect(page.locator(".chip", has_text="spawn")).to_contain_text("used 20 Jun 2021")


def test_the_age_of_the_history_is_told(player, ask):
    note = ask("position", game={"puzzle": "2030-01-01"}, top=0)["day"]["note"]
    page = player.open(f"assist?puzzle=2030-01-01&{LATE}")
    expect(page.locator(".footnotes")).to_contain_text(note, ignore_case=True)


def test_released_addresses_keep_their_weights_and_secrets(player):
    page = player.open(f"assist?{LATE}")
    assert player.candidates() == list(tilewise.Game().after(*CLUES).candidates)
    assert "puzzle" not in player.state
    player.open(f"play?seed=7&guesses={SECRET_OF_SEED_7}")
    expect(page.locator(".result")).to_contain_text("Solved in 1 guess")


def test_released_word_files_and_preferences_still_open(player):
    content = b"older\nfiles\nstill\n"
    file = hashlib.sha256(content).hexdigest()[:32]
    player.page.evaluate(RELEASED_STORAGE, [file, list(content)])
    player.reload()
    page = player.open(f"assist?list=file&file={file}&name=old.txt")
    assert sorted(player.candidates()) == ["files", "older", "still"]
    expect(page.locator("html[data-theme=dark][data-contrast]")).to_have_count(1)


def test_familiar_words_are_on_until_switched_off(player):
    clues = ["adieu=.....", "golly=.y..."]
    player.open(f"assist?clues={clues[0]}+{clues[1]}")
    for familiar in (True, False):
        game = tilewise.Game(familiar=familiar).after(*clues)
        assert player.suggestions() == [each.word for each in tilewise.suggest(game, top=8)]
        if familiar:
            player.unfold_settings()
            player.click("Everyday words", "switch")


def test_the_engines_notes_are_shown(player, ask):
    clues = ["adieu=.....", "golly=.y..."]
    notes = ask("notes", game={"familiar": True}, clues=clues, top=8)["notes"]
    page = player.open(f"assist?clues={'+'.join(clues)}")
    assert notes
    expect(page.locator(".footnotes p")).to_contain_text(notes, ignore_case=True)


def test_with_no_spoilers_a_word_comes_last(player, on_small):
    page = player.open(f"assist?clues=raise=..y..&{on_small}")
    words = player.candidates()
    player.click("No spoilers", "switch")
    player.click("Hint")
    steps = 1
    while not page.locator(".hints .word").count():
        shown = page.locator("main").text_content().lower()
        assert [word for word in words if word in shown] == []
        player.click("Another hint")
        steps += 1
    assert steps >= 3
    word = page.locator(".hints .word").inner_text()
    page.locator(".hints .word").click()
    expect(page.locator(".line .tiles").nth(1)).to_have_text(word)


def test_a_challenge_keeps_its_secret_whatever_the_past_answers(player):
    page = player.open("play?puzzle=2026-03-01&seed=7")
    player.unfold_settings()
    page.get_by_label("Past answers").set_input_files(PAST)
    expect(page.get_by_role("button", name="Stop using")).to_be_visible()
    player.click("Challenge a friend")
    link = page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    secret = tilewise.Match(tilewise.Game(puzzle="2026-03-01"), seed=7).secrets[0]
    assert "past" not in link
    assert secret not in link
    # Other odds stand for those of a later release.
    player.open(f"{link.replace('2026-03-01', '2021-07-01')}&guesses={secret}")
    expect(page.locator(".result")).to_contain_text("Solved in 1 guess")


def test_a_sealed_secret_opens_in_every_release(player):
    page = player.open("play?puzzle=2026-03-01&seed=7&sealed=8ae018df84&guesses=spawn")
    expect(page.locator(".result")).to_contain_text("Solved in 1 guess")
    player.open("play?puzzle=2026-03-01&seed=7&sealed=8ae018")
    expect(page.get_by_role("alert")).to_contain_text("secret is damaged")


def test_a_page_left_open_overnight_moves_on_to_today(browser, page_address):
    player = Player(browser, page_address)
    page = player.page
    page.clock.set_fixed_time("2026-03-01T12:00")
    player.open(f"assist?puzzle=today&{LATE}")
    page.clock.set_fixed_time("2026-03-02T12:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".lists")).to_contain_text("1 Mar 2026")
    player.visit("Review")
    expect(page.locator(".lists")).to_contain_text("Today's puzzle · No. 1,717")
    page.close()


def test_a_history_uses_a_file_of_past_answers(player, wire):
    page = player.open("history")
    player.paste("2021-07-01 stamp spawn space\n")
    player.unfold_settings()
    expect(page.get_by_role("switch", name="Daily puzzle")).to_have_count(0)
    page.get_by_label("Past answers").set_input_files(PAST)
    expect(page.get_by_role("button", name="Stop using")).to_be_visible()
    player.settle()
    assert wire.asked("history")[-1]["game"]["past"] == player.state["past"]


def test_review_is_back_on_today_after_a_game_from_the_history(player):
    player.open("review")
    page = player.open("history")
    player.paste("slate")
    page.locator(".played a").click()
    expect(page.locator(".more")).not_to_contain_text("Judged as puzzle")
    player.paste("taser")
    expect(page.locator(".lists")).to_contain_text("Today's puzzle")
