"""Strategies: anything that names a guess for a position."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from math import inf

from tilewise._advice.ranking import ORDERS
from tilewise._advice.variant import adviser
from tilewise._game.game import Game, game_at
from tilewise._game.position import Position
from tilewise._util.errors import TilewiseError, require_choice

Strategy = Callable[[Game], str]
Player = Callable[[Position], str]
STRATEGIES: tuple[str, ...] = (*ORDERS, "letters", "random")

# A word tells nothing the second time, but a player that guesses at random may repeat one.
MAX_REPEATS = 20
PATIENCE = 50  # Turns past the limit, after which a callable's game is given up.


def resolve(strategy: str | Strategy, seed: int | None, *, may_repeat: bool = False) -> Player:
    """Return the player that a name stands for, or a user's callable with its guesses checked.

    The built-in players depend on the position alone, so their games form a tree and can be
    played in any order, on any thread.
    """
    if callable(strategy):
        return partial(_checked, strategy, may_repeat)
    require_choice("strategy", strategy, STRATEGIES)
    if strategy in ORDERS:
        return lambda position: adviser(position).choose(strategy)
    if strategy == "letters":
        return _commonest_letters
    return partial(_any_candidate, os.urandom(8).hex() if seed is None else str(seed))


def last_turn(start: Position, strategy: str | Strategy) -> float:
    """Return the turn after which a game is given up. The built-in players always finish."""
    return max(start.limit or 0, len(start.clues)) + PATIENCE if callable(strategy) else inf


def _commonest_letters(position: Position) -> str:
    candidates = _nearest_board(position)
    tiles = {word: set(position.spelling.split(word)) for word in candidates}
    counts = Counter(chain.from_iterable(tiles.values()))
    return max(candidates, key=lambda word: sum(counts[tile] for tile in tiles[word]))


def _any_candidate(seed: str, position: Position) -> str:
    from random import Random

    candidates = sorted(_nearest_board(position))
    generator = Random(" ".join([seed, *map(str, position.clues)]))
    return candidates[generator.randrange(len(candidates))]


def _nearest_board(position: Position) -> tuple[str, ...]:
    """Return the candidates of the unsolved board that has the fewest."""
    return min(position.open_boards, key=lambda board: len(board.ids)).candidates


def _checked(strategy: Strategy, may_repeat: bool, position: Position) -> str:
    choice = strategy(game_at(position))
    if reason := position.refusal(choice):
        when = (
            "after " + " ".join(map(str, position.clues))
            if position.clues
            else "as its first guess"
        )
        raise TilewiseError(f"the strategy chose {choice!r} {when}: {reason}")
    word = position.word(choice)
    if not may_repeat and sum(clue.guess == word for clue in position.clues) >= MAX_REPEATS:
        raise TilewiseError(
            f"the strategy never finishes: it has played {word} {MAX_REPEATS} times in one game"
        )
    return word


def with_routine(start: Position, opener: str | Sequence[str] | None, player: Player) -> Player:
    """Return a player that opens with these words in order, and then plays on by itself.

    It drops the routine once a secret is certain, or at a word that the mode does not allow.
    """
    routine = tuple(map(start.playable, [opener] if isinstance(opener, str) else opener or ()))
    if repeated := [word for word, count in Counter(routine).items() if count > 1]:
        raise TilewiseError(f"the routine has {repeated[0]} twice, and it tells nothing again")

    def play(position: Position) -> str:
        played = tuple(clue.guess for clue in position.clues[len(start.clues) :])
        if len(played) < len(routine) and played == routine[: len(played)]:
            word = routine[len(played)]
            certain = all(len(board.ids) == 1 for board in position.open_boards)
            if not played or not (certain or position.refusal(word)):
                return word
        return player(position)

    return play if routine else player
