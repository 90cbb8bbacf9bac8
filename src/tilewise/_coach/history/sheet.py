"""A history with headings: a spreadsheet, JSON records, or the game's own saved state."""

import re
from collections.abc import Sequence

from tilewise._coach.history.written import LOST, WON, Written, is_listed, read_line, stray_cell
from tilewise._game.position import Position
from tilewise._reading.dates import WEEKDAY
from tilewise._reading.headings import (
    ANSWER_NAMES,
    DAY_NAMES,
    WORD_NAMES,
    columns_named,
    heading_words,
)
from tilewise._reading.lines import SAMPLE, Line, mostly
from tilewise._reading.tables import Row, Table, is_missing
from tilewise._rules.languages import quoted
from tilewise._words.daily.written import WrittenDay

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_TURN = (  # In each bundled language.
    r"(?:guess|row|turn|word|try|attempt|g|versuch|wort|intento|palabra|essai|mot|tentativ[aoe]"
    r"|parola|palavra|poging|woord|próba|słowo|попытка|слово|gissning|försök|ord|tahmin|kelime)"
)
_NUMBERED = rf"{_TURN}?(\d+)(?:st|nd|rd|th)?{_TURN}?"
_OPENER = rf"open(?:er|ing{_TURN}?)|start(?:er|(?:ing)?{_TURN})"
_GUESSES = ("guesses", "guess", "state", "board", "moves", "words", "attempts", "tries")
_SCORES = ("score", "result", "outcome", "status", "guesses", "attempts", "tries", "turns")
_WINS = ("won", "win", "solved", "success", "guessed", "found", "it")  # As in "Got it?".
_LOSSES = ("lost", "loss", "failed", "missed")
_MODES = ("hard", "mode", "practice")
_OTHERS = ("player", "name", "who", "user", "note", "notes", "comment", "comments", "weekday")
_KNOWN = (*_GUESSES, *_SCORES, *_WINS, *_MODES, *_OTHERS, *ANSWER_NAMES, *DAY_NAMES)
_YES = {"*", "1", "x", "y", "yes", "true", "on", "✓", "✔"}
_NO = {"0", "n", "no", "false", "lost", "❌", "✗"}
_NO_SCORE = {
    *_NO,
    "l",
    "-",
    "–",
    "—",
    "unsolved",
    "not solved",
}  # Lost, beside a full board.


def names_guesses(heading: str) -> bool:
    return bool(columns_named([heading], _GUESSES)) or _turn_of(heading) is not None


def is_header(position: Position, rows: Sequence[Row], index: int) -> bool:
    """Whether the row has headings, and is not a game with guesses such as "first" and "score"."""
    cells = [cell for cell in rows[index].cells if len(cell.split()) < 5]
    day = WrittenDay.in_cells(cells)
    if day.date or (day.number or 0) > 1:
        return False
    known = {cell for cell in cells if columns_named([cell], _KNOWN) or _turn_of(cell)}
    words = {cell for cell in cells if is_listed(position, cell)}
    # A game's row may hold "won" or "3/6" too.
    is_telling = any(
        any(map(str.isalpha, cell)) and cell.lower() not in _WINS for cell in known - words
    )
    return is_telling and len(known) > len(words - known)


def _turn_of(heading: str) -> int | None:
    """Return 1 for "Guess 1", "1st guess", "First" or "Opener"."""
    name = re.sub(r"[\W_]|(?<=\w )No\.", "", heading).lower()
    for turn, ordinal in enumerate(_ORDINALS, 1):
        name = name.replace(ordinal, str(turn))
    found = re.fullmatch(_NUMBERED, re.sub(f"^(?:{_OPENER})$", "1", name))
    return int(found[1]) if found and len(found[1]) < 3 else None


