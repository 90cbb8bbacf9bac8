"""What one line of a history says, before any of it is checked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import dropwhile

from tilewise._game.position import Position
from tilewise._reading.dates import LABEL, NUMBER, WEEKDAY, find_date
from tilewise._reading.lines import Line, unquote
from tilewise._rules import MODES, Mode
from tilewise._words.daily.written import WrittenDay

MAX_LINE = 2_000  # Characters.
LOST, WON, OPEN = "X", "won", "open"

_OUTCOMES = {
    **dict.fromkeys(("x", "❌", "✗", "lost", "loss", "lose", "fail", "failed", "dnf"), LOST),
    **dict.fromkeys(("miss", "missed", "failure"), LOST),
    **dict.fromkeys(("✅", "won", "win", "solved"), WON),
    "in_progress": OPEN,
}
_NUMBER = rf"(?i)(?:[\s\"'|*,;]|- )*(?:{LABEL})?({NUMBER})(?:\.0+)?(?=[\s\"',;|*:]|$)"
# Beyond English, the months that have as many letters as a guess.
_MONTH = (
    r"(?i)(?:enero|marzo|abril|ju[nl][ih]o|avril|maart|março|marca|lipca|марта"
    r"|şubat|nisan|mayıs|eylül|kasım)\b"
)
_REMARK = r"\([^\W\d_]+\)\s*$|\s[-–—]\s+\S+\s*$"
_SEPARATORS = r"[\s,;|>→]+"
_SCORE = r"(?i)(\d\d?|x)/(\d\d?)"  # As in the share text's 4/6.


@dataclass
class Written:
    line: int
    text: str = ""
    day: WrittenDay = field(default_factory=WrittenDay)
    guesses: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    scores: set[int | str] = field(default_factory=set)  # Counts of guesses, and outcomes.
    mode: Mode = "normal"
    practice: bool = False
    like: str = ""
    fault: str | None = None  # Why it cannot be read.

    @property
    def ending(self) -> str:
        """The secret that it names, or else its last guess."""
        return "".join(self.secrets or self.guesses[-1:]).lower()

    def add_words(self, position: Position, text: str) -> None:
        """Take guesses, and whatever may stand among them: secrets, a score, a star or a tag."""
        are_secrets = False
        for part in map(unquote, re.split(_SEPARATORS, re.sub(r"=\s+", "=", text))):
            if not is_listed(position, part):  # Where signs are tiles, a word may end in one.
                if re.fullmatch(r"\(\w+(?::.+)?\)", part) and self.add_tag(part[1:-1]):
                    continue
                part = part.replace("**", "")  # Markdown's bold is no star.
                if "*" in (part[:1], part[-1:]):
                    self.mode = "hard"
                part = part.strip("*:.-–—()[]'")
            if not is_listed(position, part) and (
                re.fullmatch(f"(?i){WEEKDAY}|", part) or self.add_score(position, part)
            ):
                continue
            is_tile = "=" in position.lexicon.tiles and not part.startswith("=")
            word, _, secret = (part, "", "") if is_tile else part.partition("=")
            (self.secrets if are_secrets else self.guesses).extend(filter(None, [word]))
            self.secrets += filter(None, [secret])
            are_secrets |= bool(secret and self.guesses)

    def add_tag(self, text: str) -> bool:
        """Take `practice`, the name of a mode or `like:PATTERN`, or return False."""
        name, _, pattern = text.lower().partition(":")
        if name == "like":
            self.like = pattern
            return True
        self.practice |= name == "practice"
        self.mode = next((mode for mode in MODES if mode == name), self.mode)
        return name == "practice" or name in MODES

    def add_score(self, position: Position, text: str) -> bool:
        """Take `4/6`, `4`, `X` or `lost`, or return False."""
        text, limit = text.lower(), position.limit
        most = (limit or 98) + 1
        if score := re.fullmatch(_SCORE, text):
            text, out_of = score[1], int(score[2])
            if text != "x" and (out_of not in (6, limit or out_of) or int(text) > most):
                self.fault = f"{score[0]} is neither a score nor a whole date, such as 2026-03-01"
                return True
            self.scores |= {WON} if text != "x" and int(text) <= out_of else set()
        if re.fullmatch(r"[1-9]\d?(?:\.0+)?", text) and float(text) <= most:
            self.scores.add(int(float(text)))
        elif text in _OUTCOMES:
            self.scores.add(_OUTCOMES[text])
        else:
            return bool(score)
        return True


def is_listed(position: Position, text: str) -> bool:
    return position.dictionary.guess_id(position.spelling.normalise(text)) >= 0


def read_line(position: Position, line: Line) -> Written:
    """Read a line that has no headings to go by."""
    text = line.text[:MAX_LINE]
    end = _first_guess(position, text) if any(map(str.isdigit, position.lexicon.tiles)) else None
    date, rest = find_date(text[:end])
    if date and not date.has_year and re.search(r"[^\W\d_]{2}", rest.partition("\t")[0]):
        date, rest = None, text[:end]  # In "stare march 2" March is a guess.
    number = None
    if found := re.match(_NUMBER, rest):
        number = int(re.sub(r"\D", "", found[1]))
        rest = "* " * found[0].count("*") + rest[found.end() :]
    rest += text[end:] if end is not None else ""
    written = Written(line.number, text, WrittenDay(date, number))
    written.add_words(position, rest)
    cells = re.split(r"[\t;|,]", rest.partition("=")[0])
    if len(line.text) > MAX_LINE:
        written.fault = f"it is longer than {MAX_LINE:,} characters"
    elif stray := (
        _name_before(text, written)
        or stray_cell(cells, written.guesses)
        or _after_gap(cells, written.guesses, position.limit)
    ):
        written.fault = f"{stray} stands apart from the guesses: name the columns in a header"
    elif remark := _remark_after(rest, written.guesses):
        written.fault = f"{remark} stands apart from the guesses: put # before a remark"
    elif not date and 0 < (number or 0) <= 31 and re.match(_MONTH, rest.strip()):
        written.fault = f"{number} {rest.split()[0]} is not a whole date, such as 2026-03-01"
    return written


def _name_before(text: str, written: Written) -> str | None:
    """Find a first word that a colon, the date or its case parts from the others."""
    if len(written.guesses) < 2:
        return None
    first, *others = written.guesses
    before, _, after = text.partition(first)
    between, date = after.partition(others[0])[0], written.day.date
    is_cell = between in (",", ";", "\t") and before.endswith(between)
    is_name = is_cell and first.istitle() and not any(map(str.istitle, others))
    return first if is_name or between.startswith(":") or (date and date.text in between) else None


def _after_gap(cells: Sequence[str], guesses: Sequence[str], limit: int | None) -> str | None:
    """Find a last word beyond the empty cells of the turns that were not needed."""
    if not limit or not 1 < len(guesses) <= limit:
        return None
    turns = list(dropwhile(lambda cell: cell not in guesses, map(unquote, cells)))
    padded = [*guesses[:-1], *[""] * (limit - len(guesses) + 1)]
    return guesses[-1] if turns[:limit] == padded else None


def _remark_after(text: str, guesses: Sequence[str]) -> str | None:
    """Find a last word in brackets or after a dash, unless the others are written so too."""
    found = re.search(_REMARK, text)
    if not (found and guesses[2:] and guesses[-1] in found[0]):
        return None
    others = text[text.find(guesses[0]) : found.start()]
    return None if re.search(r"[-–—)]", others) else guesses[-1]


def stray_cell(cells: Sequence[str], guesses: Sequence[str]) -> str | None:
    """Find a cell, such as a player's name or FALSE, that is not written as the guesses are."""
    groups = [
        found for cell in cells if (found := [w for w in unquote(cell).split() if w in guesses])
    ]
    if len(groups) > 1 and max(map(len, groups)) > 1 and min(map(len, groups)) == 1:
        return min(groups, key=len)[0]
    return "FALSE" if "FALSE" in guesses and not "".join(guesses).isupper() else None


def _first_guess(position: Position, text: str) -> int:
    """Where digits are tiles, a guess can look like a day, so the day must come before them."""
    parts = re.finditer(r"[^\s,;|\"]+", text)
    guesses = (part.start() for part in parts if "=" in part[0] or is_listed(position, part[0]))
    return next(guesses, len(text))
