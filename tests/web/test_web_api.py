import json
import re
import subprocess
import sys
import unicodedata
from typing import get_args

import pytest

import tilewise
from tilewise._advice.ranking import ORDERS
from tilewise._rules import MODES
from tilewise._rules.languages import LANGUAGES
from tilewise._rules.spelling import Spelling
from tilewise._web.app import STATIC
from tilewise._web.questions import Encoding
from tilewise._web.route import STREAM

ORIGINAL = {"answers": "original"}


def words_of(position, board=0):
    return [each["word"] for each in position["boards"][board]["candidates"]]


def test_position_counts_each_row(ask):
    position = ask("position", game=ORIGINAL, clues=["RAISE=bbbbb", "could .GG.."], top=3)
    game = tilewise.Game(**ORIGINAL).after("raise=.....", "could=.GG..")
    assert [
        {key: row[key] for key in ("guess", "marks", "remaining")} for row in position["rows"]
    ] == [
        {"guess": "raise", "marks": ".....", "remaining": 168},
        {"guess": "could", "marks": ".GG..", "remaining": game.remaining},
    ]
    assert words_of(position) == list(game.candidates[:3])
    assert position["lists"] == game.lists


def test_position_mentions_words_off_the_short_list(ask):
    position = ask("position", game=ORIGINAL, clues=["raise=.y.y.", "chant=..Gy."])
    assert words_of(position) == ["snaky", "spawn"]
    assert "snafu" in position["other_fits"]


def test_position_can_be_widened_when_the_short_list_runs_out(ask):
    question = {"game": ORIGINAL, "clues": ["crane=.y..y", "doser=.GGGy"]}
    assert set(ask("position", **question)["diagnosis"]["wider_words"]) == {"roses", "roset"}
    assert set(words_of(ask("position", **question, widen=True))) == {"roses", "roset"}


@pytest.mark.parametrize("clue", ["crane=GGGGy", "speed=...y."])
def test_impossible_marks_are_named(ask, clue):
    diagnosis = ask("position", clues=[clue])["diagnosis"]
    assert diagnosis["impossible_row"] == 0
    assert clue in diagnosis["message"]
    assert "no candidate" in ask("suggest", 422, clues=[clue])["detail"]


@pytest.mark.parametrize("by", ORDERS)
@pytest.mark.parametrize("rules", [{}, {"mode": "hard"}, {"absurd": True}])
def test_suggestions_are_the_librarys(ask, small, small_words, by, rules):
    game = tilewise.Game(words=small_words, **rules).after("raise=..y..")
    reply = ask("suggest", game=small | rules, clues=["raise=..y.."], by=by, top=4)
    expected = tilewise.suggest(game, by=by, top=4)
    keys = reply["suggestions"][0].keys() - {"familiar", "spelled", "used", "boards"}
    assert [{key: each[key] for key in keys} for each in reply["suggestions"]] == [
        each.to_json() for each in expected
    ]


def test_one_guess_can_be_rated_and_split(ask):
    question = {"game": ORIGINAL | {"mode": "hard"}, "clues": ["otter=yyy.."], "guess": "FLOAT"}
    split = ask("split", **question)
    reply = ask("suggest", **question)
    remaining = tilewise.Game(**ORIGINAL).after(*question["clues"]).remaining
    assert sum(group["size"] for group in split["groups"]) == remaining
    assert sum(group["chance"] for group in split["groups"]) == pytest.approx(1)
    assert split["groups"][0]["size"] == reply["suggestions"][0]["worst"]
    assert "'t' twice" in split["refusal"]
    assert "ruled out" in split["why_not"]


def test_a_split_foresees_only_the_adversarys_marks(ask, upload):
    game = {"answers": upload("cloud\nreact")}
    assert ask("split", game=game | {"absurd": True}, guess="crisp")["adversary"] == "yy..."
    assert ask("split", game=game, guess="crisp")["adversary"] is None


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("raise=..y.G", [("raise", "..y.G")]),
        ("RAISE 0 0 1 0 2", [("raise", "..y.G")]),
        ("raise ⬛⬛🟨⬛🟩\r\n\r\ncould", [("raise", "..y.G"), ("could", None)]),
        ("raise=..y.G could=.....", [("raise", "..y.G"), ("could", ".....")]),
        ("raise could", [("raise", None), ("could", None)]),
        ("raise\nbbybg", [("raise", "..y.G")]),
        ("⬜🟦⬜⬜🟧", [(None, ".y..G")]),
        ("Wordle 1.234 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩", [(None, ".y..."), (None, "GGGGG")]),
        (" ", []),
    ],
)
def test_pasted_text_is_read(ask, text, rows):
    assert [tuple(row.values()) for row in ask("read", text=text)["rows"]] == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [("raise ..y.q", "'q'"), ("rais", "4 letters"), ("..y.", "5 marks"), ("<b>hi", "'<'")],
)
def test_faulty_text_is_explained(ask, text, cause):
    assert cause in ask("read", 422, text=text)["detail"]


def test_a_seed_fixes_the_secret_and_it_stays_hidden(ask, small, small_words):
    (secret,) = tilewise.Match(tilewise.Game(words=small_words), seed=7).secrets
    start = ask("play", game=small, seed=7)
    assert secret not in json.dumps(start)
    assert (
        "not in the word list" in ask("play", 422, game=small, seed=7, guesses=["zzzzz"])["detail"]
    )
    end = ask("play", game=small, seed=7, guesses=[secret], high_contrast=True)
    assert (end["over"], end["secrets"]) == (True, [secret])
    assert end["share"].endswith("1/6\n\n🟧🟧🟧🟧🟧")


