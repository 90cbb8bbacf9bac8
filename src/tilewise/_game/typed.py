"""Reading one line as a player types it: a clue, a word, or bare marks."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tilewise._game.game import Game, position_of
from tilewise._reading.pairing import Row
from tilewise._rules.notation import Notation, parse_marks, split_clue
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted

_MOST_BESIDE = 1_000  # Characters.
_BETWEEN_WORDS = r">!|!<|\|\||-?>|[\s,→`]"  # Spoiler marks, arrows and the like.
_BESIDE_WORDS = r"[\s|<>()\[\]!,;:&`]"
_SPACED_LETTERS = r"\b[^\W\d_](?: [^\W\d_]\b)+"
_COUNTS_AND_PROSE = r"(?i)\bguess \d+\b|\d words\b|[^\W\d_]+(?: [^\W\d_]+)+"


class BadMarksError(TilewiseError):
    """The guess could be read, so only its marks need to be given again."""

    def __init__(self, cause: TilewiseError, guess: str) -> None:
        super().__init__(*cause.args)
        self.guess = guess


class RowReader:
    """Reads single lines. It knows the game's words and rules, but not its clues."""

    def __init__(self, game: Game, notation: Notation = "marks") -> None:
        self._start = position_of(game).restart()
        self._notation = notation

    def word(self, text: str) -> str | None:
        """Return any word of the game's length in normal form."""
        with suppress(TilewiseError):
            return self._start.word(text)
        return None

    def is_listed(self, text: str) -> bool:
        return self._start.refusal(text) is None

    def is_marks(self, text: str) -> bool:
        """Whether it is marks, as "bybyb" is, and no listed word."""
        with suppress(TilewiseError):
            return bool(self.marks(text, None)) and not self.is_listed(text)
        return False

    def marks(self, text: str, guess: str | None) -> str:
        """Read the marks of one or more boards, which commas or spaces part."""
        start, parts = self._start, [text]
        if start.rules.boards > 1 and "," in text:
            parts = text.split(",")
        elif start.rules.boards > 1 and all(len(part) >= start.length for part in text.split()):
            parts = text.split()
        notation = self._notation if guess else "marks"
        guess = guess or "?" * start.length
        return ",".join(
            part.strip() and parse_marks(part, guess, notation, start.spelling) for part in parts
        )

    def typed(self, line: str, guess: str | None = None, marks_due: bool = False) -> list[Row]:
        """Read a line that is one row if it can be, and otherwise a row for each of its parts.

        Bare marks belong to `guess`. While they are due, they win over a word that they spell.
        """
        try:
            return [self._row(line, guess, marks_due)]
        except TilewiseError:
            with suppress(TilewiseError):
                parts = [part.strip(",;") for part in line.split()]
                rows = [self._row(part, None, False) for part in parts]
                # "raise ..y.Q" is a faulty clue, not a word and then something else.
                kinds = {(row.guess is None, row.marks is None) for row in rows}
                listed = all(row.marks or self.is_listed(row.guess or "") for row in rows)
                if len(rows) > 1 and len(kinds) == 1 and listed:
                    return rows
            raise

    def words_beside(self, text: str) -> list[str]:
        """Find the guesses beside squares. Capitals stand out from counts and remarks."""
        text = re.sub(
            _SPACED_LETTERS, lambda letters: letters[0].replace(" ", ""), text[:_MOST_BESIDE]
        )
        capitals = [part for part in self._parts(text) if part.isupper()]
        parts = capitals or self._parts(re.sub(_COUNTS_AND_PROSE, " ", text))
        words = list(filter(None, map(self.word, parts)))
        return [word for word in words if self.is_listed(word)] or words

    def words(self, line: str) -> list[str]:
        """Return the words of a line that has nothing else."""
        words = [self.word(part) for part in re.split(_BETWEEN_WORDS, line) if part]
        found = list(filter(None, words)) if all(words) else []
        return [] if any(self.is_marks(word) for word in found) else found

    def _parts(self, text: str) -> list[str]:
        """Return the words of a text as written, without the marks around them."""
        found: list[str] = []
        for part in text.split():
            bare = (re.sub(r"^[\W_]+|[\W_]+$", "", each) for each in re.split(_BESIDE_WORDS, part))
            found += [part] if self.word(part) else filter(self.word, bare)
        return found

    def _row(self, text: str, guess: str | None, marks_due: bool) -> Row:
        if not marks_due and self.is_listed(text):
            return Row(self.word(text), None)
        try:
            return Row(None, self.marks(text, guess))
        except TilewiseError as error:
            not_marks = error
        if self.is_listed(text):
            return Row(self.word(text), None)
        first, rest = split_clue(text, self._start.spelling, self._start.length)
        word = self.word(first)
        # Mistyped marks such as "bbygz" look like a word, so only a listed one starts over.
        if (marks_due and not (word and rest)) or not (word or text[0].isalnum()):
            raise not_marks
        word = self._start.word(first)
        try:
            return Row(word, self.marks(rest, word) if rest else None)
        except TilewiseError as error:
            raise BadMarksError(error, word) from None


def spread(marks: str, solved: Sequence[bool]) -> str:
    """Give each board its marks, from those of every board or only of the open ones."""
    parts = marks.split(",")
    if len(parts) == len(solved):
        return marks
    if len(parts) != solved.count(False):
        raise TilewiseError(
            f"these are marks for {counted(len(parts), 'board')}, "
            f"but {solved.count(False)} of {len(solved)} are open"
        )
    given = iter(parts)
    return ",".join("" if done else next(given) for done in solved)
