"""Strategies: anything that names a guess for a position."""

import os
from collections.abc import Callable
from functools import partial

from tilewise._errors import TilewiseError, require_choice
from tilewise._game import Game
from tilewise._ranking import ORDERS
from tilewise._suggest import choose
from tilewise._wordlist import WordList

Strategy = Callable[[Game], str]
STRATEGIES: tuple[str, ...] = (*ORDERS, "letters", "random")

# A word tells nothing the second time, but a player that guesses at random may repeat one.
MAX_REPEATS = 20


def resolve(strategy: str | Strategy, seed: int | None) -> Strategy:
    """Return the player that a name stands for, or a user's callable with its guesses checked.

    The built-in players depend on the position alone, so their games form a tree and can be
    played in any order, on any thread.
    """
    if callable(strategy):
        return partial(_checked, strategy)
    require_choice("strategy", strategy, STRATEGIES)
    if strategy in ORDERS:
        return partial(choose, by=strategy)
    if strategy == "letters":
        return _commonest_letters
    return partial(_any_candidate, os.urandom(8).hex() if seed is None else str(seed))


def _commonest_letters(game: Game) -> str:
    candidates = _nearest_board(game)
    counts = WordList(candidates, language=game._lexicon.language).letter_counts()
    return max(candidates, key=lambda word: sum(counts[letter] for letter in set(word)))


def _any_candidate(seed: str, game: Game) -> str:
    candidates = WordList(_nearest_board(game), language=game._lexicon.language)
    return candidates.pick(" ".join([seed, *map(str, game.clues)]))


def _nearest_board(game: Game) -> tuple[str, ...]:
    """Return the candidates of the unsolved board that has the fewest."""
    return min(game._counted_boards, key=lambda board: len(board._ids)).candidates


def _checked(strategy: Strategy, game: Game) -> str:
    choice = strategy(game)
    if reason := game.refusal(choice):
        when = "after " + " ".join(map(str, game.clues)) if game.clues else "as its first guess"
        raise TilewiseError(f"the strategy chose {choice!r} {when}: {reason}")
    word = game._word(choice)
    if sum(clue.guess == word for clue in game.clues) >= MAX_REPEATS:
        raise TilewiseError(
            f"the strategy never finishes: it has played {word} {MAX_REPEATS} times in one game"
        )
    return word
