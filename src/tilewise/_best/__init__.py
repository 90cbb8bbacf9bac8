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
    found = book.look_up(game)
    if len(found) < top and (game.clues or not found):
        from tilewise._best import estimates, proofs

        found += proofs.leaders(game, top)
        if len({each.word for each in found}) < top and len(found) <= 2:
            found += estimates.leaders(game)
    distinct: dict[str, Forecast] = {}
    for each in found:
        if each.word not in distinct or (each.exact and each.cost == distinct[each.word].cost):
            distinct[each.word] = each
    return list(distinct.values())[:top]


def forecast(game: Game, words: Sequence[str]) -> list[Forecast]:
    """Forecast any words by one yardstick. The book is left out, as it knows only its own."""
    from tilewise._best import estimates, proofs

    return proofs.forecast(game, words) or estimates.forecast(game, words)
