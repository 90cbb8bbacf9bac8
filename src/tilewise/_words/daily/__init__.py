"""The New York Times' daily puzzle: a day's weights, from the answers of the days before it."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache, partial
from operator import neg

from tilewise._util.errors import TilewiseError
from tilewise._words import bundled
from tilewise._words.bundled import past_answers as past_answers
from tilewise._words.daily.dates import Puzzle, date_of, puzzle_number
from tilewise._words.daily.known import Gathered, gathered
from tilewise._words.daily.known import known_answers as known_answers
from tilewise._words.lexicon import Day, Lexicon, levelled
from tilewise._words.source import WordSource

LIKELY_ODDS = 30_000  # A likely word has at least one chance in so many, as on the default lists.
STALE_DAYS = 30  # Fewer missing days cost too little to be worth a word.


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
    return _for_day(lexicon, day, gathered(past, encoding))


@lru_cache(maxsize=8)
def _for_day(lexicon: Lexicon, day: int, past: Gathered) -> Lexicon:
    known = known_answers(past)
    answers = dict(sorted({**dict(past.played), **known}.items())) if past.played else known
    earlier = {number: word for number, word in answers.items() if number < day}
    note = _age_note(day, earlier, known)
    change = partial(weighed, day=day, earlier=earlier, warnings=past.warnings, note=note)
    return lexicon.changed(change)


def weighed(
    lexicon: Lexicon,
    day: int,
    earlier: Mapping[int, str],
    warnings: tuple[str, ...] = (),
    note: str | None = None,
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
        weights=levelled(weights),
        likely=bisect_right(weights, -TOTAL_WEIGHT // LIKELY_ODDS, key=neg) or len(weights),
        description=f"{lists}, for puzzle {day:,} of {_date_text(day)}",
        warnings=tuple(dict.fromkeys((*lexicon.warnings, *warnings))),
        day=Day(day, _date_text(day), used, note, undated),
    )


def _age_note(day: int, earlier: Mapping[int, str], known: Mapping[int, str]) -> str | None:
    """The words stay the same from day to day, so that a front end can say them only once."""
    if day - len(earlier) < STALE_DAYS:
        return None
    last = max(number for number in known if number < day)
    lack = f"end on {_date_text(last)}" if day - last > STALE_DAYS else "have long gaps"
    return f"The past answers {lack}, which makes the advice a little weaker."


@cache
def _date_text(day: int) -> str:
    return date_of(day).isoformat()
