"""The history file: one game a line. It is a stored format, so every line must stay readable.

2026-03-01 stare cloud fluke
1717 * adieu slice slide slime
crane light might night right sight =tight
2026-03-01 (practice) (strict) stare cloud mount
2026-03-01 stare fluke mount =fluke,mount
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tilewise._coach.history.facts import played
from tilewise._coach.history.layouts import read_rows
from tilewise._coach.history.written import Written, is_listed
from tilewise._coach.played import PlayedGame
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._reading.lines import mostly
from tilewise._reading.share import has_squares
from tilewise._util.errors import TilewiseError
from tilewise._words import WordSource
from tilewise._words.daily import dates, has_puzzles, known_answers
from tilewise._words.daily.written import WrittenDay, are_row_numbers, is_day_first


class Problem(NamedTuple):
    line: int
    cause: str


class Reading(NamedTuple):
    games: list[PlayedGame]
    lines: list[int]  # Where each game stands.
    problems: list[Problem]  # The lines that were left out, or not taken at their word.

    @property
    def warnings(self) -> list[str]:
        return [f"line {line}: {cause}" for line, cause in self.problems]


def read_entries(
    game: Game, text: str, past: WordSource | None = None
) -> tuple[list[PlayedGame], list[str]]:
    """Return the games, and a warning for each line that is not one."""
    reading = read_history(game, text, past)
    return reading.games, reading.warnings


def read_history(game: Game, text: str, past: WordSource | None = None) -> Reading:
    """Read a history, and refuse a text that is plainly something else."""
    position = position_of(game).restart()
    if position.rules.boards == 1:
        position.rules.require_plain("history")
    rows, heading = read_rows(position, text)
    is_daily = has_puzzles(position.lexicon)
    known = known_answers(past) if is_daily and position.rules.boards == 1 else {}
    reading = Reading([], [], [])
    endings = [(row.day, row.ending) for row in rows]
    if known and are_row_numbers(endings, heading, known):
        cause = "the numbers count the rows, so those games have no day"
        reading.problems.append(Problem(rows[0].line, cause))
        for row in rows:
            row.day = row.day if row.day.is_dated else row.day._replace(number=None)
    day_first = is_day_first(row.day for row in rows)
    if day_first is None:
        day_first = is_day_first(_numbered_by_secret(rows, known))
    for row in rows:
        try:
            day, label = _day_and_label(row.day, day_first, is_daily)
            answer = None if day is None or row.practice else known.get(day)
            found = played(position, row, answer)._replace(day=day, label=label)
        except TilewiseError as error:
            reading.problems.append(Problem(row.line, str(error)))
            continue
        if answer and day is not None and (slip := dates.wrong_day(day, found.secrets[0], known)):
            may_be_lost = len(found.guesses) == position.limit and not (row.secrets or row.scores)
            advice = "; if it was lost, add X/6" * may_be_lost
            reading.problems.append(Problem(row.line, f"{slip}, so it counts as practice{advice}"))
            found = found._replace(practice=True)
        elif known and day is not None and not answer and row.day.slip(day):
            cause = f"its date is that of puzzle {day:,}, not {row.day.number:,}; the date counts"
            reading.problems.append(Problem(row.line, cause))
        reading.games.append(found)
        reading.lines.append(row.line)
    _require_history(position, rows, reading)
    return reading


def _numbered_by_secret(rows: Sequence[Written], known: Mapping[int, str]) -> Iterator[WrittenDay]:
    """Yield the dates that, read one way, are of the puzzle on whose answer their game ends."""
    for row in rows:
        readings = (row.day.date.day_first, row.day.date.month_first) if row.day.date else ()
        for number in map(dates.number_of, filter(None, readings)):
            if known.get(number) == row.ending:
                yield row.day._replace(number=number)


def _day_and_label(
    written: WrittenDay, day_first: bool | None, is_daily: bool
) -> tuple[int | None, str]:
    """Return the puzzle's number, and its date or number as a history writes it."""
    try:
        day = written.puzzle(day_first)
    except TilewiseError:
        if is_daily or (written.date and not written.date.has_year):
            raise
        return None, written.date.text if written.date else str(written.number)  # Only a label.
    if day is None:
        return None, ""
    if not is_daily and not written.date and written.is_dated:
        return None, str(written.number)
    return day, str(dates.date_of(day) if written.is_dated else day)


def _require_history(position: Position, rows: Sequence[Written], reading: Reading) -> None:
    """Refuse a list of words, or a text in which a game is the exception."""
    if not reading.games and any(has_squares(row.text, position.length) for row in rows):
        raise TilewiseError(
            "this is no history: a game needs its words in one line, without the squares. "
            "A chat must be WhatsApp's text, or the JSON of Telegram or DiscordChatExporter"
        )
    longer = [game for game in reading.games if game.guesses[1:]]
    if not longer and len(reading.games) > 1 + any(game.label for game in reading.games):
        raise TilewiseError(
            f"this is no history: every game would have one guess, as in line {reading.lines[0]}"
        )

    def is_foreign(row: Written) -> bool:
        has_words = mostly(is_listed(position, guess) for guess in row.guesses)
        is_as_long = 1 < len(row.guesses) <= (position.limit or len(row.guesses))
        return not (row.day.is_dated or (has_words and is_as_long))

    foreign = list(filter(is_foreign, rows))
    if len(foreign) > max(1, 2 * (len(rows) - len(foreign))):
        example = next((f" (line {line}: {cause})" for line, cause in reading.problems), "")
        raise TilewiseError(f"this is no history: most of its lines are not games{example}")
