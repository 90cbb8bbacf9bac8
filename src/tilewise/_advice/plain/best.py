"""The `best` order on one board: the opening book, else a proof, else a beam search.

Every answer depends on the position alone, never on time or threads, so all commands agree.
"""

from collections.abc import Sequence

from tilewise._advice.plain import book
from tilewise._advice.plain.forecasts import Forecast
from tilewise._game.position import Position


def best_guess(position: Position) -> str:
    if position.remaining <= 2:
        return position.candidates[0]
    return forecast_best(position, 1)[0].word


def forecast_best(position: Position, top: int) -> list[Forecast]:
    """Return up to `top` guesses, best first. The first does not depend on `top`."""
    found = {each.word: each for each in book.look_up(position)}
    if len(found) < top and (position.clues or not found):
        from tilewise._advice.plain import estimates, proofs

        proved = proofs.leaders(position, top)
        # A proof of the book's own guess takes its row, and so marks it exact.
        found |= {each.word: each for each in proved}
        if len(found) < top and len(proved) <= 1:  # The budget did not stretch to a ranking.
            for each in estimates.leaders(position):
                found.setdefault(each.word, each)
    return list(found.values())[:top]


def forecast(position: Position, words: Sequence[str]) -> list[Forecast]:
    """Forecast any words by one yardstick. The book is left out, as it knows only its own."""
    from tilewise._advice.plain import estimates, proofs

    return proofs.forecast(position, words) or estimates.forecast(position, words)
