"""The New York Times' daily puzzle: a day's weights, from the answers of the days before it."""

import os
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache, partial
from operator import neg

from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted
from tilewise._words import bundled
from tilewise._words.bundled import past_answers as past_answers
from tilewise._words.daily.dates import Puzzle, date_of, puzzle_number
from tilewise._words.files.text import name_of, read_text
from tilewise._words.lexicon import Day, Lexicon
from tilewise._words.source import WordSource

LIKELY_ODDS = 30_000  # A likely word has at least one chance in so many, as on the default lists.

_Answers = tuple[tuple[int, str], ...]  # Puzzle numbers, with their words.


def has_puzzles(lexicon: Lexicon) -> bool:
    """Say whether these are the daily game's lists, whatever is excluded from them."""
    return lexicon.is_default and lexicon.bundle == bundled.WORDLE


def for_puzzle(
    lexicon: Lexicon, puzzle: Puzzle, past: WordSource | None = None, encoding: str | None = None
) -> Lexicon:
    """Return the lexicon with a day's weights. `past` replaces the days that it names."""
    day = puzzle_number(puzzle)
    if not has_puzzles(lexicon):
        raise TilewiseError(
            "the daily puzzle is played on the default five-letter lists, so --puzzle and --today "
            f"cannot go with {lexicon.description}"
        )
    own, warnings = ((), ()) if past is None else _read(*_text_of(past, encoding))
    return _for_day(lexicon, day, own, warnings)


def known_answers(past: WordSource | None = None, encoding: str | None = None) -> Mapping[int, str]:
    """Return the bundled answers, with those of `past` for the days that it names."""
    return _with_own(() if past is None else _read(*_text_of(past, encoding))[0])


def _with_own(own: _Answers) -> Mapping[int, str]:
    return dict(sorted({**past_answers(), **dict(own)}.items())) if own else past_answers()


@lru_cache(maxsize=8)
def _for_day(lexicon: Lexicon, day: int, own: _Answers, warnings: tuple[str, ...]) -> Lexicon:
    earlier = {number: word for number, word in _with_own(own).items() if number < day}
    return lexicon.changed(partial(weighed, day=day, earlier=earlier, warnings=warnings))


def weighed(
    lexicon: Lexicon, day: int, earlier: Mapping[int, str], warnings: tuple[str, ...] = ()
) -> Lexicon:
    """Return the lexicon with the weights that these answers, in order, give a later day."""
    from tilewise._words.daily.model import TOTAL_WEIGHT, weights_on

    weight_of = weights_on(day, earlier)
    is_whole = len(lexicon.secrets) == len(lexicon.guesses)
    words = lexicon.guesses if is_whole else sorted(lexicon.secrets)
    secrets = tuple(sorted(words, key=weight_of.__getitem__, reverse=True))
    weights = tuple(map(weight_of.__getitem__, secrets))
    used = {word: _date_text(number) for number, word in earlier.items()}
    undated = lexicon.day.undated if lexicon.day else lexicon
    lists = lexicon.description.partition(", for puzzle ")[0].replace(", weighted", "")
    return replace(
        lexicon,
        secrets=secrets,
        weights=(1,) * len(weights) if weights[0] == weights[-1] else weights,
        likely=bisect_right(weights, -TOTAL_WEIGHT // LIKELY_ODDS, key=neg) or len(weights),
        description=f"{lists}, for puzzle {day:,} of {_date_text(day)}",
        warnings=tuple(dict.fromkeys((*lexicon.warnings, *warnings))),
        day=Day(day, _date_text(day), used, _age_note(day, earlier), undated),
    )


def _age_note(day: int, earlier: Mapping[int, str]) -> str | None:
    missing = day - len(earlier)
    if not missing:
        return None
    last = max(earlier)
    gap = counted(missing, "day")
    if last + missing + 1 == day:
        lack = f"The past answers end on {_date_text(last)}, and lack the {gap} since"
    else:
        lack = f"The past answers reach {_date_text(last)}, but lack {gap} before this puzzle"
    return f"{lack}. The advice allows for that."


def _text_of(past: WordSource, encoding: str | None) -> tuple[str, str]:
    """Return the text of a file, or of the lines or the mapping given in its place, and a name."""
    if isinstance(past, str | bytes | os.PathLike):
        return read_text(past, encoding), name_of(past)
    if isinstance(past, Mapping):
        return "\n".join(f"{key}\t{value}" for key, value in past.items()), "past"
    return "\n".join(map(str, past)), "past"


@lru_cache(maxsize=2)
def _read(text: str, name: str) -> tuple[_Answers, tuple[str, ...]]:
    from tilewise._words.daily.past import read_past

    answers, warnings = read_past(text, name, set(bundled.game_guesses("nyt").words))
    return tuple(answers.items()), warnings


@cache
def _date_text(day: int) -> str:
    return date_of(day).isoformat()
