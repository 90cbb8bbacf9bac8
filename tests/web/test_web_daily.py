"""The routes and keys that serve the daily game, hints and screenshots."""

import datetime
import json

import pytest

import tilewise
from tilewise._advice.remarks import remarks
from tilewise._play.hints import hints
from tilewise._words.daily import past_answers
from tilewise._words.daily.dates import date_of
from tilewise._words.daily.fetched import keep

DAY = {"puzzle": "2026-03-01"}
LATE = ["raise=.....", "could=.GG.."]


def test_a_puzzle_is_named_in_any_way_and_used_words_have_their_dates(ask):
    clues = ["cigar=GGG.."]
    position = ask("position", game={"puzzle": 1716})
    assert position == ask("position", game=DAY)
    assert position["day"] == {"number": 1716, "date": "2026-03-01", "note": None}
    (rated,) = ask("suggest", game=DAY, clues=LATE, guess="cigar")["suggestions"]
    assert rated["used"] >= "2021-06-19"
    assert rated["familiar"]
    assert ask("position", clues=clues)["day"] is None


def test_today_is_the_date_of_the_request(ask):
    before = datetime.date.today()
    day = ask("position", game={"puzzle": "today"}, top=0)["day"]
    assert day["date"] in (str(before), str(datetime.date.today()))


def test_fetched_answers_and_the_journals_fill_gaps(ask):
    end = max(past_answers()) + 1
    game = {"puzzle": end + 5, "played": [[end, "fizzy"], [end + 1, "dizzy"]]}

    def used(word):
        position = ask("position", game=game, clues=[f"{word}=GGGGG"])
        return position["boards"][0]["candidates"][0]["used"]

    assert used("fizzy") == str(date_of(end))
    keep(end, "tizzy")
    assert (used("tizzy"), used("dizzy")) == (str(date_of(end)), str(date_of(end + 1)))
    assert used("fizzy") != str(date_of(end))


def test_a_used_word_is_told_from_an_obscure_one(ask):
    position = ask("position", game={"puzzle": "2026-12-29"}, clues=["taser=.yy..", "plunk=..yy."])
    assert position["boards"][0]["tally"].startswith("1 used")
    assert position["doubt"] == []


def test_past_answers_can_be_uploaded(ask, upload):
    game = DAY | {"past": upload("2026-02-27 fuzzy\n")}
    (only,) = ask("position", game=game, clues=["fuzzy=GGGGG"])["boards"][0]["candidates"]
    assert only["used"] == "2026-02-27"


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ({"puzzle": "2026-02-30"}, "2026-02-30"),
        (DAY | {"boards": 2}, "one board"),
        (DAY | {"absurd": True}, "Absurdle"),
        (DAY | {"answers": "original"}, "default"),
    ],
)
def test_a_puzzle_that_cannot_be_played_is_refused(ask, game, cause):
    assert cause in ask("position", 422, game=game)["detail"]


@pytest.mark.parametrize("familiar", [False, True])
def test_familiar_advice_and_its_notes_are_the_librarys(ask, familiar):
    game = tilewise.Game(**DAY, familiar=familiar).after(*LATE)
    question = {"game": DAY | ({"familiar": True} if familiar else {}), "clues": LATE}
    expected = tilewise.suggest(game)
    found = ask("suggest", **question)["suggestions"]
    assert [each["word"] for each in found] == [each.word for each in expected]
    assert ask("notes", **question)["notes"] == remarks(game, expected)


def test_only_the_last_hint_names_a_word(ask):
    game = tilewise.Game().after(*LATE)
    *early, last = [ask("hint", clues=LATE, steps=steps) for steps in (1, 3, 9)]
    assert last["hints"] == list(hints(game))
    assert (last["more"], last["word"]) == (False, tilewise.suggest(game, top=1)[0].word)
    assert [(len(each["hints"]), each["more"], each["word"]) for each in early] == [
        (1, True, None),
        (3, True, None),
    ]


def test_share_text_gives_its_puzzle(ask):
    pasted = ask("read", text="Sam: Wordle 1,500 1/6*\n\n🟩🟩🟩🟩🟩")
    assert (pasted["puzzle"], pasted["hard"]) == (1500, True)


def test_lists_made_by_rule_have_their_own_keys(ask):
    position = ask("position", game={"words": "mini-nerdle"}, top=0)
    assert position["remaining"] == 206
    assert sorted(key for row in position["keys"] for key in row) == sorted(position["tiles"])
    assert "=" in position["tiles"]


def test_a_tile_of_two_letters_is_one_key(ask, upload):
    position = ask("position", game={"words": upload("llama\nlleno"), "tiles": "ll"})
    assert position["length"] == 4
    assert any("ll" in row for row in position["keys"])


@pytest.mark.parametrize(
    ("pixels", "side", "cause"),
    [(bytes(4 * 50 * 50), 50, "board"), (b"abc", 50, "bytes"), (b"", 5000, "width: Expected")],
    ids=["blank", "short", "wide"],
)
def test_pixels_that_are_no_board_are_refused(client, pixels, side, cause):
    question = json.dumps({"width": side, "height": side})
    response = client.post("/api/picture", params={"question": question}, content=pixels)
    assert response.status_code == 422
    assert cause in response.json()["detail"]
