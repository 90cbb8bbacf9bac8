"""The five functions of a C course's Wordle exercise, with its names and argument order.

A result has a character for each guessed letter: upper case if the secret has that letter in that
place, lower case if it has it anywhere else, and `.` if it has none. Each letter is judged on its
own. Words may be in either case. Bad input raises `ValueError`.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import islice
from string import ascii_lowercase

from tilewise import _rules
from tilewise._rules import languages as _languages
from tilewise._rules import notation as _notation
from tilewise._util import errors as _errors

__all__ = [
    "available_letters",
    "evaluate_guess",
    "find_in_list",
    "find_solution",
    "valid_hard_guess",
]


def evaluate_guess(secret: str, guess: str) -> tuple[bool, str]:
    """Return whether `guess` wins, and its result. Takes O(m) for words of m letters."""
    secret, guess = _languages.normalise(secret), _languages.normalise(guess)
    _require_length(guess, len(secret))
    present = set(secret)
    result = "".join(
        _languages.capital(played) if played == held else played if played in present else "."
        for played, held in zip(guess, secret, strict=True)
    )
    return guess == secret, result


def find_in_list(guess: str, word_list: Sequence[str]) -> int:
    """Return the index of exactly `guess` in an ascending list, or -1. Takes O(m log n)."""
    index = bisect_left(word_list, guess)
    return index if index < len(word_list) and word_list[index] == guess else -1


def available_letters(guesses: Sequence[str], results: Sequence[str]) -> str:
    """Return a to z: `.` if ruled out, upper case if known to be in the secret, else lower case."""
    tiles = [tile for clue in _clues(guesses, results) for tile in zip(*clue, strict=True)]
    shown = {letter: "." for letter, _ in tiles}
    shown |= {letter: letter.upper() for letter, mark in tiles if mark != _rules.GREY}
    return "".join(shown.get(letter, letter) for letter in ascii_lowercase)


def valid_hard_guess(guesses: Sequence[str], results: Sequence[str], next_guess: str) -> bool:
    """Return whether `next_guess` obeys the four rules of strict hard mode.

    Green letters stay in place; yellow letters are played, but not where they were yellow; absent
    letters are not played. Takes O(guesses × m²).
    """
    clues, word = _clues(guesses, results), _languages.normalise(next_guess)
    if clues:
        _require_length(word, len(clues[0].guess))
    return _rules.violation(word, clues, "strict", "naive") is None


def find_solution(
    guesses: Sequence[str], results: Sequence[str], word_list: Iterable[str], max_solutions: int
) -> list[str]:
    """Return the first `max_solutions` words that would give every result, in the list's order.

    Takes O(n × guesses × m), and stops at the last word that it needs.
    """
    _errors.require_range("max_solutions", max_solutions, 1)
    wanted = [
        (clue.guess, _notation.format_marks(clue, "letters")) for clue in _clues(guesses, results)
    ]
    fitting = (
        word
        for word in word_list
        if all(evaluate_guess(word, guess)[1] == result for guess, result in wanted)
    )
    return list(islice(fitting, min(max_solutions, 2**31 - 1)))


def _clues(guesses: Sequence[str], results: Sequence[str]) -> list[_rules.Clue]:
    if len(guesses) != len(results):
        raise _errors.TilewiseError(
            f"each guess needs one result; got {len(guesses)} and {len(results)}"
        )
    words = list(map(_languages.normalise, guesses))
    for word in words:
        _require_length(word, len(words[0]))
    return [
        _rules.Clue(word, _notation.parse_marks(result, word, "letters"))
        for word, result in zip(words, results, strict=True)
    ]


def _require_length(word: str, length: int) -> None:
    if len(word) != length:
        raise _errors.TilewiseError(
            f"words must be equally long, but {word!r} has {len(word)} letters and another {length}"
        )
