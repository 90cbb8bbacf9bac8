"""Journals and other histories as files. A save changes only the lines that it must."""

import codecs
import os
import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from tilewise._coach.history.entries import read_history
from tilewise._coach.journal.calendar import Calendar
from tilewise._coach.journal.rules import Decision, Journal
from tilewise._coach.played import PlayedGame
from tilewise._game.frontend import lexicon_of, rules_of
from tilewise._game.game import Game
from tilewise._reading.records import is_json
from tilewise._reading.text import decode, name_of, read_bytes
from tilewise._util.errors import TilewiseError
from tilewise._util.files import require_writable, write_atomically
from tilewise._util.userdata import data_path, locked
from tilewise._words import WordSource

_LINE_ENDING = re.compile(r"(\r\r\n|[\n\u2028\u2029]|\r\n?)")


def journal_path(game: Game) -> str:
    """Return the file for this language, length and number of boards, as in journal-en-5.txt."""
    lexicon, boards = lexicon_of(game), rules_of(game).boards
    if "0" in lexicon.tiles:
        words = "equations" if "=" in lexicon.tiles else "numbers"
    else:
        words = lexicon.language or ("en" if lexicon.bundle else "own")
    return data_path(f"journal-{words}-{lexicon.length}{f'x{boards}' * (boards > 1)}.txt")


class HistoryFile(NamedTuple):
    path: str
    game: Game
    past: WordSource | None = None
    encoding: str | None = None

    def save(self, played: PlayedGame, corrects: bool | None = False) -> Decision:
        """Add a game by the journal's rules, or refuse it and leave the file as it was."""
        path = os.path.expanduser(self.path)
        if os.path.exists(path) and not os.path.isfile(path):
            raise self._refusal("it is not an ordinary file")
        if not self.is_journal:
            require_writable(path)  # Before the lock, which would make a mistyped folder.
        with locked(path):
            try:
                decision, content = self._with(played, corrects, path)
            except UnicodeError:
                raise self._refusal(f"its encoding cannot hold {played}") from None
            except TilewiseError as error:
                raise self._refusal(str(error)) from None
            if decision.is_change:
                write_atomically(path, content)
        return decision

    @property
    def is_journal(self) -> bool:
        return self.path == journal_path(self.game)

    def _with(self, played: PlayedGame, corrects: bool | None, path: str) -> tuple[Decision, bytes]:
        data = read_bytes(path) if os.path.exists(path) else b""
        text, encoding, _ = decode(data, self.encoding, lexicon_of(self.game).language)
        if is_json(text) or path.lower().endswith(".json"):
            raise TilewiseError("a game is saved as a line of text, which JSON cannot hold")
        kept = read_history(self.game, text, self.past)
        decision = Journal(kept.games).keep(played, corrects)
        if decision.replaced and not self.is_journal:  # A player's own rows may hold more.
            return Decision("twin", decision.replaced[0]), data
        if not decision.is_change:
            return decision, data
        dropped = [kept.lines[kept.games.index(old)] for old in decision.replaced]
        # Unmarked, a game on the wrong day stops being practice once its day is put right.
        is_misdated = Calendar.of(self.game, self.past).is_misdated(decision.game)
        line = str(decision.game._replace(practice=False) if is_misdated else decision.game)
        encoding = _unmarked(encoding, data)
        content = _edited(data.decode(encoding), dropped, line).encode(encoding)
        expected = Counter([*kept.games, decision.game]) - Counter(decision.replaced)
        found = read_history(self.game, decode(content, encoding).text, self.past).games
        if Counter(map(str, found)) != Counter(map(str, expected.elements())):
            raise TilewiseError("it is not a history with one game a line")
        return decision, content

    def _refusal(self, cause: str) -> TilewiseError:
        return TilewiseError(f"cannot save to {name_of(self.path)}: {cause}")


def _unmarked(encoding: str, data: bytes) -> str:
    """Return the codec that leaves a file's byte order, and its mark, as they are."""
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be")
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding


def _edited(text: str, dropped: Collection[int], new: str) -> str:
    """Drop the lines with these numbers, and add one with the text's own line ending."""
    parts = _LINE_ENDING.split(text)
    ending = parts[1] if len(parts) > 1 else "\n"
    if parts[-1].strip("\ufeff"):
        parts += [ending, ""]
    kept = (part for index, part in enumerate(parts) if index // 2 + 1 not in dropped)
    return f"{''.join(kept)}{new}{ending}"
