"""Showing that some words can all be won in the turns left, however unlikely they are.

The search tries the same guesses in a position whether it starts there or above it, and never
has fewer steps when it starts there. So once it has allowed a guess, it finds another after any
marks that the guess can get: a player who keeps to allowed guesses wins all the words.
"""

from array import array
from bisect import bisect_left
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache

from tilewise._game.position import Position
from tilewise._kernels.dictionary import Dictionary
from tilewise._kernels.splitter import leaders
from tilewise._rules import GREEN, MODES, Clue, Constraint, Mode, Scoring, constraints, is_win
from tilewise._rules.spelling import Spelling

Line = tuple[str, dict[str, "Line"]]
"""A guess, and the line after each marks that leave no fewer of the words than turns."""

_Clues = tuple[Clue, ...]  # Those since the escort's position.

STEPS = 1200  # A step is a guess tried, or so much of the compiled work:
PAIRS_PER_STEP, NODES_PER_STEP = 20_000, 30
# The guesses tried in a position: of the words themselves, and of all. More where they are quick.
OWN_WIDTH, WIDTH, URGENT_WIDTH = 2, 10, 40
TRAPS_FROM = 4  # With fewer turns left, a trap shows as soon as it is tried.
FEW_WORDS = 30  # So few that it costs little to walk into a trap and out again.
BEAM_WIDTH, BEAM_GUESSES, SCREENED, CACHE_BYTES = 16, 40, 512, 4 << 20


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
        self.position, self.words, self.pool, self.witness = position, words, pool, witness
        self.left = position.turns_left
        self.ids = array("i", sorted(map(position.dictionary.guess_id, words)))
        self._lines: dict[str | None, Line | None] = {}
        self._candidates: dict[_Clues, array[int]] = {(): position.boards[0].ids}

    def within(self, pool: int) -> "Escort":
        """Return the escort of the same words with other guesses."""
        return self if pool == self.pool else Escort(self.position, self.words, pool, self.witness)

    def allows(self, guess: str) -> bool:
        """Say whether all the words were shown to be won after this guess."""
        return not self.ids or len(self.ids) < self.left - 1 or self.line(guess) is not None

    def line(self, guess: str | None = None) -> Line | None:
        """Return play that wins all the words, from this guess or from any, if some is found."""
        if guess not in self._lines:
            self._steps_left, self._lines[guess] = STEPS, None
            with suppress(_Tired):
                self._lines[guess] = (
                    self._after((), guess, self.ids, self.witness)
                    if guess
                    else self._line((), self.ids, self.witness)
                )
        return self._lines[guess]

    # The proof.

    def _line(self, clues: _Clues, ids: "array[int]", hint: Line | None) -> Line | None:
        left, first = self.left - len(clues), self.position.lexicon.guesses[ids[0]]
        if len(ids) < left:  # Play them one by one.
            return first, {}
        if left <= 1:  # The last guess always goes to a likeliest candidate.
            return (first, {}) if len(ids) == left and not self._likelier(clues, ids) else None
        for guess in self._guesses(clues, ids, hint):
            if line := self._after(clues, self.position.lexicon.guesses[guess], ids, hint):
                return line
        return None

    def _after(
        self, clues: _Clues, guess: str, ids: "array[int]", hint: Line | None
    ) -> Line | None:
        left, hints = self.left - len(clues) - 1, hint[1] if hint and hint[0] == guess else {}
        groups = self._even.split(guess, ids)
        crowded = [marks for marks in groups if len(groups[marks]) >= left and not is_win(marks)]
        lines = {}
        # Words that share many greens are the likeliest to be a trap, and the quickest to refute.
        for marks in sorted(crowded, key=lambda marks: (-marks.count(GREEN), -len(groups[marks]))):
            line = self._line((*clues, Clue(guess, marks)), groups[marks], hints.get(marks))
            if line is None:
                return None
            lines[marks] = line
        return guess, lines

    def _likelier(self, clues: _Clues, ids: "array[int]") -> "array[int]":
        """Return the candidates, as guesses, that are likelier than the least of these words."""
        lexicon, candidates = self.position.lexicon, self._candidates_after(clues)
        guesses: array[int] = self.position.dictionary.guess_ids_of(candidates)
        least = lexicon.weights[candidates[max(map(guesses.index, ids))]]
        return guesses[: bisect_left(candidates, -least, key=lambda each: -lexicon.weights[each])]

    def _candidates_after(self, clues: _Clues) -> "array[int]":
        if clues not in self._candidates:
            before = self._candidates_after(clues[:-1])
            self._candidates[clues] = self.position.dictionary.narrow(*clues[-1], before)
        return self._candidates[clues]

    def _legal(self, clues: _Clues, ids: "array[int]") -> "array[int]":
        rules = self.position.mode, self.position.scoring, self.position.spelling
        asked = (each for clue in (*self.position.clues, *clues) for each in _asks(clue, *rules))
        legal: array[int] = self._even.guesses_allowed_by(set(asked))
        return legal[: bisect_left(legal, self.pool)] + ids[bisect_left(ids, self.pool) :]

    # The guesses to try, those that are cheapest to find first.

    def _guesses(self, clues: _Clues, ids: "array[int]", hint: Line | None) -> Iterator[int]:
        hinted = self.position.dictionary.guess_id(hint[0]) if hint else -1
        if 0 <= hinted < self.pool or hinted in ids:
            yield hinted
        tried = {hinted}
        for guess in self._ideas(clues, ids):
            if guess not in tried:
                tried.add(guess)
                self._spend(1)
                yield guess

    def _ideas(self, clues: _Clues, ids: "array[int]") -> Iterator[int]:
        left = self.left - len(clues)
        has_traps = left >= TRAPS_FROM and self.position.mode != "normal"
        if not has_traps or len(ids) <= FEW_WORDS:
            yield from self._splitters(ids, ids, OWN_WIDTH, must_part=left == 2)
        legal = self._legal(clues, ids)
        if has_traps:
            yield from self._clear_of_traps(legal, ids, left)
        width = URGENT_WIDTH if left == 2 else WIDTH
        splitters = self._splitters(legal, ids, width, must_part=left == 2)
        yield from splitters
        if len(splitters) == URGENT_WIDTH:  # Many part the words, but not from likelier ones.
            crowd = array("i", {*ids, *self._likelier(clues, ids)})
            yield from self._splitters(legal, crowd, width, must_part=False)

    def _splitters(
        self, guesses: "array[int]", ids: "array[int]", width: int, must_part: bool
    ) -> list[int]:
        """Rank by the pairs of words that get the same marks, where a word pairs with itself."""
        self._spend(len(guesses) * len(ids) // PAIRS_PER_STEP)
        most = len(ids) if must_part else len(ids) ** 2 - 1
        ranked = leaders(self._even, ids, guesses, "average", width)
        return [guess for pairs, _, guess in ranked if pairs <= most]

    def _clear_of_traps(self, guesses: "array[int]", ids: "array[int]", left: int) -> Iterator[int]:
        """Yield the guesses after which a beam search wins these words, if it meets no others.

        Where clues bind later guesses, one that splits well may lock in a family's letters.
        """
        from tilewise._search.cache import Cache
        from tilewise._search.problem import NO_STRATEGY, Problem
        from tilewise._search.searcher import Halted, Searcher

        self._spend(5 + len(guesses) * len(ids) // PAIRS_PER_STEP)
        mode = MODES.index(self.position.mode)
        problem = Problem(self._even, ids, guesses, mode, left, BEAM_WIDTH, screened=SCREENED)
        searcher = Searcher(problem, Cache(CACHE_BYTES))
        for *_, guess in searcher.shortlist(BEAM_GUESSES):
            word, nodes = self.position.lexicon.guesses[guess], searcher.nodes
            searcher.allow(STEPS * NODES_PER_STEP)
            try:
                cost = searcher.cost(word, NO_STRATEGY)
            except Halted:
                raise _Tired from None
            self._spend((searcher.nodes - nodes) // NODES_PER_STEP)
            if cost < NO_STRATEGY:
                yield guess

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise _Tired

    @cached_property
    def _even(self) -> Dictionary:
        position = self.position
        return _evenly(position.lexicon.guesses, position.scoring, position.spelling)


@lru_cache(maxsize=1024)
def _asks(clue: Clue, mode: Mode, scoring: Scoring, spelling: Spelling) -> set[Constraint]:
    return constraints(clue, mode, scoring, spelling.split)


@lru_cache(maxsize=4)
def _evenly(guesses: tuple[str, ...], scoring: Scoring, spelling: Spelling) -> Dictionary:
    """Make every guess a secret of the same id and weight, as each word must be won alike."""
    split = None if spelling.is_simple else spelling.split
    return Dictionary(guesses, guesses, (1,) * len(guesses), scoring == "naive", split)
