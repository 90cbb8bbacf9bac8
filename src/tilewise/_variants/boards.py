"""Several boards at once: every guess is marked on each board that is still unsolved.

Each board takes one winning guess, so strategies differ only in their *misses*, the guesses that
solve no board. A *sure win* is the last candidate of a board.
"""

from array import array
from collections import Counter
from dataclasses import replace
from math import prod
from typing import NamedTuple

from tilewise._game import Game
from tilewise._kernels.boards import Survey
from tilewise._kernels.endgame import MAX_CANDIDATES, Endgame
from tilewise._parallel import parallel_map
from tilewise._ranking import PAIRS_PER_TASK, Order, Suggestion, describe
from tilewise._variants.estimate import model

SHORTLIST = 24  # The estimate's leaders, which are searched to the end where that is affordable.
MAX_OUTCOMES = 3000  # Combinations of secrets.
ENDGAME_STEPS = 500_000
LOSS_PRICE = 50  # In guesses.


class _Forecast(NamedTuple):
    guess: int
    misses: float | None = None
    risk: float | None = None


def choose_for_boards(game: Game, by: Order) -> str:
    """Return the word that `rank_boards` puts first."""
    game._require_candidates()
    if by == "best":
        guess = (_sure_wins(game) or [_forecasts(game, 1)[0].guess])[0]
    else:
        guess = _leaders(game, by, 1)[0].guess
    return game._lexicon.guesses[guess]


def rank_boards(game: Game, by: Order, top: int) -> list[Suggestion]:
    """Return the `top` guesses. Every order but `best` ranks by sums over the unsolved boards."""
    game._require_candidates()
    found = _forecasts(game, top) if by == "best" else _leaders(game, by, top)
    return [_described(game, game._lexicon.guesses[each.guess], each) for each in found[:top]]


def describe_boards(game: Game, word: str) -> Suggestion:
    """Measure any word of the right length. Only a listed word gets `expected_guesses`."""
    game._require_candidates()
    word = game._word(word)
    guess = game._dictionary.guess_id(word)
    found = _forecasts(game, 1, guess) if guess >= 0 else [_Forecast(guess)]
    return _described(game, word, next(each for each in found if each.guess == guess))


def _unsolved(game: Game) -> "list[array[int]]":
    return [board._ids for board in game._counted_boards]


def _sure_wins(game: Game) -> list[int]:
    last = array("i", {ids[0] for ids in _unsolved(game) if len(ids) == 1})
    return sorted(game._dictionary.guess_ids_of(last))


def _wins_needed(game: Game) -> int:
    return len(_sure_wins(game)) + sum(len(ids) > 1 for ids in _unsolved(game))


def _leaders(
    game: Game, by: Order, top: int, guesses: "array[int] | None" = None
) -> list[_Forecast]:
    """Rank `guesses`, or all, by what they do to the candidates one move ahead."""
    boards = Counter(ids.tobytes() for ids in _unsolved(game))  # At first they are all alike.
    distinct = [(array("i", ids), copies) for ids, copies in boards.items()]
    sizes = [len(ids) for ids, _ in distinct]

    def best_of(part: "array[int]") -> list[tuple[float, bool, int]]:
        survey = Survey(game._dictionary, part, by, model(), max(sizes))
        for ids, copies in distinct:
            survey.add(ids, copies)
        return survey.leaders(min(top, len(part)))

    legal = game._legal_ids() if guesses is None else guesses
    step = max(1, PAIRS_PER_TASK // sum(sizes))
    tasks = [legal[start : start + step] for start in range(0, len(legal), step)]
    found = [leader for part in parallel_map(best_of, tasks, game.threads) for leader in part]
    return [
        _Forecast(guess, max(0.0, value) if by == "best" else None)
        for value, _, guess in sorted(found)[:top]
    ]


def _forecasts(game: Game, top: int, *wanted: int) -> list[_Forecast]:
    """Rank at least `top` guesses, and those `wanted`, by `best`. The first ignores `top`."""
    sure = _sure_wins(game)
    estimates = _leaders(game, "best", max(top, SHORTLIST))
    shortlist = [each.guess for each in estimates[:SHORTLIST]]
    found = _searched(game, [*sure, *shortlist, *wanted])
    if found:
        rest = [_Forecast(each.guess) for each in estimates]
    else:
        found, rest = estimates, []
        if extra := array("i", sorted({*sure, *wanted})):
            found = found + _leaders(game, "best", len(extra), extra)
    if sure:
        # Whatever the figures say, no guess is better than a sure win, nor is one sure win.
        best = next(each for each in found if each.guess in sure)
        found = [best._replace(guess=guess) for guess in sure] + found
    ranked: dict[int, _Forecast] = {}
    for each in found + rest:
        ranked.setdefault(each.guess, each)
    return list(ranked.values())


def _searched(game: Game, guesses: list[int]) -> list[_Forecast]:
    """Rank `guesses` and the candidates by searching to the end, or none if that is too dear."""
    boards = _unsolved(game)
    if game.remaining > MAX_CANDIDATES or prod(map(len, boards)) > MAX_OUTCOMES:
        return []
    candidates = {guess for ids in boards for guess in game._dictionary.guess_ids_of(ids)}
    pool = list(dict.fromkeys([*guesses, *sorted(candidates)]))
    endgame = Endgame(game._dictionary, boards, pool, LOSS_PRICE, ENDGAME_STEPS)
    assert game.turns_left is not None
    spare = game.turns_left - _wins_needed(game)
    ranked = []
    for index, guess in enumerate(pool):
        outlook = endgame.outlook(index, spare)
        if outlook is None:
            return []
        misses, risk = outlook
        cost = round(misses + LOSS_PRICE * risk, 9)
        ranked.append((cost, guess not in candidates, _Forecast(guess, misses, risk)))
    return [forecast for _, _, forecast in sorted(ranked)]


def _described(game: Game, word: str, forecast: _Forecast) -> Suggestion:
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
        expected_guesses=None if forecast.misses is None else _wins_needed(game) + forecast.misses,
        risk=forecast.risk,
        exact=certain and forecast.risk is not None,
        boards=tuple(boards),
    )
