from datetime import date
from pathlib import Path

import pytest

from tilewise import Game, TilewiseError, review
from tilewise._coach.history.entries import read_entries
from tilewise._coach.history.notes import Notebook
from tilewise._coach.practice import due, practice
from tilewise._coach.practice.schedule import Schedule

FAMILY = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
GAMES = b"batch catch hatch latch match\nclimb match\nwatch patch catch\n"


@pytest.fixture(scope="module")
def game():
    return Game(answers=FAMILY, guesses=[*FAMILY, "climb", "blimp", "whelp", "fuzzy"])


def test_the_costliest_position_of_each_game_is_set(game):
    skills = []
    for exercise in practice(game, GAMES):
        turns = review(game, exercise.line).turns
        assert turns[exercise.turn - 1].skill == min(turn.skill for turn in turns[1:])
        assert len(exercise.game.clues) == exercise.turn - 1
        skills.append(turns[exercise.turn - 1].skill)
    assert len(skills) == 2
    assert skills == sorted(skills)


def test_any_nearly_best_guess_is_accepted_and_nothing_else_gives_words_away(game):
    for exercise in practice(game, GAMES):
        said = exercise.prompt + exercise.hint + repr(exercise.clues)
        assert exercise.line.split()[-1] not in said.lower()
        assert exercise.best not in said.lower()
        assert exercise.best.upper() in exercise.solution
        for word in game.legal_guesses:
            attempt = exercise.attempt(word)
            turn = review(exercise.game, [word], secret=exercise.game.candidates[0]).turns[0]
            assert (attempt.skill, attempt.accepted) == (turn.skill, turn.skill >= 90)
            assert attempt.accepted or exercise.best.upper() not in attempt.comment


def test_a_guess_must_be_legal(game):
    [exercise] = practice(game, GAMES, top=1)
    with pytest.raises(TilewiseError, match="not in the word list"):
        exercise.attempt("zzzzz")


def test_a_history_that_cannot_be_read_is_not_called_flawless(game):
    with pytest.raises(TilewiseError, match="line 1"):
        practice(game, b"2026-03-01 batch cat")


def test_several_boards_are_practised_too():
    game = Game(answers=FAMILY, guesses=[*FAMILY, "climb", "fuzzy"], boards=2)
    [exercise] = practice(game, b"climb fuzzy match batch =match,batch")
    assert exercise.hint.startswith("Only one word fits board")
    assert exercise.attempt("batch").accepted
    assert not exercise.attempt("fuzzy").accepted


def test_a_missed_position_comes_back_first_on_a_later_day_and_a_solved_one_never(game):
    notebook = Notebook(game, None)
    records = notebook.records(read_entries(game, GAMES.decode())[0], None)

    def keys(text, day):
        schedule = Schedule(str(text), date(2026, 3, day))
        return [each.key for each in due(notebook.reviewer, records, schedule, 5)]

    first, second = keys("", 1)
    schedule = Schedule("", date(2026, 3, 1))
    schedule.note(first, solved=True)
    schedule.note(second, solved=False)
    schedule.note(second, solved=True)  # A second try does not count.
    assert not {first, second} & {*keys(schedule, 1)}
    assert keys(schedule, 2)[0] == second
    assert first not in keys(schedule, 2)


def test_stored_records_open():
    text = (Path(__file__).parent / "data" / "practice-1.txt").read_text()
    for saved in (text, "\ufeff" + text.replace("\n", "\r\n") + "oops"):
        schedule = Schedule(saved, date(2026, 3, 3))
        assert str(schedule) == text
        assert schedule.is_due("normal slate shake =shape")
        assert not schedule.is_due("hard crane =tight")
