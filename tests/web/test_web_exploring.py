import itertools

import pytest

import tilewise
from tilewise._play.explore import Explorer
from tilewise._util.parallel import Cancelled


def test_the_groups_come_before_any_game_is_played(ask, small, small_words):
    first = ask("explore", game=small, guess="flown", seconds=0)
    groups = tilewise.Game(words=small_words).split("flown")
    assert [(each["marks"], each["size"]) for each in first["groups"]] == [
        (marks, len(words)) for marks, words in groups.items()
    ]
    assert (first["games"], first["waiting"]) == (30, 29)  # Flown itself has won.
    assert first["groups"][0]["expected_guesses"] is None
    whole = ask("explore", game=small, guess="flown")
    assert whole["waiting"] == 0
    assert ask("explore", game=small, guess="flown", seconds=0) == whole


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_stopping_after_every_guess_changes_nothing(small_words, mode):
    def stop(*_):
        raise Cancelled

    game = tilewise.Game(words=small_words, mode=mode, threads=1).after("eerie=.....")
    explorer = Explorer(game, "best", None)
    for stops in itertools.count():  # noqa: B007
        try:
            explorer.go_on(60, stop)
            break
        except Cancelled:
            continue
    assert stops > 5
    assert explorer.report().to_json() == tilewise.simulate(game).to_json()
