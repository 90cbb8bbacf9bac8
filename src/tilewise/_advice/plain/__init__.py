"""One board and a fixed secret: Wordle itself."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tilewise._advice.ranking import Suggestion
from tilewise._advice.variant import Adviser

if TYPE_CHECKING:
    from tilewise._advice.plain.forecasts import Forecast


class PlainAdviser(Adviser):
    """The search loads when it is needed, as the orders that look one move ahead do without."""

    def weigh(self, top: int) -> list[Suggestion]:
        from tilewise._advice.plain.best import forecast_best

        return list(map(self._described, forecast_best(self.position, top)))

    def best(self) -> str:
        from tilewise._advice.plain.best import best_guess

        return best_guess(self.position)

    def rate(self, word: str) -> Suggestion:
        from tilewise._advice.plain.best import forecast

        return self._described(forecast(self.position, [word])[0])

    def glance(self) -> Suggestion:
        from tilewise._advice.plain import book, glance, openers

        if openers.applies(self.position) and not book.look_up(self.position):
            return self._described(glance.opener(self._given))
        if glance.is_crowded(self.position):
            return self._described(glance.among_likely(self.position))
        return super().glance()

    def rate_beside(self, word: str, best: Suggestion) -> Suggestion:
        from tilewise._advice.plain import book, glance, openers

        booked = (each.word for each in book.look_up(self.position))
        if openers.applies(self.position) and word not in booked:
            return self._described(glance.beside(self._given, word, best))
        if glance.is_crowded(self.position):
            return self._described(glance.among_likely(self.position, word))
        return self.rate(word)

    def _described(self, forecast: "Forecast") -> Suggestion:
        return replace(
            self.describe(forecast.word),
            expected_guesses=forecast.expected_guesses,
            risk=forecast.risk,
            exact=forecast.exact,
        )


ADVISER = PlainAdviser
