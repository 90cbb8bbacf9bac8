"""Several boards at once: every guess is marked on each board that is still unsolved.

Each board takes one winning guess, so strategies differ only in their *misses*, the guesses that
solve no board. A *sure win* is the last candidate of a board.
"""

from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import prod
from typing import NamedTuple

from tilewise._game import Game
from tilewise._kernels.boards import board_leaders
from tilewise._kernels.endgame import MAX_CANDIDATES, Endgame
from tilewise._kernels.screen import screen
from tilewise._ranking import Leader, Order, Suggestion, describe, rank_in_parts
from tilewise._variants.book import openers
from tilewise._variants.estimate import expected_misses

# `best` narrows the guesses down in stages, each dearer a guess than the one before.
SCREENED = 1200
SCREENED_WINNERS = 100  # On each board.
ESTIMATED = 96
SEARCHED = 16

WIN_BITS = 6  # What a win is worth beside entropy.
MAX_OUTCOMES = 3000  # The most combinations of secrets that are searched to the end.
ENDGAME_STEPS = 500_000
LOSS_PRICE = 50  # In guesses.


class _Forecast(NamedTuple):
    guess: int
    misses: float
    risk: float | None = None  # Known only from a search.


def choose_for_boards(game: Game, by: Order) -> str:
    """Return the word that `rank_boards` puts first."""
    game._require_candidates()
    if by != "best":
        guess = _leaders(game, by, 1, game._legal_ids())[0]
    else:
        guess = sure[0] if (sure := _sure_wins(game)) else _forecasts(game)[0].guess
    return game._lexicon.guesses[guess]


def rank_boards(game: Game, by: Order, top: int) -> list[Suggestion]:
    """Return the `top` guesses. Every order but `best` ranks by sums over the unsolved boards.

    By `best`, the guesses with a forecast come first, and any more are by entropy.
    """
    game._require_candidates()
    found = {each.guess: each for each in _forecasts(game)} if by == "best" else {}
    guesses = list(found)
    if len(guesses) < top:
        leaders = _leaders(game, "entropy" if by == "best" else by, top, game._legal_ids())
        guesses += [guess for guess in leaders if guess not in found]
    words = game._lexicon.guesses
    return [_described(game, words[guess], found.get(guess)) for guess in guesses[:top]]


def describe_boards(game: Game, word: str) -> Suggestion:
    """Measure any word of the right length. Only a listed word can get `expected_guesses`."""
    game._require_candidates()
    word = game._word(word)
    guess = game._dictionary.guess_id(word)
    found = {each.guess: each for each in _forecasts(game, guess)} if guess >= 0 else {}
    return _described(game, word, found.get(guess))


def _winners(game: Game) -> set[int]:
    return {guess for ids in _unsolved(game) for guess in game._dictionary.guess_ids_of(ids)}


def _unsolved(game: Game) -> "list[array[int]]":
    return [board._ids for board in game._counted_boards]


def _sure_wins(game: Game) -> list[int]:
    last = array("i", {ids[0] for ids in _unsolved(game) if len(ids) == 1})
    return sorted(game._dictionary.guess_ids_of(last))


def _wins_needed(game: Game) -> int:
    return len(_sure_wins(game)) + sum(len(ids) > 1 for ids in _unsolved(game))


def _spare_misses(game: Game) -> int:
    assert game.turns_left is not None
    return game.turns_left - _wins_needed(game)


def _leaders(
    game: Game, by: Order, top: int, guesses: "array[int]", win_bits: float = 0
) -> list[int]:
    """Rank `guesses` by their splits, summed over the boards."""
    alike = Counter(ids.tobytes() for ids in _unsolved(game))  # At first they all are.
    boards = [(array("i", ids), copies) for ids, copies in alike.items()]

    def best_of(part: "array[int]") -> list[Leader]:
        return board_leaders(game._dictionary, boards, part, by, min(top, len(part)), win_bits)

    return rank_in_parts(best_of, guesses, sum(len(ids) for ids, _ in boards), top, game.threads)


