"""The scoring, filtering, ranking and bounding kernels against their plain twins."""

import os
import random
import subprocess
import sys
from collections import Counter, defaultdict
from math import log2

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilewise import Game, suggest
from tilewise._game.game import position_of
from tilewise._kernels.splitter import instruction_set
from tilewise._rules import MODES, SCORINGS, Clue, score, violation
from tilewise._search import workspace
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.searcher import Searcher

HAN = "".join(map(chr, range(0x4E00, 0x4E00 + 600)))
ALPHABETS = ["ab", "abcd", "abcdefghijklmnopqrstuvwxyz", "añüж𐑐𐑑", HAN[::256] + HAN[1:3]]


@st.composite
def games(draw, modes=("normal",)):
    """Draw a game, and a maker of more words like its own."""
    chance = draw(st.randoms(use_true_random=True))
    length, alphabet = (
        draw(st.sampled_from([5, 5, *range(2, 16)])),
        draw(st.sampled_from(ALPHABETS)),
    )

    def word():
        return "".join(chance.choices(alphabet, k=length))

    heaviest = draw(st.sampled_from([1, 4, 10**6]))
    answers = {word(): chance.randint(1, heaviest) for _ in range(draw(st.integers(1, 70)))}
    guesses = [word() for _ in range(draw(st.integers(1, 70)))]
    if HAN[0] in alphabet:  # Letters that share their low byte in an alphabet past 255.
        guesses += [HAN[start : start + length] for start in range(0, 600 - length, length)]
    scoring, mode = draw(st.sampled_from(SCORINGS)), draw(st.sampled_from(modes))
    return Game(answers=answers, guesses=guesses, scoring=scoring, mode=mode), word


def plain_groups(game, guess):
    groups = defaultdict(list)
    for secret in game.candidates:
        groups[score(guess, secret, game.scoring)].append(secret)
    return groups


def plain_measures(game, guess):
    chances = game.boards[0].chances
    groups = [(sum(map(chances.get, g)), len(g)) for g in plain_groups(game, guess).values()]
    average = sum(chance * size for chance, size in groups)
    worst = max(size for _, size in groups)
    entropy = -sum(chance * log2(chance) for chance, _ in groups)
    return {"average": average, "worst": worst, "blend": average * worst, "entropy": -entropy}


@given(games())
def test_splitting(drawn):
    game, word = drawn
    for guess in (word(), word(), "z" + word()[1:]):
        expected = {marks: tuple(group) for marks, group in plain_groups(game, guess).items()}
        assert game.split(guess) == expected