class Sheet:
    """Which columns of a table hold what. Any other column is passed over."""

    def __init__(self, position: Position, table: Table) -> None:
        self._position, self._table = position, table
        header = table.header
        self._days = columns_named(header, DAY_NAMES)
        self._modes = columns_named(header, _MODES)
        self._wins, self._losses = columns_named(header, _WINS), columns_named(header, _LOSSES)
        self._dates = columns_named(header, ["date"])
        self._calendar = columns_named(header, ("year", "month", "day"))
        self._is_named = True
        self._guesses = self._guess_columns()
        self._secrets = self._others(ANSWER_NAMES)[: position.rules.boards] or self._answer_column()
        self._scores = self._others(_SCORES) or list(filter(self._has_scores, range(len(header))))

    def _others(self, names: Sequence[str]) -> list[int]:
        return [one for one in columns_named(self._table.header, names) if one not in self._guesses]

    def _guess_columns(self) -> list[int]:
        header = self._table.header
        turns = sorted((turn, one) for one, name in enumerate(header) if (turn := _turn_of(name)))
        lists = list(filter(self._has_words, columns_named(header, _GUESSES)))
        if len(turns) > 1 or (turns and not lists):
            return [column for _, column in turns]
        if lists := lists or list(filter(self._has_words, columns_named(header, ["word"]))):
            return [one for one in lists if header[one] == header[lists[0]]]
        self._is_named = False
        taken = set(columns_named(header, _KNOWN)) - set(self._days)
        return [one for one in range(len(header)) if one not in taken and self._has_words(one)]

    def _answer_column(self) -> list[int]:
        """Find the secrets under an unknown heading: words with which the won games end."""
        header, rows = self._table.header, self._table.rows[:SAMPLE]
        plays = [" ".join(self._guess_cells(row)).lower().split() for row in rows]
        ignored = {*self._guesses, *columns_named(header, (*_OTHERS, *_MODES, *_WINS, *_LOSSES))}
        for column in filter(self._has_words, sorted(set(range(len(header))) - ignored)):
            ends = (
                play[-1:] == [row.cell(column).lower()]
                for play, row in zip(plays, rows, strict=True)
                if len(play) != self._position.limit
            )
            if mostly(ends) or columns_named([header[column]], (*WORD_NAMES, "wordle", "result")):
                return [column]
        return []

    def _has_words(self, column: int) -> bool:
        cells = filter(None, (row.cell(column) for row in self._table.rows[:SAMPLE]))
        firsts = (re.split(r"[\s,;|>→]", cell)[0] for cell in cells)
        return mostly(is_listed(self._position, word.strip("[]'\"")) for word in firsts)

    def _has_scores(self, column: int) -> bool:
        """Whether a column under an unknown heading counts each row's guesses, or has X instead."""
        if columns_named([self._table.header[column]], _KNOWN):
            return False
        for row in self._table.rows[:SAMPLE]:
            count = sum(not is_missing(word) for word in " ".join(self._guess_cells(row)).split())
            scores = [str(count), *["x"] * (count == self._position.limit)]
            if row.cell(column).lower().partition("/")[0] not in scores:
                return False
        return True

    def read(self, row: Row) -> Written:
        if self._table.delimiter and (len(row.cells) < 2 or " =" in row.cell(0)):
            return read_line(self._position, Line(row.number, row.text))  # Added by a save.
        header = self._table.header
        days = list(map(row.cell, self._days))
        if len(self._calendar) == 3:
            days.append("-".join(map(row.cell, self._calendar)))
        written = Written(row.number, row.text, WrittenDay.in_cells(days))
        cells = ["" if is_missing(cell) else cell for cell in self._guess_cells(row)]
        written.add_words(self._position, " ; ".join(cells))
        if not written.secrets:
            secrets = (row.cell(one) for one in self._secrets if not is_missing(row.cell(one)))
            written.secrets = re.findall(r"[^\s,;=][^\s,;]*", " ".join(secrets))
        self._read_outcome(row, written)
        dates = [cell for cell in map(row.cell, self._dates) if not is_missing(cell)]
        is_open = len(header) - 1 in (*self._guesses, *columns_named(header, _OTHERS))
        if len(row.cells) > len(header) and not is_open:
            written.fault = f"it has {len(row.cells)} cells, but the header has {len(header)}"
        elif dates and written.day == WrittenDay() and not re.match(f"(?i){WEEKDAY}$", dates[0]):
            written.fault = f"{quoted(dates[0])} is not a whole date, such as 2026-03-01"
        elif "" in cells and any(cells[cells.index("") :]) and self._is_named:
            written.fault = f"guess {cells.index('') + 1} is missing"
        elif not self._is_named and (stray := stray_cell(cells, written.guesses)):
            written.fault = f"{stray} stands apart from the guesses: head their column 'guesses'"
        return written

    def _read_outcome(self, row: Row, written: Written) -> None:
        """Take the score, whether it was won, and the mode."""
        is_full = len(written.guesses) == self._position.limit
        for cell in (row.cell(column).lower() for column in self._scores):
            is_lost = is_full and cell in _NO_SCORE
            written.add_score(self._position, LOST if is_lost else cell.rstrip("*"))
            written.mode = "hard" if cell.endswith("*") else written.mode
        for cell in (row.cell(column).lower() for column in self._wins):
            written.scores |= {LOST} if cell in _NO else {WON} if cell in _YES - {"x"} else set()
        if any(row.cell(column).lower() in _YES for column in self._losses):
            written.scores.add(LOST)
        for column in self._modes:
            name = "practice" if "practice" in heading_words(self._table.header[column]) else "hard"
            written.add_tag(name if row.cell(column).lower() in _YES else row.cell(column))

    def _guess_cells(self, row: Row) -> list[str]:
        """Guesses may run on under empty headings."""
        header, columns = Row(0, self._table.header), list(self._guesses)
        while columns and columns[-1] + 1 < len(row.cells) and not header.cell(columns[-1] + 1):
            columns.append(columns[-1] + 1)
        return list(map(row.cell, columns))