def _forecasts(game: Game, *wanted: int) -> list[_Forecast]:
    """Rank the promising guesses, and those `wanted`, by the misses to expect, best first."""
    if (book := openers(game)) and book.keys() >= set(wanted):
        return _in_order(game, (_Forecast(guess, book[guess] - len(game.boards)) for guess in book))
    sure = _sure_wins(game)
    guesses = list(dict.fromkeys([*sure, *_promising(game), *wanted]))
    estimates = expected_misses(game, guesses)
    found = _in_order(game, map(_Forecast, guesses, estimates))
    finalists = [*sure, *(each.guess for each in found[:SEARCHED]), *wanted]
    found = _in_order(game, _searched(game, finalists, guesses)) or found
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


def _promising(game: Game) -> list[int]:
    """Pick the guesses worth an estimate: by their letters first, and then by entropy."""
    dictionary, boards = game._dictionary, _unsolved(game)
    winners = (dictionary.guess_ids_of(ids[:SCREENED_WINNERS]) for ids in boards)
    # With no miss to spare, a guess that cannot win loses the game.
    telling = screen(dictionary, boards, SCREENED) if _spare_misses(game) else ()
    screened = array("i", sorted(set(telling).union(*winners)))
    return _leaders(game, "entropy", ESTIMATED, screened, WIN_BITS)


def _searched(game: Game, finalists: list[int], helpers: list[int]) -> list[_Forecast]:
    """Follow the finalists to the end of every game, as many of them as is affordable.

    Later guesses are drawn from the candidates and `helpers`, which include the finalists.
    """
    boards = _unsolved(game)
    if game.remaining > MAX_CANDIDATES or prod(map(len, boards)) > MAX_OUTCOMES:
        return []
    pool = list(dict.fromkeys([*helpers, *sorted(_winners(game))]))
    endgame = Endgame(game._dictionary, boards, pool, LOSS_PRICE, ENDGAME_STEPS)
    spare, found = _spare_misses(game), []
    for guess in dict.fromkeys(finalists):
        outlook = endgame.outlook(pool.index(guess), spare)
        if outlook is None:
            break
        found.append(_Forecast(guess, *outlook))
    return found


def _in_order(game: Game, forecasts: Iterable[_Forecast]) -> list[_Forecast]:
    winners = _winners(game)

    def key(each: _Forecast) -> tuple[float, bool, int]:
        cost = each.misses + LOSS_PRICE * (each.risk or 0)
        return round(cost, 9), each.guess not in winners, each.guess

    return sorted(forecasts, key=key)


def _described(game: Game, word: str, forecast: _Forecast | None) -> Suggestion:
    """Sum the boards' figures. The worst case shown is each board's own."""
    measured: dict[bytes, Suggestion] = {}
    boards: list[Suggestion | None] = []
    for index, board in enumerate(game.boards):
        key = board._ids.tobytes()
        if not board.solved and key not in measured:
            measured[key] = describe(game, word, board=index)
        boards.append(None if board.solved else measured[key])
    unsolved = [board for board in boards if board]
    certain = game.remaining == len(unsolved)
    return replace(
        max(unsolved, key=lambda board: board.worst),
        possible=any(board.possible for board in unsolved),
        average=sum(board.average for board in unsolved),
        worst=sum(board.worst for board in unsolved),
        worst_marks=",".join(board.worst_marks if board else "" for board in boards),
        entropy=sum(board.entropy for board in unsolved),
        win_chance=1 - prod(1 - board.win_chance for board in unsolved),
        expected_guesses=_wins_needed(game) + max(0, forecast.misses) if forecast else None,
        risk=forecast.risk if forecast else None,
        exact=certain and forecast is not None and forecast.risk is not None,
        boards=tuple(boards),
    )
