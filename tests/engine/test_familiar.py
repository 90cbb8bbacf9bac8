"""Keeping to everyday words."""

import runpy
from pathlib import Path

import pytest

from tilewise import Game, rate, review, simulate, solve, suggest
from tilewise._advice.ranking import ORDERS
from tilewise._advice.remarks import remarks
from tilewise._game.frontend import lexicon_of
from tilewise._words import bundled
from tilewise._words.familiar import is_everyday

OFFENSIVE = bundled.offensive(bundled.WORDLE)


def words(rows):
    return [row.word for row in rows]


def assert_familiar(game, word):
    """A word that is obscure or offensive must be a likeliest secret, or have a fair chance."""
    lexicon = lexicon_of(game)
    if word in OFFENSIVE or not is_everyday(lexicon, word):
        chances = [board.chances for board in game.boards if not board.solved]
        assert any(each.get(word, 0) >= min(0.05, max(each.values())) for each in chances)


@pytest.mark.parametrize("by", ORDERS)
@pytest.mark.parametrize(
    ("options", "clues"),
    [
        ({}, ["slate=..y.y"]),
        ({}, ["slate=.....", "round=.y..."]),
        ({"mode": "hard"}, ["crane=..y.y"]),
        ({"answers": "original"}, ["raise=....."]),
        ({"puzzle": 1800}, ["slate=....y"]),
        ({"length": 7}, ["parties=..y...."]),
        ({"boards": 2}, ["slate=.....,..y.y"]),
        ({"boards": 2, "answers": "original"}, []),
        ({"absurd": True}, ["raise=....."]),
    ],
)
def test_every_order_and_variant_keeps_to_everyday_words(options, clues, by):
    game = Game(familiar=True, threads=1, **options).after(*clues)
    rows = suggest(game, by=by)
    assert len(rows) == 10
    for row in rows:
        assert game.refusal(row.word) is None
        assert_familiar(game, row.word)


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("secret", ["loris", "kefir", "qajaq", "zoeae", "bitch", "sluts", "vodka"])
def test_any_secret_is_found_by_the_words_that_are_suggested(mode, secret):
    game = Game(familiar=True, mode=mode, threads=1)
    for clue in solve(game, secret).clues:
        rows = suggest(game, top=3)
        assert rows[0].word == clue.guess
        if not is_everyday(lexicon_of(game), clue.guess):
            assert f"{clue.guess.upper()} is not an everyday word" in remarks(game, rows)[0]
        if clue.guess in OFFENSIVE:
            assert_familiar(game, clue.guess)
        game = game.after(clue)
    assert game.won


def test_the_words_have_their_kinds():
    lexicon = lexicon_of(Game())
    assert all(is_everyday(lexicon, word) for word in ("house", "films", "caput", "kefir"))
    assert not any(is_everyday(lexicon, word) for word in ("grund", "courd", "crwth", "salet"))
    assert all(word in OFFENSIVE for word in ("whore", "dagos", "squaw", "gypsy"))
    assert not any(word in OFFENSIVE for word in ("slope", "spicy", "tests", "organ"))


def test_an_answer_becomes_everyday_only_after_its_day():
    known = [is_everyday(lexicon_of(Game(puzzle=day)), "kefir") for day in (1515, 1516, 1517)]
    assert known == [False, False, True]


def test_a_tie_goes_to_the_more_familiar_word():
    turn = review(Game(familiar=True), "adieu golly stoop spoor spoon").turns[4]
    assert is_everyday(lexicon_of(Game()), turn.best)
    game = Game(answers="original", familiar=True).after(
        "hound=.GGGG", "swamp=.....", "round=.GGGG"
    )
    assert game.candidates == ("bound", "found")
    assert {suggest(game, by=by)[0].word for by in ORDERS} == {"found"}


def test_an_offensive_word_is_no_test_word():
    game = Game(familiar=True).after("batch=G.GGG", "botch=G.GGG")
    assert game.candidates == ("butch", "bitch")
    assert "bitch" not in words(suggest(game, top=200))
    assert suggest(game.after("butch=G.GGG"))[0].word == "bitch"


def test_politeness_does_not_throw_the_last_guess():
    clues = "stare=..... could=..... nymph=yy... whiny=..yyG zingy=.GG.G"
    game = Game(puzzle="2026-12-29", familiar=True).after(*clues.split())
    assert suggest(game)[0].word == "kinky"


def test_an_obscure_word_is_played_when_only_it_is_safe():
    game = Game(answers="original", familiar=True, limit=3).after("score=G.GGG")
    rows = suggest(game)
    assert (rows[0].word, rows[0].risk) == ("phwat", 0)
    assert "might lose the game" in remarks(game, rows)[0]
    everyday = (word for word in game.legal_guesses if is_everyday(lexicon_of(game), word))
    assert all(len(game.split(word)) < game.remaining for word in everyday)


def test_the_saving_of_the_obscure_best_is_the_true_one():
    familiar, free = (
        Game(answers="original", familiar=each).after("slate=.....") for each in (True, False)
    )
    rows, [best] = suggest(familiar), suggest(free, top=1)
    saving = rows[0].expected_guesses - best.expected_guesses
    [remark] = remarks(familiar, rows)
    assert remark.startswith(f"The obscure word {best.word.upper()} would save")
    assert float(remark.split()[6]) == pytest.approx(saving, abs=0.01)
    assert remarks(free, [best]) == []


def test_any_word_can_be_rated_as_the_table_rates_it():
    game = Game(familiar=True).after("crane=.y..y")
    first = suggest(game)[0]
    assert rate(game, first.word) == first
    assert rate(game, "crwth").expected_guesses > first.expected_guesses


def test_a_users_own_list_is_left_alone():
    own = Game().candidates[::150]
    for lists in ({"words": own}, {"answers": own}):
        familiar, free = Game(familiar=True, **lists), Game(**lists)
        assert suggest(familiar) == suggest(free)
        assert remarks(familiar, suggest(familiar)) == []
    assert simulate(Game(familiar=True, words=own)).tree == simulate(Game(words=own)).tree


def test_the_lists_are_what_their_script_gives():
    pytest.importorskip("better_profanity")
    pytest.importorskip("wordfreq")
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "build_familiar.py"))
    scowl = Path("/usr/share/dict/scowl")
    if not scowl.is_dir():
        pytest.skip("needs Debian's scowl package")
    for name, text in script["build"](scowl):
        assert bundled.read(name.removesuffix(".txt")) == text
