"""Following the advice wins every real answer, and what is said under a table is true of it."""

import re
from functools import cache
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilewise import Game, simulate, solve, suggest
from tilewise._advice import books
from tilewise._advice.plain import safety, witnesses
from tilewise._advice.plain.escort import Escort
from tilewise._advice.remarks import remarks
from tilewise._game.frontend import lexicon_of, marks_for
from tilewise._game.game import position_of
from tilewise._rules import Clue, is_win, score, violation
from tilewise._words.bundled import WORDLE, offensive
from tilewise._words.daily import past_answers
from tilewise._words.familiar import is_everyday

ORIGINAL = frozenset(Game(answers="original").candidates)
REAL = ORIGINAL.union(past_answers().values())
END = max(past_answers()) + 1
# The families in which hard mode loses words.
TRAPS = r".a.er|.o.er|.atch|.ight|.ound|.aste|sha.e|sta.e|gra.e|..lly|.i..y"


def lost(game, secrets):
    paths = simulate(game, secrets=secrets).tree.paths
    return [path[-1] for path in paths if len(path) > game.limit]


def check_witness(game, line):
    """Follow a witness through the plain interface, with no search."""
    guess, lines = line
    assert game.refusal(guess) is None
    for marks, words in game.split(guess).items():
        covered, left = witnesses.covered().intersection(words), game.turns_left - 1
        if is_win(marks) or len(covered) < left or not covered:
            continue
        if left == 1:
            assert len(words) == 1
        else:
            check_witness(game.after((guess, marks)), lines[marks])


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_witness_wins_whatever_the_weights(mode):
    game = Game(mode=mode)
    assert witnesses.covered() >= REAL, "run: python scripts/build_witnesses.py"
    for opener, line in witnesses.openers(position_of(game)).items():
        assert line[0] == opener
        check_witness(game, line)


def test_every_entry_of_the_book_has_an_everyday_opener_with_a_witness():
    lexicon = lexicon_of(Game(puzzle=0))
    starts = {mode: position_of(Game(mode=mode)) for mode in ("normal", "hard")}
    for key, entry in books.entries().items():
        if entry.tree or entry.puzzle is not None:
            known = witnesses.openers(starts["hard" if " hard " in key else "normal"])
            assert any(
                row.word in known and is_everyday(lexicon, row.word) for row in entry.openers
            )


@pytest.mark.parametrize(
    "options",
    [
        {"familiar": True},
        {"familiar": True, "puzzle": "2026-12-29"},
        {"puzzle": 700},
        {"familiar": True, "puzzle": "2031-01-01"},
    ],
)
def test_hard_mode_walks_into_no_trap(options):
    secrets = [word for word in REAL if re.fullmatch(TRAPS, word)]
    assert lost(Game(mode="hard", threads=1, **options), secrets) == []


def test_plain_words_win_every_real_answer_at_little_cost():
    game = Game(familiar=True)
    paths = simulate(game, secrets=REAL).tree.paths
    assert max(map(len, paths)) <= 6
    assert fmean(len(path) for path in paths if path[-1] in ORIGINAL) <= 3.48
    assert (
        fmean(is_everyday(lexicon_of(game), word) for path in paths for word in path[1:-1]) > 0.99
    )


def test_answers_that_come_later_are_won_too():
    later = ["natch", "dight", "tawer", "sills", "jills", "zoeae", "yince", "waker"]
    game = Game(mode="hard", familiar=True, puzzle=END + 20, past=dict(enumerate(later, END)))
    kin = [word for word in REAL if re.fullmatch(".atch|.ight|.a.er", word)]
    assert safety.is_safe(position_of(game), suggest(game, top=1)[0].word)
    assert lost(game, later + kin) == []


@pytest.mark.parametrize("clue", ["poppy=.y...", "there=yy..."])
def test_a_poor_opener_loses_nothing_that_could_be_won(clue, monkeypatch):
    monkeypatch.setattr(safety, "real_answers", lambda _: ORIGINAL)  # Later ones may be too many.
    game = Game(mode="hard", familiar=True, puzzle="2026-12-01").after(clue)
    paths = simulate(game, secrets=ORIGINAL.intersection(game.candidates)).tree.paths
    assert max(map(len, paths)) <= 5


