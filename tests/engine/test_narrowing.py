"""Refused words, and letters given at the start."""

import re

import pytest

from tilewise import Game, Match, NoCandidatesError, TilewiseError, review, solve, suggest

FAMILY = ["batch", "catch", "hatch", "latch", "climb", "blimp"]


@pytest.mark.parametrize("options", [{}, {"puzzle": 1500}, {"language": "pt"}, {"mode": "hard"}])
def test_a_refused_opener_gives_way_to_the_next(options):
    first, second = (row.word for row in suggest(Game(**options), top=2))
    game = Game(**options, refused=[first.upper()])
    assert suggest(game, top=1)[0].word == second
    assert first not in game.candidates + game.legal_guesses
    assert game.refusal(first) == f"{first} was set aside as refused"
    assert game.lists.endswith(", 1 refused")


def test_refused_words_stay_out_of_wider_lists():
    game = Game(answers=FAMILY[:4], guesses=FAMILY, refused="climb, catch")
    assert game.candidates == ("batch", "hatch", "latch")
    assert set(game.widened().candidates) == set(FAMILY) - {"climb", "catch"}


def test_a_refused_word_that_is_not_listed_changes_nothing():
    assert Game(words=FAMILY, refused=["zzzzz"]) == Game(words=FAMILY)


@pytest.mark.parametrize("like", ["s....", "S[^t]..e", "..[^aeiou].[^sy]", "?r_*."])
def test_secrets_and_guesses_keep_the_given_letters(like):
    whole, game = Game(answers="original"), Game(answers="original", like=like)
    fits = re.compile(re.sub("[?_*]", ".", like.lower())).fullmatch
    assert game.candidates == tuple(filter(fits, whole.candidates))
    assert game.legal_guesses == tuple(filter(fits, whole.legal_guesses))
    assert game.alphabet == whole.alphabet


def test_a_game_of_sutom():
    game = Game(language="fr", like="É.....")
    assert game.length == 6
    played = solve(game, "écrire")
    assert {word[0] for word in played.guesses} == {"e"}
    assert review(game, played.guesses).won
    match = Match(game, seed=1)
    assert match.secrets[0].startswith("e")
    with pytest.raises(TilewiseError, match="letter 1 must be 'e'"):
        match.guess("maison")


def test_given_letters_set_the_book_aside():
    assert all(row.word.startswith("q") for row in suggest(Game(puzzle=1500, like="q....")))


def test_given_letters_count_tiles():
    game = Game(words=["radijs", "kopijs", "krant"], language="nl", like="...ijs")
    assert game.candidates == ("kopijs", "radijs")
    assert Game(words=["radijs", "krant"], language="nl", like="...[^ij].").candidates == ("krant",)
    assert Game(language="nl", like="blijf").candidates == ("blijf",)
    assert Game(words="mini-nerdle", like="4*7=..").candidates == ("4*7=28",)


def test_letters_that_no_answer_has_widen_the_game():
    assert Game(answers=FAMILY[:4], guesses=FAMILY, like="..i..").candidates == ("blimp", "climb")


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"like": "z...."}, NoCandidatesError, r"--like z\.\.\.\. leaves no possible secret"),
        ({"refused": FAMILY}, NoCandidatesError, "--refused leaves no possible secret"),
        ({"like": "b..."}, TilewiseError, "has 4 places, but the words have 5"),
        ({"like": "[bc]...."}, TilewiseError, r"as in \[\^r\]"),
        ({"like": "[^1]...."}, TilewiseError, "cannot take '1'"),
        ({"like": 5}, TilewiseError, "like must be text"),
        ({"refused": ["cat"]}, TilewiseError, "has 3 letters, not 5"),
        ({"refused": 5}, TilewiseError, "refused must be words"),
    ],
)
def test_bad_narrowing_is_explained(options, error, message):
    with pytest.raises(error, match=message):
        Game(words=FAMILY, **options)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"like": "b...."}, "does not keep the given letters"), ({"refused": "catch"}, "set aside")],
)
def test_a_secret_that_was_narrowed_away_gets_that_cause(options, cause):
    game = Game(words=FAMILY, **options)
    with pytest.raises(TilewiseError, match=cause):
        solve(game, "catch")
    with pytest.raises(TilewiseError, match=cause):
        review(game, ["batch", "catch"])
