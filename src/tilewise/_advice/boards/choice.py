"""Choosing a guess for several boards.

Each board takes one winning guess, so strategies differ only in their *misses*, the guesses that
solve no board. A *sure win* is the last candidate of a board.
"""

from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import prod
from typing import NamedTuple

from tilewise._advice.boards.book import openers
from tilewise._advice.boards.endgame import MAX_CANDIDATES, Endgame
from tilewise._advice.boards.estimate import expected_misses
from tilewise._advice.boards.leaders import board_leaders
from tilewise._advice.boards.screen import screen
from tilewise._advice.familiar import with_obscure
from tilewise._advice.ranking import Leader, Order, Suggestion, describe, rank_in_parts
from tilewise._game.position import Position

# `best` narrows the guesses down in stages, each dearer a guess than the one before.
SCREENED = 1200
SCREENED_WINNERS = 100  # On each board.
ESTIMATED = 96
SEARCHED = 16

WIN_BITS = 6  # What a win is worth beside entropy.
MAX_OUTCOMES = 3000  # The most combinations of secrets that are searched to the end.
ENDGAME_STEPS = 500_000
LOSS_PRICE = 50  # In guesses.
CLEARLY_SAFER = 0.002  # A smaller fall in the chance of losing concerns only obscure secrets.


class Forecast(NamedTuple):
    guess: int
    misses: float
    risk: float | None = None  # Known only from a search.


def best_guess(position: Position) -> int:
    """Return the guess that `ranked` puts first."""
    return sure[0] if (sure := _sure_wins(position)) else ranked(position)[0].guess


def ranked(position: Position) -> list[Forecast]:
    """Return the forecasts. In a familiar game an obscure word leads if it is clearly safer."""
    found = forecasts(position)
    if position.repertoire and (risk := found[0].risk):
        rival = forecasts(with_obscure(position))[0]
        if rival.risk is not None and rival.risk < risk - CLEARLY_SAFER:
            return [rival, *(each for each in found if each.guess != rival.guess)]
    return found


def _winners(position: Position) -> set[int]:
    return {guess for ids in _unsolved(position) for guess in position.dictionary.guess_ids_of(ids)}


def _unsolved(position: Position) -> "list[array[int]]":
    return [board.ids for board in position.open_boards]


def _sure_wins(position: Position) -> list[int]:
    last = array("i", {ids[0] for ids in _unsolved(position) if len(ids) == 1})
    return sorted(position.dictionary.guess_ids_of(last))


def wins_needed(position: Position) -> int:
    return len(_sure_wins(position)) + sum(len(ids) > 1 for ids in _unsolved(position))


def _spare_misses(position: Position) -> int:
    assert position.turns_left is not None
    return position.turns_left - wins_needed(position)


def leaders(
    position: Position, by: Order, top: int, guesses: "array[int]", win_bits: float = 0
) -> list[int]:
    """Rank `guesses` by their splits, summed over the boards."""
    alike = Counter(ids.tobytes() for ids in _unsolved(position))  # At first they all are.
    boards = [(array("i", ids), copies) for ids, copies in alike.items()]

    def best_of(part: "array[int]") -> list[Leader]:
        return board_leaders(position.dictionary, boards, part, by, min(top, len(part)), win_bits)

    return rank_in_parts(
        best_of, guesses, sum(len(ids) for ids, _ in boards), top, position.threads
    )


def forecasts(position: Position, *wanted: int) -> list[Forecast]:
    """Rank the promising guesses, and those `wanted`, by the misses to expect, best first."""
    if (book := openers(position, wanted)) and book.keys() >= set(wanted):
        return _in_order(
            position, (Forecast(guess, book[guess] - len(position.boards)) for guess in book)
        )
    sure = _sure_wins(position)
    guesses = list(dict.fromkeys([*sure, *promising(position), *wanted]))
    estimates = expected_misses(position, guesses)
    found = _in_order(position, map(Forecast, guesses, estimates))
    finalists = [*sure, *(each.guess for each in found[:SEARCHED]), *wanted]
    found = _in_order(position, _searched(position, finalists, guesses)) or found
    if not sure:
        return found
    # Whatever the figures say, no guess is better than a sure win, nor one sure win than another.
    best = next(each for each in found if each.guess in sure)
    worse = (
        each._replace(misses=max(each.misses, best.misses))
        for each in found
        if each.guess not in sure
    )
    return [*(best._replace(guess=guess) for guess in sure), *worse]


def promising(position: Position) -> list[int]:
    """Pick the guesses worth an estimate: by their letters first, and then by entropy."""
    dictionary, boards = position.dictionary, _unsolved(position)
    winners = (dictionary.guess_ids_of(ids[:SCREENED_WINNERS]) for ids in boards)
    legal = position.legal_ids()
    wanted = SCREENED * len(position.lexicon.guesses) // len(legal)  # So that enough are legal.
    # With no miss to spare, a guess that cannot win loses the game.
    telling = screen(dictionary, boards, wanted) if _spare_misses(position) else ()
    screened = array("i", sorted(set(telling).union(*winners).intersection(legal))) or legal
    return leaders(position, "entropy", ESTIMATED, screened, WIN_BITS)


def _searched(position: Position, finalists: list[int], helpers: list[int]) -> list[Forecast]:
    """Follow the finalists to the end of every game, as many of them as is affordable.

    Later guesses are drawn from the candidates and `helpers`, which include the finalists.
    """
    boards = _unsolved(position)
    if position.remaining > MAX_CANDIDATES or prod(map(len, boards)) > MAX_OUTCOMES:
        return []
    pool = list(dict.fromkeys([*helpers, *sorted(_winners(position))]))
    endgame = Endgame(position.dictionary, boards, pool, LOSS_PRICE, ENDGAME_STEPS)
    spare, found = _spare_misses(position), []
    for guess in dict.fromkeys(finalists):
        outlook = endgame.outlook(pool.index(guess), spare)
        if outlook is None:
            break
        found.append(Forecast(guess, *outlook))
    return found


def _in_order(position: Position, found: Iterable[Forecast]) -> list[Forecast]:
    winners = _winners(position)

    def key(each: Forecast) -> tuple[float, bool, int]:
        cost = each.misses + LOSS_PRICE * (each.risk or 0)
        return round(cost, 9), each.guess not in winners, each.guess

    return sorted(found, key=key)


def described(position: Position, word: str, forecast: Forecast | None) -> Suggestion:
    """Sum the boards' figures. The worst case shown is each board's own."""
    measured: dict[bytes, Suggestion] = {}
    boards: list[Suggestion | None] = []
    for index, board in enumerate(position.boards):
        key = board.ids.tobytes()
        if not board.solved and key not in measured:
            measured[key] = describe(position, word, board=index)
        boards.append(None if board.solved else measured[key])
    unsolved = [board for board in boards if board]
    certain = position.remaining == len(unsolved)
    return replace(
        max(unsolved, key=lambda board: board.worst),
        possible=any(board.possible for board in unsolved),
        average=sum(board.average for board in unsolved),
        worst=sum(board.worst for board in unsolved),
        worst_marks=",".join(board.worst_marks if board else "" for board in boards),
        entropy=sum(board.entropy for board in unsolved),
        win_chance=1 - prod(1 - board.win_chance for board in unsolved),
        expected_guesses=wins_needed(position) + max(0, forecast.misses) if forecast else None,
        risk=forecast.risk if forecast else None,
        exact=certain and forecast is not None and forecast.risk is not None,
        boards=tuple(boards),
    )
