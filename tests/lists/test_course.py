"""The course functions: the exercise's examples, and the four rules spelt out."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise._words import load_lexicon
from tilewise.course import (
    available_letters,
    evaluate_guess,
    find_in_list,
    find_solution,
    valid_hard_guess,
)

words = st.text("abcde", min_size=4, max_size=4)


def test_evaluate_guess():
    assert evaluate_guess("apple", "paper") == (False, "paPe.")
    assert evaluate_guess("place", "paper") == (False, "Pape.")
    assert evaluate_guess("Apple", "APPLE") == (True, "APPLE")
    assert evaluate_guess("ab" * 20, "b" * 40) == (False, "bB" * 20)


def test_find_in_list():
    listed = ["goodbye", "hello", "hurray"]
    assert [find_in_list(word, listed) for word in (*listed, "a", "hi", "z")] == [
        0,
        1,
        2,
        *[-1] * 3,
    ]
    assert find_in_list("hello", []) == -1


def test_find_in_list_reads_only_a_logarithm_of_the_list():
    class Huge:
        def __len__(self):
            return 10**15

        def __getitem__(self, index):
            return f"{index:015}"

    assert find_in_list("000123456789012", Huge()) == 123456789012


def test_available_letters():
    assert available_letters(["apple", "touch"], [".pp..", ".OUCH"]) == ".bCd.fgHijk.mnOPqrs.Uvwxyz"
    assert available_letters([], []) == "abcdefghijklmnopqrstuvwxyz"


def test_valid_hard_guess():
    verdicts = [valid_hard_guess(["apple"], [".pp.."], w) for w in ("pouch", "touch", "spout")]
    assert verdicts == [True, False, False]
    assert valid_hard_guess([], [], "anything")


@given(words, st.lists(words, max_size=2), words)
def test_valid_hard_guess_is_the_four_rules(secret, guesses, word):
    def obeys(place, letter):
        if secret[place] == letter:
            return word[place] == letter
        return (
            (word[place] != letter and letter in word) if letter in secret else letter not in word
        )

    results = [evaluate_guess(secret, guess)[1] for guess in guesses]
    expected = all(obeys(*tile) for guess in guesses for tile in enumerate(guess))
    assert valid_hard_guess(guesses, results, word) == expected
    assert valid_hard_guess(guesses, results, secret)
    assert find_solution(guesses, results, [word], 1) == [word] * expected


def test_find_solution():
    answers = load_lexicon(answers="original").secrets
    clues = ["funky", "plane"], [".....", "pla.E"]
    assert find_solution(*clues, answers, 20) == ["ample", "apple", "lapse", "maple"]
    assert find_solution(*clues, answers[::-1], 2) == ["maple", "lapse"]
    assert find_solution([], [], answers, 2) == ["aback", "abase"]


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (evaluate_guess, ("apple", "pear"), "equally long"),
        (available_letters, (["apple"], []), "one result"),
        (available_letters, (["apple"], [".pp."]), "needs 5 marks"),
        (available_letters, (["apple"], [".qq.."]), "tile 2"),
        (available_letters, (["apple", "pear"], [".....", "...."]), "equally long"),
        (valid_hard_guess, (["apple"], ["....."], "pear"), "equally long"),
        (find_solution, (["apple"], ["....."], ["pear"], 1), "equally long"),
        (find_solution, ([], [], ["apple"], 0), "at least 1"),
    ],
)
def test_bad_input_is_a_value_error(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
