"""The daily puzzle, familiar words, hints, and what released versions left behind."""

import datetime
import hashlib

from playwright.sync_api import expect

import tilewise

CLUES = ["raise=.y.y.", "chant=..Gy."]
LATE = f"clues={'+'.join(CLUES)}"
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
    file = {"name": "past.txt", "mimeType": "text/plain", "buffer": b"2021-06-20 spawn\n"}
    page.get_by_label("Past answers").set_input_files(file)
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
    expect(page.locator(".current")).to_have_text(word)
