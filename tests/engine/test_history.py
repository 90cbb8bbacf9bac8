import json
from statistics import fmean

import pytest

from tilewise import Game, TilewiseError, history, review
from tilewise._advice.plain import PlainAdviser
from tilewise._coach.history.notes import Notebook
from tilewise._coach.history.records import Record
from tilewise._coach.history.summary import summarise
from tilewise._coach.journal.calendar import record
from tilewise._coach.played import PlayedGame

FAMILY = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
GAMES = b"""
2026-03-01 batch catch hatch latch
2026-03-02 climb match
2026-03-03 * batch catch hatch latch match patch =watch
nonsense
2026-03-05 climb catch
2026-03-04 batch batch catch
"""


@pytest.fixture(scope="module")
def game():
    return Game(answers=FAMILY, guesses=[*FAMILY, "climb", "whelp"])


@pytest.fixture(scope="module")
def result(game):
    return history(game, GAMES)


def test_the_figures(result):
    assert (result.games, result.mean) == (5, fmean([4, 2, 7, 2, 3]))
    assert (result.histogram, result.lost) == ({2: 2, 3: 1, 4: 1}, ("watch",))
    assert result.streaks == {"current": 2, "longest": 2, "days": 2}
    assert [period["mean"] for period in result.trend] == [4, 3.5]  # 1 March was a Sunday.
    assert [warning[:7] for warning in result.warnings] == ["line 5:"]
    assert json.loads(json.dumps(result.to_json()))["histogram"] == {"2": 2, "3": 1, "4": 1}
    assert repr(result).startswith("<History: 5 games; mean 3.60, skill ")


def test_openers_and_habits_name_their_cost_and_games_to_look_at(game, result):
    batch, climb = result.openers
    assert (batch["word"], batch["games"], climb["games"]) == ("batch", 3, 2)
    assert climb["cost"] == review(game, ["climb", "match"]).turns[0].saved < batch["cost"]
    habits = {habit["name"]: habit for habit in result.habits}
    [slip] = habits["Overlooking a clue"]["examples"]
    assert (slip["game"], slip["turn"]) == ("2026-03-04 batch batch catch", 2)
    assert habits["Trying look-alike words one by one"]["turns"] >= 2
    costs = [habit["cost"] for habit in result.habits]
    assert costs == sorted(costs, reverse=True)


def test_each_game_is_judged_as_review_judges_it_on_its_own_day():
    reviews = [
        review(Game(puzzle="2026-03-01", familiar=True), "stare cloud fluke"),
        review(Game(puzzle=1717, mode="hard", familiar=True), "stare slice slide slime"),
        review(Game(familiar=True), "stare cloud fluke"),
    ]
    lines = [
        b"2026-03-01 stare cloud fluke",
        b"1717 * stare slice slide slime",
        b"stare cloud fluke",
    ]
    for line, expected in zip(lines, reviews, strict=True):
        result = history(Game(familiar=True), line)
        assert (result.skill, result.luck) == (expected.skill, expected.luck)
        assert result.bot_mean == len(expected.bot.guesses)


def test_dates_never_lower_skill(shared):
    lines = (shared / "games" / "one-player.txt").read_bytes().splitlines()[-3:]
    undated = [line.split(maxsplit=1)[1] for line in lines]
    first, second = (history(Game(familiar=True), b"\n".join(each)) for each in (lines, undated))
    assert first.skill >= second.skill
    assert not any("past" in habit["name"] for habit in first.habits)


def test_an_ordinary_word_is_no_example_of_playing_an_unlikely_one():
    habits = history(Game(familiar=True), b"2026-12-10 adieu bully lumpy lucky lusty").habits
    assert "Playing an unlikely word" not in [habit["name"] for habit in habits]
    rare = history(Game(words={"cat": 100_000, "cot": 1, "pig": 100_000}), b"pig cot cat").habits
    assert rare[0]["name"] == "Playing an unlikely word"