def can_win(game, words, candidates, clues):
    """The escort's plain twin, which tries every guess."""
    left, weights = game.limit - len(clues), game.boards[0].chances
    if not words or left == 1:
        return not words or (len(words) == 1 and weights[words[0]] == weights[candidates[0]])
    return any(
        wins_after(game, words, candidates, clues, guess)
        for guess in game.legal_guesses
        if not violation(guess, clues, game.mode, game.scoring)
    )


def wins_after(game, words, candidates, clues, guess):
    return all(
        can_win(
            game,
            [word for word in words if score(guess, word) == marks],
            [word for word in candidates if score(guess, word) == marks],
            [*clues, Clue(guess, marks)],
        )
        for marks in {score(guess, word) for word in words if word != guess}
    )


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    weights=st.dictionaries(
        st.text("abcd", min_size=3, max_size=3), st.integers(1, 4), min_size=3, max_size=9
    ),
    mode=st.sampled_from(["normal", "hard"]),
    limit=st.integers(2, 3),
    step=st.integers(1, 2),
)
def test_the_escort_allows_what_trying_everything_allows(weights, mode, limit, step):
    game = Game(words=weights, mode=mode, limit=limit)
    words = game.candidates[::-step]
    escort = Escort(position_of(game), words, len(weights))
    for guess in weights:
        assert escort.allows(guess) == wins_after(game, words, game.candidates, [], guess)


@cache
def start(**options):
    return Game(threads=1, **options)


def wander(seed):
    """Return a position that a careless player might reach."""
    chance = Random(seed)
    day = chance.choice([None, "2026-12-29"])
    game = start(familiar=True, mode=chance.choice(["normal", "hard"]), puzzle=day)
    secret = chance.choice(game.candidates[: chance.choice([3000, 14855])])
    for _ in range(chance.randint(2, 5)):
        if others := [word for word in game.candidates if word != secret]:
            guess = chance.choice(others)
        else:
            guess = chance.choice([word for word in game.legal_guesses if word != secret] or [0])
        if guess:
            game = game.after((guess, marks_for(game, guess, secret)))
    return game


def is_true(sentence, game, rows):
    first, chances, lexicon = rows[0], game.boards[0].chances, lexicon_of(game)
    named = [word.lower() for word in re.findall(r"\b[A-Z]{5}\b", sentence)]
    if "not an everyday word" in sentence:
        reasons = {
            "the only one left": game.candidates == (first.word,),
            "the likeliest secret": first.win_chance == pytest.approx(max(chances.values())),
            "could be the secret": first.possible,
            "might lose the game": game.turns_left > 1,
        }
        [reason] = (holds for text, holds in reasons.items() if text in sentence)
        return named == [first.word] and not is_everyday(lexicon, first.word) and reason
    if "would save" in sentence:
        return not is_everyday(lexicon, named[0]) and all(row.word != named[0] for row in rows)
    assert "is won in time" in sentence
    games = (solve(game, secret, opener=first.word) for secret in REAL.intersection(chances))
    listed = named[0] == first.word and named[1] in (row.word for row in rows)
    return listed and all(each.won for each in games)


@pytest.mark.parametrize("seed", range(0, 120, 30))
def test_a_table_is_polite_at_no_cost_and_its_sentences_are_true(seed):
    for game in map(wander, range(seed, seed + 30)):
        rows, chances = suggest(game, top=4), game.boards[0].chances
        for sentence in remarks(game, rows):
            assert is_true(sentence, game, rows), (game.clues, sentence)
        if game.turns_left == 1:
            assert chances[rows[0].word] == max(chances.values())
        assert not any(row.word in offensive(WORDLE) for row in rows if not row.possible)


def test_the_table_says_why_a_quicker_opener_is_not_first():
    game = Game(mode="hard", familiar=True, puzzle=1860)
    assert "After LEAST, every past or original answer" in " ".join(remarks(game, suggest(game)))
