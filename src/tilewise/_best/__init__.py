"""The `best` order on one board: the opening book, else a proof, else a beam search.

Every answer depends on the position alone, never on time or threads, so all commands agree.
"""

from collections.abc import Sequence

from tilewise._best import book
from tilewise._best.forecasts import Forecast
from tilewise._game import Game

__all__ = ["Forecast", "best_guess", "forecast", "forecast_best"]


def best_guess(game: Game) -> str:
    if game.remaining <= 2:
        return game.candidates[0]
    return forecast_best(game, 1)[0].word


def forecast_best(game: Game, top: int) -> list[Forecast]:
    """Return up to `top` guesses, best first. The first does not depend on `top`."""
    found = {each.word: each for each in book.look_up(game)}
    if len(found) < top and (game.clues or not found):
        from tilewise._best import estimates, proofs

        proved = proofs.leaders(game, top)
        # A proof of the book's own guess takes its row, and so marks it exact.
        found |= {each.word: each for each in proved}
        if len(found) < top and len(proved) <= 1:  # The budget did not stretch to a ranking.
            for each in estimates.leaders(game):
                found.setdefault(each.word, each)
    return list(found.values())[:top]


def forecast(game: Game, words: Sequence[str]) -> list[Forecast]:
    """Forecast any words by one yardstick. The book is left out, as it knows only its own."""
    from tilewise._best import estimates, proofs

    return proofs.forecast(game, words) or estimates.forecast(game, words)
