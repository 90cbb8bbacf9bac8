"""The history file: one game a line. It is a stored format, so every line must stay readable.

2026-03-01 stare cloud fluke
1717 * adieu slice slide slime
crane light might night right sight =tight
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from tilewise._coach.history.columns import as_plain_lines
from tilewise._coach.history.days import find_day
from tilewise._coach.played import PlayedGame
from tilewise._coach.review.judge import read_game
from tilewise._coach.review.results import Review
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._reading.headings import TITLE_WORDS, heading_words
from tilewise._reading.lines import Line, content_lines, unquote
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted
from tilewise._words.daily import dates

MAX_GAMES = 20_000
MAX_LINE = 2_000  # Characters.

_HEADINGS = TITLE_WORDS | {
    *("my", "daily", "game", "games", "history", "result", "results", "score", "scores"),
    *("date", "day", "puzzle", "number", "no", "mode", "hard", "secret", "opener", "row", "turn"),
    *("first", "second", "third", "fourth", "fifth", "sixth"),
}
_SEPARATORS = re.compile(r"[\s,;|>→\x1a]+")
# In a word file these would start a comment and a bullet: "#1717" and "* adieu".
_HASH = re.compile(r"#(?=\d[\d,.]*[*:\"]?[ \t,;])")
_STAR = re.compile(r"(?m)^[^\S\n]*\*[^\S\n]+")
_SCORE = re.compile(r"(?i)(?:\d\d?|x)/\d\d?")  # As in the share text's 4/6.


def entry_of(game: Game, review: Review, day: int | None) -> PlayedGame:
    """Describe a finished game. Only the daily puzzle's numbers stand for dates."""
    is_daily = position_of(game).lexicon.day is not None
    label = "" if day is None else str(dates.date_of(day) if is_daily else day)
    guesses = tuple(turn.guess for turn in review.turns)
    return PlayedGame(guesses, (review.secret,), game.mode, day, label)


def unseen(entries: Iterable[PlayedGame], kept: Iterable[PlayedGame]) -> list[PlayedGame]:
    """Leave out the games that are kept already: the same play, unless the days differ."""
    days = defaultdict(set)
    for entry in kept:
        days[entry.guesses, entry.secrets].add(entry.day)

    def is_kept(entry: PlayedGame) -> bool:
        played = days.get((entry.guesses, entry.secrets), set())
        return bool(played) and (entry.day is None or not played.isdisjoint((entry.day, None)))

    return [entry for entry in entries if not is_kept(entry)]


def read_entries(game: Game, text: str) -> tuple[list[PlayedGame], list[str]]:
    """Return the games, and a warning for each line that is not one."""
    position = position_of(game).restart()
    position.rules.require_plain("history")
    lines: Sequence[Line] = content_lines(_STAR.sub("*|", _HASH.sub("", text)), position.spelling)
    if len(lines) > MAX_GAMES:
        raise TilewiseError(
            f"a history holds at most {MAX_GAMES:,} games; got {len(lines):,} lines"
        )
    lines = as_plain_lines(lines)
    dated = [find_day(position, line.text[:MAX_LINE]) for line in lines]
    day_first = dates.is_day_first(each.date for each in dated if each.date)
    entries: list[PlayedGame] = []
    warnings = []
    for line, found in zip(lines, dated, strict=True):
        try:
            if len(line.text) > MAX_LINE:
                raise TilewiseError(f"it is longer than {MAX_LINE:,} characters")
            day, label = found.day(position, day_first)
            if label or entries or not _is_heading(line.text):
                entries.append(_entry(position, found.rest)._replace(day=day, label=label))
        except TilewiseError as error:
            if entries or not _is_title(position, line.text[:MAX_LINE]):
                warnings.append(f"line {line.number}: {error}")
    if len(entries) > 2 and not any(entry.label or entry.guesses[1:] for entry in entries):
        warnings.append(f"line {lines[0].number}: every game has one guess; is this a word list?")
    return entries, warnings


def _is_heading(text: str) -> bool:
    """Tell a first line such as "Daily games" from a game, though both are words."""
    words = heading_words(text)
    return len(words) > 1 and _HEADINGS.issuperset(words)


def _is_title(position: Position, text: str) -> bool:
    """Tell a line above the games, such as "Sam's Wordle log", from a mistyped game."""
    words = heading_words(text)
    playable = [word for word in words if word not in _HEADINGS and _is_listed(position, word)]
    return not _HEADINGS.isdisjoint(words) and not playable


def _entry(position: Position, text: str) -> PlayedGame:
    guesses: list[str] = []
    secrets: list[str] = []
    hard = False
    for part in map(unquote, _SEPARATORS.split(re.sub(r"=\s+", "=", text))):
        if not _is_listed(position, part):  # Where signs are tiles, a word may end in one.
            part = part.replace("**", "")  # Markdown's bold is no star.
            hard |= "*" in (part[:1], part[-1:])
            part = part.strip("*:.-–—()[]'")
        if part and not _SCORE.fullmatch(part):
            guess, secret = _parted(position, part)
            guesses += filter(None, [guess])
            secrets += filter(None, [secret])
    if len(secrets) > 1:
        raise TilewiseError(f"it names {counted(len(secrets), 'secret')}")
    if not guesses:
        raise TilewiseError("it has no guesses")
    words, secret = _finished(position, guesses, secrets[0] if secrets else None)
    return PlayedGame(words, (secret,), "hard" if hard else "normal")


def _parted(position: Position, part: str) -> Sequence[str]:
    """Return the guess and the secret in "sight", "=tight" or "sight=tight"."""
    is_tile = "=" in position.lexicon.tiles and not part.startswith("=")
    return (part, "") if is_tile else part.partition("=")[::2]


def _is_listed(position: Position, text: str) -> bool:
    return position.dictionary.guess_id(text) >= 0


def _finished(
    position: Position, guesses: Iterable[str], secret: str | None
) -> tuple[tuple[str, ...], str]:
    words, secret = read_game(position, guesses, secret)
    if words[-1] != secret and len(words) < (position.limit or 0):
        raise TilewiseError(
            f"the game is unfinished: it has {len(words)} of its {position.limit} guesses, "
            f"and none is {secret}"
        )
    return tuple(words), secret
