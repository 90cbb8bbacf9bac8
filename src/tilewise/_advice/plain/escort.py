"""Showing that some words can all be won in the turns left, however unlikely they are.

The search tries the same guesses in a position whether it starts there or above it, and never
has fewer steps when it starts there. So once it has allowed a guess, it finds another after every
marks that the guess can get: a player who keeps to allowed guesses wins all the words.
"""

from array import array
from bisect import bisect_left
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import chain

from tilewise._game.position import Position
from tilewise._kernels.dictionary import Dictionary
from tilewise._kernels.splitter import leaders
from tilewise._rules import MODES, Clue, Scoring, is_win
from tilewise._rules.spelling import Spelling

Line = tuple[str, dict[str, "Line"]]
"""A guess, and the line after each marks that leave no fewer of the words than turns."""

STEPS, PAIRS_PER_STEP = 600, 20_000  # A step is a guess tried, or so many pairs of words scored.
OWN_WIDTH, WIDTH = 2, 10  # The guesses tried in a position: of the words themselves, and of all.
TRAPS_FROM = 4  # With fewer turns left, a trap shows as soon as it is tried.
LAST_TURN_PRICE = 50
CACHE_BYTES = 4 << 20


class _Tired(Exception):
    """The steps are used up."""


class Escort:
    """Sees `words` home from a position, with them and the lexicon's first `pool` guesses.

    A `witness` is a line from this position. It is tried first, at no cost in steps.
    """

    def __init__(
        self, position: Position, words: Collection[str], pool: int, witness: Line | None = None
    ) -> None:
        assert position.turns_left is not None
        self.position, self.pool, self.witness = position, pool, witness
        self.left = position.turns_left
        self.ids = array("i", sorted(map(position.dictionary.guess_id, words)))

    def allows(self, guess: str) -> bool:
        """Say whether all the words were shown to be won after this guess."""
        return len(self.ids) < self.left - 1 or self.line(guess) is not None

    def line(self, guess: str | None = None) -> Line | None:
        """Return play that wins all the words, from this guess or any, if some is found."""
        self._steps_left = STEPS
        with suppress(_Tired):
            if guess:
                return self._after((), guess, self.ids, self.witness)
            return self._line((), self.ids, self.witness)
        return None

    def _line(self, clues: tuple[Clue, ...], ids: "array[int]", hint: Line | None) -> Line | None:
        left, first = self.left - len(clues), self.position.lexicon.guesses[ids[0]]
        if len(ids) < left:  # Play them one by one.
            return first, {}
        if left <= 1:
            return (first, {}) if len(ids) == left and self._is_likeliest(clues, first) else None
        for guess in self._guesses(clues, ids, hint):
            if line := self._after(clues, guess, ids, hint):
                return line
        return None

    def _after(
        self, clues: tuple[Clue, ...], guess: str, ids: "array[int]", hint: Line | None
    ) -> Line | None:
        left, hints = self.left - len(clues) - 1, hint[1] if hint and hint[0] == guess else {}
        groups = self._even.split(guess, ids)
        lines = {}
        for marks in sorted(groups, key=lambda marks: -len(groups[marks])):
            if len(groups[marks]) >= left and not is_win(marks):
                line = self._line((*clues, Clue(guess, marks)), groups[marks], hints.get(marks))
                if line is None:
                    return None
                lines[marks] = line
        return guess, lines

    def _guesses(
        self, clues: tuple[Clue, ...], ids: "array[int]", hint: Line | None
    ) -> Iterator[str]:
        """Yield the guesses to try, those that are cheapest to find first."""
        words, left = self.position.lexicon.guesses, self.left - len(clues)
        hinted = self.position.dictionary.guess_id(hint[0]) if hint else -1
        if 0 <= hinted < self.pool or hinted in ids:
            yield words[hinted]
        own = self._splitters(ids, ids, left, OWN_WIDTH)
        for guess in chain(own, self._others(clues, ids, left, own)):
            self._spend(1)
            yield words[guess]

    def _others(
        self, clues: tuple[Clue, ...], ids: "array[int]", left: int, tried: list[int]
    ) -> Iterator[int]:
        position = self.position
        legal = position.guesses_fitting((*position.clues, *clues), position.mode)
        legal = legal[: bisect_left(legal, self.pool)] + ids[bisect_left(ids, self.pool) :]
        self._spend(1 + len(legal) * len(ids) // PAIRS_PER_STEP)
        if left >= TRAPS_FROM and position.mode != "normal":
            found = self._clear_of_traps(legal, ids, left)
            yield from (guess for guess in found if guess not in tried)
            tried = tried + found
        found = self._splitters(legal, ids, left, WIDTH * (4 if left == 2 else 1))
        yield from (guess for guess in found if guess not in tried)

    def _splitters(
        self, guesses: "array[int]", ids: "array[int]", left: int, width: int
    ) -> list[int]:
        """Rank by the pairs of words that get the same marks, where a word pairs with itself."""
        most = len(ids) if left == 2 else len(ids) ** 2 - 1
        ranked = leaders(self._even, ids, guesses, "average", width)
        return [guess for pairs, _, guess in ranked if pairs <= most]

    def _clear_of_traps(self, guesses: "array[int]", ids: "array[int]", left: int) -> list[int]:
        """Rank by a beam search that shuns the last turn.

        Where clues bind later guesses, a guess that splits well may lock in a family's letters.
        """
        from tilewise._search.cache import Cache
        from tilewise._search.problem import NO_STRATEGY, Problem
        from tilewise._search.searcher import Searcher

        self._spend(len(ids))
        words, mode = self.position.lexicon.guesses, MODES.index(self.position.mode)
        problem = Problem(self._even, ids, guesses, mode, left - 1, WIDTH, LAST_TURN_PRICE)
        searcher = Searcher(problem, Cache(CACHE_BYTES))
        listed = [guess for *_, guess in searcher.shortlist(3 * WIDTH)]
        listed.sort(key=lambda guess: searcher.cost(words[guess], NO_STRATEGY))
        return listed[:WIDTH]

    def _is_likeliest(self, clues: tuple[Clue, ...], word: str) -> bool:
        """The last guess always goes to a likeliest candidate, so it wins no other word."""
        lexicon, ids = self.position.lexicon, self.position.boards[0].ids
        for clue in clues:
            ids = self.position.dictionary.narrow(*clue, ids)
        most = lexicon.weights[ids[0]]
        return any(lexicon.secrets[each] == word and lexicon.weights[each] == most for each in ids)

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise _Tired

    @cached_property
    def _even(self) -> Dictionary:
        position = self.position
        return _evenly(position.lexicon.guesses, position.scoring, position.spelling)


@lru_cache(maxsize=4)
def _evenly(guesses: tuple[str, ...], scoring: Scoring, spelling: Spelling) -> Dictionary:
    """Make every guess a secret of the same id and weight, as each word must be won alike."""
    split = None if spelling.is_simple else spelling.split
    return Dictionary(guesses, guesses, (1,) * len(guesses), scoring == "naive", split)
