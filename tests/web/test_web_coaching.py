import pytest

import tilewise

GAMES = "1716 eerie batch watch\n* crane watch\noops\n"


def test_a_review_brings_its_lessons_and_its_line_for_a_history(ask, small, small_words):
    expected = tilewise.review(tilewise.Game(words=small_words), ["eerie", "batch", "watch"])
    reply = ask("review", game=small, guesses=["eerie", "batch", "watch"])
    for key in ("skill", "luck", "summary", "key_turn", "finished"):
        assert reply[key] == getattr(expected, key)
    assert [turn["lesson"] for turn in reply["turns"]] == [turn.lesson for turn in expected.turns]
    assert reply["line"] == "eerie batch watch"
    assert ask("review", game=small, guesses=["eerie"], secret="watch")["line"] is None


@pytest.mark.parametrize(
    ("marks", "cause"),
    [(["GGGGG"], "a row of 5 for each"), (["GGGGy", "GGGGG"], "row 1"), ([".GGGG"] * 2, "secret")],
)
def test_marks_are_checked(ask, small, marks, cause):
    reply = ask("review", 422, game=small, guesses=["batch", "watch"], marks=marks)
    assert cause in reply["detail"]


def test_a_history_is_reviewed_in_batches_and_ends_as_the_librarys(ask, small, small_words):
    text = "".join(f"eerie {word}\n" for word in small_words if word != "eerie")
    reply = ask("history", game=small, text=text)
    assert 0 < reply["figures"]["games"] < text.count("\n")
    while reply["waiting"]:
        reply = ask("history", game=small, text=text, notes=reply["notes"])
    expected = tilewise.history(tilewise.Game(words=small_words), text.encode()).to_json()
    assert {**reply["figures"], "warnings": []} == expected


def test_damaged_or_foreign_notes_are_ignored(ask, small):
    first = ask("history", game=small, text=GAMES)
    damaged = [note.replace("true", "false") for note in first["notes"]] + ["", "a b c"]
    assert ask("history", game=small, text=GAMES, notes=damaged) == first
    hard = {**small, "mode": "hard"}
    assert not {*first["notes"]} & {*ask("history", game=hard, text=GAMES)["notes"]}


def test_only_new_games_are_unseen(ask, small):
    reply = ask("unseen", game=small, text="EERIE,BATCH,WATCH", more=GAMES.replace("\n", "\r\n"))
    assert reply["lines"] == ["* crane watch"]
    assert reply["warnings"][0].startswith("line 3")


def test_several_boards_are_reviewed_from_their_marks(ask, small):
    game, guesses = {**small, "boards": 2}, ["batch", "watch"]
    reply = ask("review", game=game, guesses=guesses, marks=[".GGGG,GGGGG", "GGGGG,"])
    assert reply["secrets"] == ["watch", "batch"]
    assert reply == ask("review", game=game, guesses=guesses, secret="watch,batch")
    assert (
        "each board" in ask("review", 422, game=game, guesses=["batch"], marks=["GGGGG"])["detail"]
    )


def test_practice_keeps_its_records_with_the_caller(ask, small):
    asked = {"game": small, "text": "batch eerie watch", "today": "2026-03-01"}
    [exercise] = ask("practice", **asked)["exercises"]
    assert [row["guess"] for row in exercise["rows"]] == ["batch"]
    tried = {"game": small, "line": exercise["line"], "turn": 2, "today": "2026-03-01"}
    assert ask("attempt", **tried, guess=exercise["best"])["accepted"]
    assert ask("attempt", **tried)["comment"] == exercise["solution"]
    records = ask("attempt", **tried, guess="eerie")["records"]
    assert exercise not in ask("practice", **asked, records=records)["exercises"]
    later = ask("practice", **{**asked, "today": "2026-03-02"}, records=records)
    assert later["exercises"] == [exercise]
    assert "turn" in ask("attempt", 422, **{**tried, "turn": 9})["detail"]


def test_a_history_is_held_against_the_uploaded_past_answers(ask, upload):
    game = {"past": upload("2040-01-01 fluke\n2040-01-02 tight\n")}
    text = "2040-01-01 stare mount\n2040-01-02 crane light might night right sight X/6\n"
    reply = ask("history", game=game, text=text)
    read = [(each["secret"], each["practice"]) for each in reply["games"]]
    assert read == [("mount", True), ("tight", False)]
