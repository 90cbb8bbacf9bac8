"""The `best` order on one board: the opening book, else a proof, else a beam search.

Every answer depends on the position alone, never on time or threads, so all commands agree.
"""

from collections.abc import Sequence

from tilewise._advice.familiar import everyday_only, with_obscure
from tilewise._advice.plain import book
from tilewise._advice.plain.forecasts import Forecast
from tilewise._game.position import Position


def best_guess(position: Position) -> str:
    if position.remaining <= 2 and not position.rules.familiar:
        return position.candidates[0]
    return forecast_best(position, 1)[0].word


def forecast_best(position: Position, top: int) -> list[Forecast]:
    """Return up to `top` guesses, best first. The first does not depend on `top`."""
    position = everyday_only(position)
    rows = _leaders(position, top)
    if position.repertoire and position.clues and rows[0].likely_risk:
        [safest] = _leaders(with_obscure(position), 1)
        if safest.likely_risk < rows[0].likely_risk and safest.cost < rows[0].cost:
            others = [row for row in rows if row.word != safest.word]
            return [*forecast(position, [safest.word]), *others][:top]
    return rows


def forecast(position: Position, words: Sequence[str]) -> list[Forecast]:
    """Forecast any words, each by the yardstick that `forecast_best` would use for it."""
    from tilewise._advice.plain import estimates, proofs

    position = everyday_only(position)
    booked = {each.word: each for each in book.look_up(position)}
    return [
        booked.get(word)
        or (proofs.forecast(position, [word]) or estimates.forecast(position, [word]))[0]
        for word in words
    ]


def _leaders(position: Position, top: int) -> list[Forecast]:
    legal, guess_id = set(position.legal_ids()), position.dictionary.guess_id
    found = {each.word: each for each in book.look_up(position) if guess_id(each.word) in legal}
    if len(found) < top and (position.clues or not found):
        from tilewise._advice.plain import estimates, proofs

        proved = [each for each in proofs.leaders(position, top) if guess_id(each.word) in legal]
        # A proof of the book's own guess takes its row, and so marks it exact.
        found |= {each.word: each for each in proved}
        if len(found) < top and len(proved) <= 1:  # The budget did not stretch to a ranking.
            for each in estimates.leaders(position):
                if guess_id(each.word) in legal:
                    found.setdefault(each.word, each)
        if not found:
            from tilewise._advice.ranking import rank_ids

            ids = rank_ids(position, "entropy", 10, position.legal_ids(), position.boards[0].ids)
            words = [position.lexicon.guesses[guess] for guess in ids]
            return sorted(forecast(position, words), key=lambda each: each.cost)[:top]
    return list(found.values())[:top]