@given(games(MODES))
def test_the_secret_stays_a_candidate_and_a_legal_guess(drawn):
    game, word = drawn
    words, secrets = game.legal_guesses, game.candidates
    secret = secrets[len(secrets) // 2]
    for guess in {word(), word(), word()} - {secret}:
        clue = Clue(guess, score(guess, secret, game.scoring))
        game = game.after(clue)
        secrets = tuple(each for each in secrets if score(guess, each, game.scoring) == clue.marks)
        legal = tuple(w for w in words if not violation(w, game.clues, game.mode, game.scoring))
        assert game.candidates == secrets
        assert game.legal_guesses == legal
        assert secret in secrets
        assert set(secrets) <= set(legal)
        if game.mode == "consistent":
            assert set(secrets) == set(legal) & set(game.restart().candidates)


@settings(max_examples=40)
@given(games(), st.sampled_from(["blend", "average", "worst", "entropy"]))
def test_ranking(drawn, by):
    game, _ = drawn
    values = {guess: plain_measures(game, guess)[by] for guess in game.legal_guesses}
    rows = suggest(game, by=by, top=len(values))
    assert [values[row.word] for row in rows] == pytest.approx(sorted(values.values()), abs=1e-8)
    assert suggest(game, by=by, top=1) == rows[:1]
    for row in rows[:3]:
        measures = plain_measures(game, row.word)
        assert (row.average, row.worst, -row.entropy) == pytest.approx(
            (measures["average"], measures["worst"], measures["entropy"])
        )
    if position_of(game).dictionary.uniform:
        ties = {
            word: (round(v, 7), word not in game.candidates, word) for word, v in values.items()
        }
        assert [row.word for row in rows] == sorted(ties, key=ties.get)


def check_bounds(game):
    weights = dict(
        zip(position_of(game).lexicon.secrets, position_of(game).lexicon.weights, strict=True)
    )
    total = sum(weights.values())
    openers = Searcher(pose(position_of(game)), Cache(1 << 16)).openers()
    assert len(openers) == len(game.legal_guesses)
    for bound, _, guess_id in openers:
        guess = position_of(game).lexicon.guesses[guess_id]
        heaviest = sum(weights[group[0]] for group in plain_groups(game, guess).values())
        plain = 3 * total - heaviest - weights.get(guess, 0)
        rounding = len(weights) * (total // 65535)
        assert plain - rounding <= bound <= plain


@settings(max_examples=60)
@given(games())
def test_collision_bounds(drawn):
    check_bounds(drawn[0])


@pytest.mark.parametrize("count", [160, 161, 200, 300])
@pytest.mark.parametrize("heaviest", [1, 7])
def test_collision_bounds_where_the_method_changes(count, heaviest):
    words = Game(answers="original").candidates[::7][:count]
    check_bounds(Game(words={word: 1 + index % heaviest for index, word in enumerate(words)}))


@given(st.data())
def test_grouping_by_the_length_of_a_plan(data):
    position = position_of(Game(answers=["ab", "ba", "bb", "cb"], guesses=["aa", "ac", "cc"]))
    ids, guess_of = position.boards[0].ids, position.dictionary.guess_ids_of
    lengths = data.draw(st.lists(st.integers(1, 4), min_size=4, max_size=4))
    plan = [(0,) * (n - 2) + (id_,) for id_, n in zip(guess_of(ids), lengths, strict=True) if n > 1]
    groups = position.dictionary.by_length(ids, plan[::-1])
    assert {n: list(group) for n, group in groups.items()} == {
        n: [id_ for id_ in ids if lengths[id_] == n] for n in lengths
    }


def plain_survey(game, group):
    """Return the least bound of any legal guess on a group of equal weights."""
    return 3 * len(group) - max(
        len({score(guess, secret, game.scoring) for secret in group}) + (guess in group)
        for guess in game.legal_guesses
    )


@pytest.mark.parametrize(
    ("mode", "scoring", "length"),
    [
        ("normal", "standard", 5),
        ("hard", "standard", 5),
        ("strict", "naive", 4),
        ("hard", "standard", 8),
        ("normal", "naive", 6),
    ],
)
def test_a_census_finds_what_surveys_would(monkeypatch, mode, scoring, length):
    chance = random.Random(length)
    words = {
        "".join(chance.choices("abcdefghijklmnop"[: 16 if length < 6 else 3], k=length))
        for _ in range(211)
    }
    game = Game(answers=sorted(words)[30:], guesses=words, mode=mode, scoring=scoring)
    monkeypatch.setattr(workspace, "EAGER", True)
    searcher = Searcher(pose(position_of(game)), Cache(1 << 20))
    openers = game.legal_guesses
    bounds = searcher.bounds(list(openers), 10**6)
    assert searcher.nodes > 512  # More than one pass.
    monkeypatch.undo()
    for opener, bound in list(zip(openers, bounds, strict=True))[::71]:
        expected = game.remaining
        for marks, group in plain_groups(game, opener).items():
            if group != [opener]:
                expected += plain_survey(game.after((opener, marks)), group)
        assert bound == expected
        fresh = Searcher(pose(position_of(game)), Cache(1 << 20))
        assert searcher.cost(opener, NO_STRATEGY) == fresh.cost(opener, NO_STRATEGY) >= expected


def plain_screening(game, piles):
    """Deal the guesses into piles, and keep from each the first whose tiles are worth most."""
    secrets, scale = game.candidates, 1.5 * (254 // game.length)

    def worth(letter, place):
        marks = Counter((letter in secret) + (secret[place] == letter) for secret in secrets)
        return int(scale * (1 - sum((count / len(secrets)) ** 2 for count in marks.values())))

    def grade(word):
        return sum(worth(letter, word.index(letter)) for letter in set(word))

    return {max(game.legal_guesses[pile::piles], key=grade) for pile in range(piles)}


@pytest.mark.parametrize(("length", "letters"), [(5, 26), (5, 40), (8, 12), (3, 100)])
def test_screening(length, letters):
    chance = random.Random(letters)
    words = ["".join(chance.choices(HAN[:letters], k=length)) for _ in range(700)]
    game = Game(answers=words[:37], guesses=words)
    searcher = Searcher(pose(position_of(game), width=1, screened=128), Cache(1 << 16))
    listed = {game.legal_guesses[guess] for *_, guess in searcher.openers()}
    assert listed == plain_screening(game, 128) | set(game.candidates)


NARROWER = {"TILEWISE_PORTABLE": {"portable"}, "TILEWISE_NO_AVX512": {"portable", "avx2"}}


@pytest.mark.parametrize("setting", NARROWER)
def test_the_narrower_loops_pass_too(setting):
    if setting in os.environ:
        assert instruction_set() in NARROWER[setting]
    if NARROWER.keys() & os.environ.keys() or instruction_set() in NARROWER[setting]:
        return
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__],
        env={**os.environ, setting: "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
