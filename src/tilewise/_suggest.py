"""Advice on the next guess: the one place that picks between plain, several boards and absurd.

The searches are imported when they are needed, since most commands need only one of them.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from tilewise._errors import TilewiseError, require_choice, require_range
from tilewise._game import Game
from tilewise._ranking import ORDERS, Order, Suggestion, describe, rank

if TYPE_CHECKING:
    from tilewise._best import Forecast


def suggest(game: Game, *, top: int = 10, by: Order = "best") -> list[Suggestion]:
    """Return the best legal guesses, best first, or none if the game is won.

    Raises NoCandidatesError if nothing fits the clues; `diagnose` then says why.
    """
    require_choice("by", by, ORDERS)
    require_range("top", top, 1)
    if game.won:
        return []
    game._require_candidates()
    if len(game.boards) > 1:
        from tilewise._variants.boards import rank_boards

        return rank_boards(game, by, top)
    if by != "best":
        return [describe(game, word) for word in rank(game, by, top)]
    if game.absurd:
        from tilewise._variants.absurdle import rank_absurd

        return rank_absurd(game, top)
    return _rank_by_forecast(game, top)


def choose(game: Game, by: Order) -> str:
    """Return the word that `suggest` puts first, without the work of describing it."""
    if len(game.boards) > 1:
        from tilewise._variants.boards import choose_for_boards

        return choose_for_boards(game, by)
    if game.remaining == 1:
        return game.candidates[0]
    if by != "best":
        return rank(game, by, 1)[0]
    if game.absurd:
        return suggest(game, top=1)[0].word
    from tilewise._best import best_guess

    return best_guess(game)


def rate(game: Game, *words: str) -> Suggestion:
    """Say how one guess would do now, or several played blind. They need not be legal."""
    if not words:
        raise TilewiseError("name at least one word to rate")
    words = tuple(map(game._word, words))
    game._require_open()
    if len(words) > 1 and len(game.boards) > 1:
        raise TilewiseError(f"a blind sequence is rated on one board, not {len(game.boards)}")
    if len(game.boards) > 1:
        from tilewise._variants.boards import describe_boards

        return describe_boards(game, words[0])
    if len(words) > 1 or game.absurd:
        return describe(game, *words)
    from tilewise._best import forecast

    return _described(game, forecast(game, words)[0])


def _rank_by_forecast(game: Game, top: int) -> list[Suggestion]:
    """List the guesses that the search weighed, then fill up by entropy."""
    from tilewise._best import forecast_best

    found = {forecast.word: _described(game, forecast) for forecast in forecast_best(game, top)}
    if len(found) < top:
        spare = [word for word in rank(game, "entropy", top) if word not in found]
        found |= {word: describe(game, word) for word in spare[: top - len(found)]}
    return list(found.values())


def _described(game: Game, forecast: "Forecast") -> Suggestion:
    return replace(
        describe(game, forecast.word),
        expected_guesses=forecast.expected_guesses,
        risk=forecast.risk,
        exact=forecast.exact,
    )
