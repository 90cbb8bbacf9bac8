"""Past answers from every source. The user's file counts most, and the journal least."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from tilewise._reading.text import decode, name_of
from tilewise._words import bundled
from tilewise._words.source import WordSource

_Answers = tuple[tuple[int, str], ...]  # Puzzle numbers, with their words.


@dataclass(frozen=True)
class Gathered:
    """Answers beside the bundled ones, read and checked. It can be given wherever `past` can."""

    given: _Answers = ()  # These replace bundled ones.
    played: _Answers = ()  # A player's own secrets, which may be wrong, and so only fill gaps.
    warnings: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[str]:
        return (f"{day} {word}" for day, word in self.given)


def gathered(
    past: WordSource | None,
    encoding: str | None = None,
    *,
    fetched: Mapping[int, str] | None = None,
    played: Mapping[int, str] | None = None,
) -> Gathered:
    """Read `past`, and add what `update` has fetched and what the journal holds."""
    if not isinstance(past, Gathered):
        past = Gathered() if past is None else _read(*_text_of(past, encoding))
    if fetched:
        past = replace(past, given=tuple((dict(_news(fetched)) | dict(past.given)).items()))
    return replace(past, played=_news({**played, **dict(past.played)})) if played else past


def known_answers(past: WordSource | None = None, encoding: str | None = None) -> Mapping[int, str]:
    """Return every answer that is sure, by puzzle number and in order: so none of the journal's."""
    given, known = gathered(past, encoding).given, bundled.past_answers()
    return dict(sorted({**known, **dict(given)}.items())) if given else known


def _news(answers: Mapping[int, str]) -> _Answers:
    """Keep the days that the bundled answers lack, where the word is one that the game accepts."""
    known = bundled.past_answers()
    news = sorted(each for each in answers.items() if each[0] >= 0 and each[0] not in known)
    accepted = set(bundled.game_guesses("nyt").words) if news else ()
    return tuple((day, word) for day, word in news if word in accepted)


def _text_of(past: WordSource, encoding: str | None) -> tuple[str, str, str | None]:
    """Return the text of a file, of lines or of a mapping, its name, and a note on its encoding."""
    if isinstance(past, str | bytes | os.PathLike):
        text, _, note = decode(past, encoding, "en")
        return text, name_of(past), note
    if isinstance(past, Mapping):
        # A bare number might be taken for a row's.
        keys = (f"puzzle {key}" if isinstance(key, int) else key for key in past)
        return "\n".join(map("{}\t{}".format, keys, past.values())), "past", None
    return "\n".join(map(str, past)), "past", None


@lru_cache(maxsize=2)
def _read(text: str, name: str, note: str | None) -> Gathered:
    from tilewise._words.daily.past import read_past

    answers, warnings = read_past(text, name, set(bundled.game_guesses("nyt").words))
    return Gathered(tuple(answers.items()), warnings=(f"{name}: {note}",) * bool(note) + warnings)
