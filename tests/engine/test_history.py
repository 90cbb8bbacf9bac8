import json
from statistics import fmean

import pytest

from tilewise import Game, TilewiseError, history, review
from tilewise._coach.review import analyst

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
    assert [period["mean"] for period in result.trend] == [4, 2, 7, 3, 2]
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
    text = b"2026-03-01 stare cloud fluke\n1717 * stare slice slide slime\nstare cloud fluke"
    result = history(Game(familiar=True), text)
    assert [(each["skill"], each["luck"], each["bot_mean"]) for each in result.trend] == [
        (each.skill, each.luck, len(each.bot.guesses)) for each in reviews
    ]
    assert result.skill == round(fmean(each.skill for each in reviews))


def test_no_position_is_searched_twice(game, monkeypatch):
    searched, search = [], analyst.forecast_best

    def counted(position, top):
        searched.append((position.mode, position.clues))
        return search(position, top)

    monkeypatch.setattr(analyst, "forecast_best", counted)
    one_thread = Game(answers=FAMILY, guesses=game.legal_guesses, threads=1)
    assert history(one_thread, GAMES * 10).games == 50
    assert len(searched) == len(set(searched)) > 0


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


def test_a_word_list_is_pointed_out(game):
    [warning] = history(game, b"batch\ncatch\nhatch\n").warnings
    assert "is this a word list?" in warning
