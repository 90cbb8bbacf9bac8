"""The `best` order on one board: the opening book, else a proof, else a beam search.

Every answer depends on the position alone, never on time or threads, so all commands agree.
The searches load when they are needed, since the book's answers do without them.
"""

from collections.abc import Sequence

from tilewise._advice.familiar import everyday_only, is_familiar
from tilewise._advice.plain import book, safety
from tilewise._advice.plain.forecasts import Forecast
from tilewise._game.position import Position
from tilewise._util.parallel import parallel_map

MOST_WEIGHED = 100  # Rows of a table.
OPENERS_WEIGHED = 10  # Off the book.


def best_guess(position: Position) -> str:
    if position.remaining <= 2 and position.turns_left != 1 and not is_familiar(position):
        return position.candidates[0]
    return forecast_best(position, 1)[0].word


def forecast_best(position: Position, top: int) -> list[Forecast]:
    """Return up to `top` guesses, best first. The first does not depend on `top`."""
    position, top = everyday_only(position), min(top, MOST_WEIGHED)
    rows = _leaders(position, top)
    first = _safest(position, rows)
    if len(rows) < top:
        rows = _lengthened(position, rows, top)
    chosen = [row for row in rows if row.word == first] or forecast(position, [first])
    return [*chosen, *(row for row in rows if row.word != first)][:top]


def forecast(position: Position, words: Sequence[str]) -> list[Forecast]:
    """Forecast any words, each by the yardstick that `forecast_best` would use for it."""
    if position.clues:
        position = everyday_only(position)
    booked = {each.word: each for each in book.look_up(position)}
    alone = position.using(1)
    return parallel_map(
        lambda word: booked.get(word) or _search(alone, word), words, position.threads
    )


def _search(position: Position, word: str) -> Forecast:
    from tilewise._advice.plain import estimates, openers, proofs

    if openers.applies(position):
        return openers.forecast(position, word)
    position = everyday_only(position)
    return (proofs.forecast(position, [word]) or estimates.forecast(position, [word]))[0]


def _leaders(position: Position, top: int) -> list[Forecast]:
    booked = book.look_up(position)
    if position.repertoire:
        legal = set(position.legal_ids())
        booked = [each for each in booked if position.dictionary.guess_id(each.word) in legal]
    if len(booked) >= top or (booked and not position.clues):
        return booked
    from tilewise._advice.plain import estimates, openers, proofs, table

    if openers.applies(position):
        words = table.promising(position.likely_only(), OPENERS_WEIGHED)
        return table.in_order(position, forecast(position, words))
    proved = proofs.leaders(position, top)
    # A proof of the book's own guess takes its row, and so marks it exact.
    found = {each.word: each for each in (*booked, *proved)}
    if len(found) < top and len(proved) <= 1:  # The budget did not stretch to a ranking.
        for each in estimates.leaders(position):
            found.setdefault(each.word, each)
    return list(found.values())


def _lengthened(position: Position, rows: list[Forecast], top: int) -> list[Forecast]:
    """Search more guesses, and sort them in below the first."""
    from tilewise._advice.plain import openers, table

    listed = {row.word for row in rows}
    judged = position.likely_only() if openers.applies(position) else position
    more = [word for word in table.promising(judged, top) if word not in listed]
    return [rows[0], *table.in_order(position, [*rows[1:], *forecast(position, more)])]


def _safest(position: Position, rows: list[Forecast]) -> str:
    if not position.clues:
        return safety.safest_opener(position, [row.word for row in rows])
    left = position.turns_left
    if (left is not None and left <= 0) or book.wins(
        position, safety.real_answers(position.lexicon)
    ):
        return rows[0].word
    from tilewise._advice.plain import estimates

    return safety.safest(
        position, rows[0], lambda: (row.word for row in estimates.leaders(position))
    )
