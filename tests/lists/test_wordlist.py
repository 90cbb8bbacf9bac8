"""WordList against plain sets and comprehensions."""

import operator
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise import NoCandidatesError, TilewiseError, WordList
from tilewise._rules import SCORINGS, score

ALPHABET = "abñ\U00010450"
word_sets = st.frozensets(st.text(ALPHABET, min_size=1, max_size=4), max_size=30)
triples = st.text(ALPHABET, min_size=3, max_size=3)


def test_letter_counts_count_words_not_copies():
    counts = WordList(["car", "con", "bar"]).letter_counts()
    assert list(counts.items()) == [("a", 2), ("c", 2), ("r", 2), ("b", 1), ("n", 1), ("o", 1)]
    assert WordList(["eerie"]).letter_counts() == {"e": 1, "i": 1, "r": 1}


@given(word_sets, st.text(ALPHABET + "z", max_size=3), st.sampled_from(ALPHABET), st.integers(0, 5))
def test_queries(words, letters, letter, position):
    indexed = WordList(words)
    assert list(indexed) == sorted(words)
    assert indexed.at(letter, position) == {w for w in words if w[position:][:1] == letter}
    assert indexed.containing(letters) == {
        word for word in words if all(word.count(c) >= letters.count(c) for c in letters)
    }
    assert indexed.containing_any(letters) == {word for word in words if set(word) & set(letters)}
    kept = indexed.without(letters)
    assert kept == {word for word in words if not set(word) & set(letters)}
    assert {word for word in {*words, "zz"} if word in kept} == set(kept)


@given(word_sets, word_sets, st.sampled_from(["and_", "or_", "sub", "xor"]))
def test_set_operators(words, others, name):
    combine = getattr(operator, name)
    whole = WordList(words)
    left = whole.containing("a")
    for right in (whole.containing("b"), WordList(others), others):
        for one, other in ((left, right), (right, left)):
            result = combine(one, other)
            assert isinstance(result, WordList)
            assert list(result) == sorted(combine(set(one), set(other)))


@given(
    word_sets, triples, triples, st.text(".yG", min_size=3, max_size=3), st.sampled_from(SCORINGS)
)
def test_narrowing_keeps_the_words_that_would_score_so(words, guess, secret, any_marks, scoring):
    words |= {secret}
    for marks in (any_marks, score(guess, secret, scoring)):
        assert WordList(words).narrow(guess, marks, scoring) == {
            word for word in words if len(word) == 3 and score(guess, word, scoring) == marks
        }


def test_impossible_marks_leave_nothing():
    assert not WordList(["cream", "extra"]).narrow("speed", "...y.")


def test_a_seeded_pick_depends_only_on_the_words():
    whole = WordList(["car", "con", "bar", "zoo"]).without("z")
    picks = [whole.pick(seed) for seed in range(30)]
    assert picks == [WordList(["con", "bar", "car"]).pick(seed) for seed in range(30)]
    assert set(picks) == whole


def test_the_empty_list():
    empty = WordList()
    assert (len(empty), list(empty), empty.letter_counts()) == (0, [], {})
    assert empty.at("a", 0) == empty.containing("aa") == empty.narrow("ab", "..") == empty
    with pytest.raises(NoCandidatesError):
        empty.pick()


def test_it_behaves_as_a_value():
    words = WordList(iter(["CAÑÓN", "canon", "Canon"]), language="es")
    assert repr(words) == "WordList(['canon', 'cañon'], language='es')"
    assert "Cañón" in words.containing("Ó")
    assert 5 not in words
    assert hash(words) == hash(frozenset(words))
    assert pickle.loads(pickle.dumps(words.without("ñ"))) == {"canon"}


@pytest.mark.parametrize(
    "call",
    [
        lambda: WordList("crane"),
        lambda: WordList(["ab1de"]),
        lambda: WordList([5]),
        lambda: WordList(language="xx"),
        lambda: WordList(["car"]).at("ca", 0),
        lambda: WordList(["car"]).at("c", -1),
        lambda: WordList(["car"]).without("a,b"),
        lambda: WordList(["car"]).narrow("bar", ".G"),
        lambda: WordList(["car"]) - "car",
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(TilewiseError):
        call()


@given(word_sets, st.lists(word_sets, max_size=3))
def test_named_set_methods(words, others):
    for name in ("union", "intersection", "difference"):
        result = getattr(WordList(words), name)(*map(list, others))
        assert isinstance(result, WordList)
        assert result == getattr(words, name)(*others)