def test_no_position_is_searched_twice(game, monkeypatch):
    searched, search = [], PlainAdviser.glance

    def counted(adviser):
        searched.append((adviser.position.mode, adviser.position.clues))
        return search(adviser)

    monkeypatch.setattr(PlainAdviser, "glance", counted)
    one_thread = Game(answers=FAMILY, guesses=game.legal_guesses, threads=1)
    assert history(one_thread, GAMES + b"batch catch hatch latch").games == 6
    assert len(searched) == len(set(searched)) > 0


def summed_up(skills, days=None, practice=(), lost=()):
    games = [
        PlayedGame(("batch",), (str(index),), day=day, practice=index in practice)
        for index, day in enumerate(days or [None] * len(skills))
    ]
    records = [
        Record(index not in lost, 3, 3, skill, 50, 0, "BATCH", ())
        for index, skill in enumerate(skills)
    ]
    return summarise(games, dict(zip(games, records, strict=True)), ())


@pytest.mark.parametrize(
    ("skills", "opening"),
    [
        ([10, 10, 99, 99], "It is too early to tell"),
        ([60, 90] * 5 + [65, 95] * 5, "It is too early to tell"),
        ([60, 90] * 50 + [65, 95] * 50, "You are improving: your skill was 75 in your first 100"),
        ([90, 95] * 5 + [60, 65] * 5, "You have slipped"),
        ([80] * 20, "It is too early to tell"),
    ],
)
def test_a_change_counts_only_beyond_its_error(skills, opening):
    assert summed_up(skills).improving.startswith(opening)


@pytest.mark.parametrize(
    ("days", "span", "sizes"),
    [
        ([None, 1716, 1717, None, 1723, 1724, 1760], "week", [2, 3, 1, 1]),
        ([1716, 1746, 1747, 1900], "month", [2, 1, 1]),
        ([None, None, 1716], "games", [1, 1, 1]),
    ],
)
def test_a_trend_goes_by_the_calendar(days, span, sizes):
    result = summed_up([80] * len(days), days)
    assert (result.period, [period["games"] for period in result.trend]) == (span, sizes)


def test_practice_games_neither_make_nor_break_a_streak():
    result = summed_up([80] * 4, [1, 1, 2, 3], practice={1, 3}, lost={1})
    assert (result.games, result.streaks) == (4, {"current": 2, "longest": 2, "days": 2})


def test_kept_reviews_notice_the_answers_before_their_day_and_no_later_ones():
    game, played = Game(), PlayedGame(("slate",), ("slate",), day=1000, label="1000")
    first = Notebook(game, None)
    first.records([played], None)
    assert Notebook(game, {"1001": "crane"}, first.notes).records([played], None, most=0)
    assert not Notebook(game, {"999": "crane"}, first.notes).records([played], None, most=0)


def test_progress_reaches_the_end(game):
    seen = []
    history(game, GAMES, progress=lambda *step: seen.append(step))
    assert seen[-1] == (5, 5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(b"# nothing", "has no games"), (b"cat", "line 1"), (b"batch\n" * 20_001, "at most 20,000")],
    ids=["empty", "unreadable", "huge"],
)
def test_refusals(game, text, cause):
    with pytest.raises(TilewiseError, match=cause):
        history(game, text)


@pytest.mark.parametrize("like", ["f....", ".[^ao]..e"])
def test_a_game_keeps_the_letters_that_it_was_given(like):
    game = Game(puzzle=1716, like=like, familiar=True)
    reviewed = review(game, "flame fluke")
    line = str(record(game, ["flame", "fluke"], reviewed.secrets, 1716))
    assert line == f"2026-03-01 (like:{like}) flame fluke"
    result = history(Game(familiar=True), f"{line}\n(like:s....) flame fluke".encode())
    assert (result.skill, result.luck) == (reviewed.skill, reviewed.luck)
    assert result.warnings == ("line 2: its secret does not keep the given letters, s....",)
