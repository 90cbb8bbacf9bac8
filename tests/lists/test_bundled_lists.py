"""The bundled data, and the script that derives it."""

import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest

from tilewise._words import bundled, load_lexicon

DATA = Path(bundled.__file__).with_name("data")
SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "build_lists.py"


@pytest.fixture(scope="module")
def weight():
    lexicon = load_lexicon()
    return dict(zip(lexicon.secrets, lexicon.weights, strict=True))


@pytest.mark.parametrize("name", ["answers-original", "guesses-original", "guesses-nyt"])
def test_the_games_lists_are_unchanged(shared, name):
    expected = (shared / "lists" / f"{name}.txt").read_text().split()
    assert (DATA / f"{name}.txt").read_text().split() == expected


def test_each_of_the_games_lists_holds_the_one_before():
    lists = bundled.original_answers(), *map(bundled.game_guesses, ("original", "nyt"))
    assert all(list(one.words) == sorted(set(one.words)) for one in lists)
    answers, original, nyt = (set(one.words) for one in lists)
    assert answers < original < nyt


@pytest.mark.parametrize("length", range(4, 12))
def test_every_length_is_complete_and_in_order(length):
    lexicon = load_lexicon(length=length)
    assert 5000 <= len(set(lexicon.guesses)) == len(lexicon.guesses) <= 20000
    assert {len(word) for word in lexicon.guesses} == {length}
    assert lexicon.alphabet == "abcdefghijklmnopqrstuvwxyz"
    assert (
        sorted(lexicon.secrets)
        == sorted(bundled.by_frequency(lexicon.bundle))
        == list(lexicon.guesses)
    )
    ranked = [(-w, word) for w, word in zip(lexicon.weights, lexicon.secrets, strict=True)]
    assert ranked == sorted(ranked)
    assert (lexicon.weights[0], lexicon.weights[-1]) == (10000, 1)
    assert 1000 < lexicon.likely < len(lexicon.secrets) / 2


def test_the_original_answers_weigh_most(weight):
    answers = set(bundled.original_answers().words)
    others = [value for word, value in weight.items() if word not in answers]
    assert {weight[word] for word in answers} == {10000}
    assert max(others) <= 10000 / 2
    assert 0.03 < sum(others) / sum(weight.values()) < 0.1


@pytest.mark.parametrize("unlikely", ["years", "asked", "texas", "henry", "aahed", "xylyl"])
def test_frequency_alone_does_not_make_a_word_likely(weight, unlikely):
    assert 20 * weight[unlikely] < weight["panda"]


def test_the_script_regenerates_the_bundled_files(tmp_path):
    if not all(map(importlib.util.find_spec, ["wordfreq", "better_profanity"])):
        pytest.skip("needs wordfreq and better-profanity: install the `lists` extra")
    if not Path("/usr/share/dict/scowl").is_dir():
        pytest.skip("needs SCOWL in /usr/share/dict/scowl")
    subprocess.run([sys.executable, SCRIPT, "--output", tmp_path], check=True)
    built = sorted(tmp_path.iterdir())
    assert len(built) == 16
    assert [file.name for file in built if file.read_text() != (DATA / file.name).read_text()] == []
