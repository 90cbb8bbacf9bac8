"""Hints at a prompt: each request gives one step more, and a new clue starts them afresh."""

from collections.abc import Iterator

from tilewise._cli.view.text import Text
from tilewise._game import Game
from tilewise._play.hints import STEPS, hints


class Hinter:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._steps: Iterator[str] = iter(())
        self._given: list[str] = []

    def next_hint(self, game: Game) -> Text:
        if game != self._game or not self._given:
            self._game, self._steps, self._given = game, hints(game), []
        if len(self._given) < STEPS:
            self._given.append(next(self._steps))
        return Text(f"Hint {len(self._given)} of {STEPS}: ", "title") + self._given[-1]
