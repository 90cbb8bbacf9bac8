"""A game is a value, and results are pleasant to look at."""

import copy
import pickle

import pytest

import tilewise
from tilewise import Game, Match, simulate, solve, suggest

PETS = ["cat", "rat", "dog"]


@pytest.mark.parametrize("name", ["mode", "limit", "clues", "boards", "threads", "anything"])
def test_a_game_cannot_be_changed(name):
    game = Game(words=PETS)
    with pytest.raises(AttributeError, match="never changes"):
        setattr(game, name, "Hard")
    with pytest.raises(AttributeError, match="never changes"):
        delattr(game, name)


def test_changing_what_a_board_returns_does_not_reach_the_engine():
    game = Game(words=PETS)
    game.boards[0].chances.clear()
    assert game.restart().boards[0].chances["cat"] == pytest.approx(1 / 3)
    assert Match(game).secrets[0] in PETS


def test_games_with_the_same_words_rules_and_clues_are_equal():
    game = Game(words=PETS).after("bat=.GG")
    same = Game(words=PETS[::-1], threads=1).after(("BAT", "022"))
    assert game == same == copy.deepcopy(game) == pickle.loads(pickle.dumps(game))
    assert len({game, same}) == 1
    others = [
        game.restart(),
        Game(words=PETS, mode="hard").after("bat=.GG"),
        Game(words={"cat": 2, "rat": 1, "dog": 1}).after("bat=.GG"),
        Game(words=[*PETS, "cow"]).after("bat=.GG"),
    ]
    assert game not in others


def test_reprs_are_short_and_tell_the_mode_and_the_variant():
    assert "hard mode" in repr(Game(words=PETS, mode="hard"))
    assert "2 boards" in repr(Match(Game(words=PETS, boards=2)))
    assert "Absurdle" in repr(Game(words=PETS, absurd=True))
    game = Game(answers="original").after("raise=.....")
    best = tilewise.optimal(game, top=3)
    results = [
        *(game, game.boards[0], suggest(game)[0], solve(game, "nymph"), simulate(game), best),
        tilewise.verify(game, best.tree),
        tilewise.review(game, ["could", "nymph"]),
        tilewise.opening_pairs(Game(words=PETS)),
    ]
    assert [repr(each) for each in results if len(repr(each)) > 120] == []


def test_notebooks_get_coloured_tiles_and_text_stays_text():
    game = Game(words=["<b>", "<i>", "a&b"], tiles="<>&").after("a&b=...")
    results = [game, suggest(game)[0], simulate(game), tilewise.review(game.restart(), ["<i>"])]
    for result in results:
        assert "background:#" in result._repr_html_()
        assert "<i>" not in result._repr_html_()
    assert "&lt;i&gt;" in game._repr_html_()
