"""Finding a history's rows: under headings, one game a line, or one guess a line."""

import re
from collections.abc import Sequence
from functools import partial

from tilewise._coach.history.labels import require_no_labels
from tilewise._coach.history.sheet import Sheet, is_header, names_guesses
from tilewise._coach.history.written import Written, is_listed, read_line
from tilewise._game.position import Position
from tilewise._reading.dates import LABEL, read_date
from tilewise._reading.headings import TITLE_WORDS, heading_words
from tilewise._reading.lines import Line, content_lines, unquote, with_plain_numbers
from tilewise._reading.records import as_table, is_json, parse_json
from tilewise._reading.tables import read_table
from tilewise._util.errors import TilewiseError
from tilewise._words.daily.written import WrittenDay

MAX_GAMES = 20_000

_HEADINGS = TITLE_WORDS | {
    *("my", "daily", "game", "games", "history", "result", "results", "score", "scores"),
    *("date", "day", "puzzle", "number", "no", "mode", "hard", "secret", "opener", "row", "turn"),
    *("first", "second", "third", "fourth", "fifth", "sixth"),
}
_STAR = r"(?m)^[^\S\n]*\*[^\S\n]+"  # It marks hard mode, and is no bullet.


def read_rows(position: Position, text: str) -> tuple[list[Written], str]:
    """Return what each row says, and the text that may tell what their numbers are."""
    if is_json(text) and (value := parse_json(text)) is not None:
        return _read_json(position, value), "puzzle" * ("boardState" in text)
    _check_size(text.count("\n"), lines_each=10)  # Blank lines and comments too, before any work.
    lines = content_lines(re.sub(_STAR, "*", with_plain_numbers(text)), position.spelling)
    _check_size(len(lines))
    if lines and _names_games(lines[0].text):
        raise TilewiseError(
            f"line {lines[0].number} gives each game a column, but a history has one in each row"
        )
    table = read_table(lines, partial(is_header, position))
    free = lines[: len(table.titles)] if table.header else lines
    rows = _without_titles(position, [read_line(position, line) for line in free])
    if not table.header:
        require_no_labels(position, rows)
        return _in_blocks(position, rows), rows[-1].text if rows else ""
    # Above a header, only a line with a day and guesses is more than a title.
    rows = [row for row in rows if row.day != WrittenDay() and _has_guess(position, row)]
    return rows + list(map(Sheet(position, table).read, table.rows)), " ".join(table.header)


def _check_size(count: int, lines_each: int = 1) -> None:
    if count > lines_each * MAX_GAMES:
        raise TilewiseError(f"a history holds at most {MAX_GAMES:,} games; got {count:,} lines")


def _names_games(line: str) -> bool:
    """Whether the line holds nothing but several dates, or "Game 1, Game 2"."""
    cells = list(filter(None, map(unquote, re.split(r"[,;\t]", line))))
    dates = all(read_date(cell) and not cell.isdigit() for cell in cells)
    return len(cells) > 1 and (dates or all(re.fullmatch(rf"(?i){LABEL}\d+", c) for c in cells))


def _read_json(position: Position, value: object) -> list[Written]:
    if isinstance(value, dict) and all(
        isinstance(value.get(k), dict) for k in ("game", "settings")
    ):
        value = value["settings"] | value["game"]  # One of the game's own shapes.
    table = as_table(value, names_guesses)
    _check_size(len(table.rows))
    is_by_day = all(read_date(row.cell(0)) for row in table.rows) and not any(table.header)
    if is_by_day or not table.header:
        return [read_line(position, Line(row.number, row.text)) for row in table.rows]
    rows = list(map(Sheet(position, table).read, table.rows))
    if not any(row.guesses for row in rows):
        raise TilewiseError("this is no history: its JSON has no guesses")
    return [row for row in rows if row.guesses or row.day.is_dated]  # The rest are statistics.


def _has_guess(position: Position, row: Written) -> bool:
    words = (guess for guess in row.guesses if guess.lower() not in _HEADINGS)
    return any(is_listed(position, word) for word in words)


def _without_titles(position: Position, rows: list[Written]) -> list[Written]:
    """Drop first lines such as "Daily games" and "Sam's Wordle log", but no mistyped game."""
    for start, row in enumerate(rows):
        words = heading_words(row.text)
        is_game = all(is_listed(position, guess) for guess in row.guesses)
        if is_game and (row.day != WrittenDay() or len(words) < 2):
            return rows[start:]
        if _HEADINGS.isdisjoint(words) or _has_guess(position, row):
            return rows[start:]
    return []


def _in_blocks(position: Position, rows: Sequence[Written]) -> list[Written]:
    """Join games that have a guess on each line, and a gap or a day between them."""
    words = [row.text.strip('\t,;|"') for row in rows if row.guesses]
    has_games = any(row.guesses[1:] or (row.guesses and row.day != WrittenDay()) for row in rows)
    if has_games or 5 * sum(is_listed(position, word) for word in words) < 4 * len(words):
        return list(rows)
    blocks: list[list[Written]] = []
    for row in rows:
        is_heading = not (row.guesses or row.secrets) and (
            row.day != WrittenDay() or not row.scores
        )
        last = blocks[-1][-1] if blocks else None
        if not last or is_heading or (row.line > last.line + 1 and _words_of(blocks[-1])):
            blocks.append([])
        blocks[-1].append(row)
    blocks = list(filter(_words_of, blocks))
    has_heading = any(not block[0].guesses for block in blocks)
    if len(blocks) == len(words) or (len(blocks) < 2 and not has_heading):
        return list(rows)
    lines = (Line(block[0].line, " ".join(row.text for row in block)) for block in blocks)
    return [read_line(position, line) for line in lines]


def _words_of(block: Sequence[Written]) -> int:
    return sum(len(row.guesses) for row in block)
