"""Records as short texts, which are kept so that no game is reviewed twice."""

import contextlib
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2s

from tilewise import __version__
from tilewise._coach.history.records import Record, Reviewer
from tilewise._coach.played import PlayedGame
from tilewise._coach.review.lessons import Habit
from tilewise._coach.review.replay import Mistake
from tilewise._game.game import Game, position_of
from tilewise._util.errors import TilewiseError
from tilewise._util.files import write_atomically
from tilewise._util.parallel import Progress, parallel_map
from tilewise._util.userdata import data_path, read_data
from tilewise._words import WordSource


class Notebook:
    """A note is "key checksum record". One that is damaged, or for another setup, is ignored."""

    def __init__(self, game: Game, past: WordSource | None, notes: Iterable[str] = ()) -> None:
        position = position_of(game)
        self._setup = _digest(f"{__version__} {position.rules} {position.lexicon.content}")
        self.reviewer, self._threads = Reviewer(game, past), game.threads
        self._past = {day: f"{day} {word}" for day, word in self.reviewer.answers.items()}
        self._known = {note.partition(" ")[0]: note for note in notes}
        self.notes: list[str] = []  # Of the games last asked about, as far as they are reviewed.

    def records(
        self, games: Sequence[PlayedGame], progress: Progress | None, most: int | None = None
    ) -> dict[PlayedGame, Record]:
        """Recall the games' records, and review the `most` latest of the others."""
        keys = self._keys(games)
        records = {game: record for game, key in keys.items() if (record := self._recall(key))}
        self.notes = [self._known[keys[game]] for game in records]

        def review(game: PlayedGame) -> None:
            records[game] = self.reviewer.record(game)
            self.notes.append(_sealed(keys[game], json.dumps(records[game], separators=(",", ":"))))

        waiting = [game for game in reversed(keys) if game not in records]
        parallel_map(review, waiting[:most], self._threads, progress)
        self.notes.sort()
        return records

    def _keys(self, games: Sequence[PlayedGame]) -> dict[PlayedGame, str]:
        """A game's key holds the answers before its day, so a later answer leaves it alone."""
        days, running = {game.day for game in games}, blake2s()
        earlier: dict[int | None, str] = {None: ""}
        for day in range(max(filter(None, days), default=0) + 1):
            if day in days:
                earlier[day] = running.hexdigest()
            running.update(self._past.get(day, "").encode())
        return {game: _digest(f"{self._setup} {earlier[game.day]} {game}") for game in games}

    def _recall(self, key: str) -> Record | None:
        note = self._known.get(key, "")
        text = note.split(" ", 2)[-1]
        if note != _sealed(key, text):
            return None
        *figures, mistakes = json.loads(text)
        mistakes = tuple(Mistake(Habit(habit), *rest) for habit, *rest in mistakes)
        return Record._make([*figures, mistakes])


@contextlib.contextmanager
def kept_notebook(game: Game, past: WordSource | None, history: str) -> Iterator[Notebook]:
    """Keep a history file's notes in the data folder, even those of an interrupted run.

    They only save time, so it is no error if they cannot be read or written.
    """
    name = os.path.join("reviews", f"{_digest(os.path.realpath(history))}.txt")
    path, notes = data_path(name), []
    with contextlib.suppress(TilewiseError):
        notes = read_data(name).splitlines()
    notebook = Notebook(game, past, notes)
    try:
        yield notebook
    finally:
        if not set(notebook.notes).issubset(notes):
            with contextlib.suppress(OSError, TilewiseError):
                os.makedirs(os.path.dirname(path), exist_ok=True)
                write_atomically(path, "\n".join(notebook.notes))


def _sealed(key: str, text: str) -> str:
    return f"{key} {_digest(text)} {text}"


def _digest(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=6).hexdigest()
