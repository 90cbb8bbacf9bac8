"""The bot's opinions, each worked out once however many games ask for it."""

from collections.abc import Hashable

from tilewise._advice.plain import book
from tilewise._advice.plain.best import best_guess, forecast
from tilewise._advice.plain.forecasts import Forecast
from tilewise._game.position import Position


class Analyst:
    """Threads may share one: at worst, two of them work out the same thing."""

    def __init__(self) -> None:
        self._choices: dict[Hashable, str] = {}
        self._forecasts: dict[Hashable, Forecast] = {}

    def choose(self, position: Position) -> str:
        key = _identity(position)
        if key not in self._choices:
            self._choices[key] = best_guess(position)
        return self._choices[key]

    def forecast(self, position: Position, word: str) -> Forecast:
        key = _identity(position), word
        if key not in self._forecasts:
            booked = [each for each in book.look_up(position) if each.word == word]
            [self._forecasts[key]] = booked or forecast(position, [word])
        return self._forecasts[key]


def _identity(position: Position) -> Hashable:
    # The description names the lists and the day, and unlike them costs nothing to keep.
    return position.lexicon.description, position.rules, position.clues
