"""The bot's opinions, each worked out once however many games ask for it."""

from collections.abc import Hashable

from tilewise._advice.plain.best import forecast, forecast_best
from tilewise._advice.plain.forecasts import Forecast
from tilewise._game.position import Position


class Analyst:
    """Threads may share one: at worst, two of them work out the same thing."""

    def __init__(self) -> None:
        self._choices: dict[Hashable, str] = {}
        self._forecasts: dict[Hashable, Forecast] = {}

    def choose(self, position: Position) -> str:
        if position.remaining == 1:
            return position.candidates[0]
        key = _identity(position)
        if key not in self._choices:
            [best] = forecast_best(position, 1)
            self._forecasts[key, best.word] = best
            self._choices[key] = best.word
        return self._choices[key]

    def forecast(self, position: Position, word: str) -> Forecast:
        key = _identity(position), word
        if key not in self._forecasts:
            [self._forecasts[key]] = forecast(position, [word])
        return self._forecasts[key]


def _identity(position: Position) -> Hashable:
    # The description names the lists and the day, and unlike them costs nothing to keep.
    return position.lexicon.description, position.rules, position.clues