def test_review_is_the_librarys(ask, small, small_words):
    expected = tilewise.review(tilewise.Game(words=small_words), ["eerie", "batch"], secret="watch")
    reply = ask("review", game=small, guesses=["eerie", "batch"], secret="watch")
    assert reply["turns"] == [turn.to_json() for turn in expected.turns]
    assert [row["guess"] for row in reply["bot"]] == list(expected.bot.guesses)
    assert not reply["won"]


def test_exploring_a_group_agrees_with_its_parent(ask, small, small_words):
    report = tilewise.simulate(tilewise.Game(words=small_words), opener="crane")
    root = ask("explore", game=small, guess="crane")
    assert (root["games"], root["mean"]) == (report.games, report.mean)
    assert root["weighted_mean"] == pytest.approx(
        1 + sum(group["chance"] * group["expected_guesses"] for group in root["groups"])
    )
    for group in root["groups"]:
        if group["marks"] == "GGGGG":
            assert group["next_guess"] is None
            continue
        child = ask("explore", game=small, clues=[f"crane={group['marks']}"])
        assert (child["guess"], child["games"]) == (group["next_guess"], group["size"])
        assert child["weighted_mean"] == pytest.approx(group["expected_guesses"])


@pytest.mark.parametrize("rules", [{"boards": 2}, {"absurd": True}])
def test_unsupported_combinations_are_refused(ask, client, small, rules):
    reason = ask("explore", 422, game=small | rules)
    assert reason["detail"].startswith("exploring")
    streamed = client.post("/api/explore", json={"game": small | rules}, headers={"accept": STREAM})
    assert json.loads(streamed.text.splitlines()[-1]) == reason


def test_a_windows_file_is_read_with_a_warning(ask, upload):
    words = upload("\ufeffcrane\r\nSLATE\r\n\r\nslate \r\nab1de\r\n".encode())
    position = ask("position", game={"words": words})
    assert words_of(position) == ["crane", "slate"]
    assert "line 5" in position["warnings"][0]


def test_the_page_offers_every_choice_that_the_library_has():
    menus = [STATIC / "js/parts/reading.js", STATIC / "js/setup.js"]
    source = "".join(path.read_text("utf-8") for path in menus)
    names = {*re.findall(r'([\w-]+)"?: "', source), "normal"}
    assert names >= {*LANGUAGES, *MODES, *ORDERS, *get_args(Encoding)}


def test_the_pages_types_name_only_keys_that_the_api_has(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    source = (STATIC / "js/types.d.ts").read_text("utf-8")
    interfaces = dict(re.findall(r"interface (\w+)[^{]*{(.*?)\n}", source, re.DOTALL))
    assert {"Position", "Setup", "Suggestion"} <= interfaces.keys()
    for name in interfaces.keys() & schemas.keys():
        keys = set(re.findall(r"^  (\w+)\??:", interfaces[name], re.MULTILINE))
        assert keys <= schemas[name]["properties"].keys(), name


def test_each_row_keeps_its_own_warning(ask, small):
    clues = ["zzzzz=.....", "might=.GGGG", "crane=....."]
    rows = ask("position", game=small | {"mode": "hard"}, clues=clues)["rows"]
    assert "not in the word list" in rows[0]["warning"]
    assert rows[1]["warning"] is None
    assert "hard mode" in rows[2]["warning"]


def test_in_absurdle_a_bare_word_gets_the_adversarys_marks(ask, small, small_words):
    match = tilewise.Match(tilewise.Game(words=small_words, absurd=True))
    for word in ("eight", "raise"):
        match.guess(word)
    game = small | {"absurd": True}
    rows = ask("position", game=game, clues=["EIGHT", "raise"])["rows"]
    assert [(row["guess"], row["marks"]) for row in rows] == list(match.game.clues)
    (given,) = ask("position", game=game, clues=["eight=GGGGG"])["rows"]
    assert (given["marks"], given["adversary"]) == ("GGGGG", rows[0]["marks"])


@pytest.mark.parametrize(
    ("question", "detail"),
    [
        ({"game": {"mode": "bogus"}}, "game.mode: Invalid enum value 'bogus'"),
        ({"game": {"boards": True}}, "game.boards: Expected `int`, got `bool`"),
        ({"game": {"boards": 33}}, "game.boards: Expected `int` <= 32"),
        ({"clues": ["a", 3]}, "clues[1]: Expected `str`, got `int`"),
        ({"clue": []}, "the request: Object contains unknown field `clue`"),
        ({}, "the request: Object missing required field `guess`"),
    ],
)
def test_a_faulty_question_is_refused_with_its_place_and_cause(ask, question, detail):
    assert ask("split", 422, **(question and {"guess": "crane"} | question))["detail"] == detail


def test_the_table_needs_neither_pydantic_nor_a_server():
    code = "import sys, tilewise._web.routes; print({'pydantic', 'starlette'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_parts_cut_any_korean_syllable_as_the_engine_does(ask, upload):
    position = ask("position", game={"words": upload("사람\n하늘"), "language": "ko"})
    spelling = Spelling("ko")
    for syllable in map(chr, range(ord("가"), ord("힣") + 1)):
        letters = unicodedata.normalize("NFD", syllable)
        tiles = [tile for letter in letters for tile in position["parts"][letter]]
        assert tiles == list(spelling.split(syllable))
