"""Records as short texts, which the page keeps so that no game is reviewed twice."""

import json
from collections.abc import Iterable
from hashlib import blake2s

from tilewise import __version__
from tilewise._coach.history.records import Record
from tilewise._coach.played import PlayedGame
from tilewise._coach.review.judge import Mistake
from tilewise._coach.review.lessons import Habit
from tilewise._game.game import Game, position_of


class Notebook:
    """A note is "key checksum record". One that is damaged, or for another setup, is ignored."""

    def __init__(self, game: Game, notes: Iterable[str], past: str | None = None) -> None:
        """`past` names the content of the past answers, if they are not the bundled ones."""
        position = position_of(game)
        self._setup = _digest(f"{__version__} {position.rules} {position.lexicon.content} {past}")
        self._notes = {note.partition(" ")[0]: note for note in notes}

    def note(self, entry: PlayedGame, record: Record) -> str:
        return self._sealed(entry, json.dumps(record, separators=(",", ":")))

    def recall(self, entry: PlayedGame) -> Record | None:
        note = self._notes.get(self._key(entry), "")
        text = note.split(" ", 2)[-1]
        if note != self._sealed(entry, text):
            return None
        *figures, mistakes = json.loads(text)
        mistakes = tuple(Mistake(Habit(habit), *rest) for habit, *rest in mistakes)
        return Record._make([*figures, mistakes])

    def _key(self, entry: PlayedGame) -> str:
        return _digest(f"{self._setup} {entry}")

    def _sealed(self, entry: PlayedGame, text: str) -> str:
        return f"{self._key(entry)} {_digest(text)} {text}"


def _digest(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=6).hexdigest()
