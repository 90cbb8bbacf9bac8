"""Absurdle: there is no secret, only an adversary who keeps as many candidates as it can.

The adversary is predictable, so a strategy is one line of guesses, and the best is the shortest.
"""

from array import array
from bisect import bisect_right
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tilewise._game import Game
from tilewise._kernels.adversary import Adversary
from tilewise._ranking import Suggestion, describe, rank
from tilewise._rules import GREEN, YELLOW

WORK_BUDGET = 4_000_000_000  # In guess-secret pairs: some seconds.
MEMO_BYTES = 64_000_000
MAX_DEPTH = 200  # Well within Python's limit on recursion.
BATCH = 128  # Guesses whose outcomes are found, and cleared of repeats, in one call.

_Line = tuple[int, ...]


class _Position(NamedTuple):
    candidates: bytes
    legal: bytes

    @property
    def ids(self) -> "array[int]":
        return array("i", self.candidates)


class _OutOfBudgetError(Exception):
    pass


def adversary_marks(game: Game, guess: str) -> str:
    """Pick the largest group; among equals the fewest greens, yellows, then the lowest marks."""
    game._require_candidates()
    groups = game.split(guess)

    def generosity(marks: str) -> tuple[int, int, int, str]:
        # In lower case the symbols would sort as grey, green, yellow.
        return (
            -len(groups[marks]),
            marks.count(GREEN),
            marks.count(YELLOW),
            marks.replace(GREEN, "z"),
        )

    return min(groups, key=generosity)


def shortest_win(game: Game) -> tuple[tuple[str, ...], bool]:
    """Return the guesses still to play, and whether no shorter win exists for certain."""
    if game.won:
        return (), True
    line, proved = _Search(game).shortest()
    return tuple(game._lexicon.guesses[guess] for guess in line), proved


def rank_absurd(game: Game, top: int) -> list[Suggestion]:
    """Rank guesses by the shortest win that starts with each, which is their `expected_guesses`.

    Should the budget run out, the rest are those that leave the fewest, with no such figure.
    """
    lengths, proved = _Search(game).first_moves(top)
    rows = {}
    for guess, length in lengths.items():
        word = game._lexicon.guesses[guess]
        rows[word] = replace(describe(game, word), expected_guesses=length, exact=proved)
    if len(rows) < top:
        spare = [word for word in rank(game, "worst", top) if word not in rows]
        rows |= {word: describe(game, word) for word in spare[: top - len(rows)]}
    return list(rows.values())


class _Search:
    """Depth-first search from one position, within one budget."""

    def __init__(self, game: Game) -> None:
        game._require_candidates()
        self._dictionary = game._dictionary
        self._adversary = Adversary(self._dictionary, game.mode)
        self._survey = lru_cache(maxsize=16)(self._adversary.survey)
        self._start = _Position(game.boards[0]._ids.tobytes(), game._legal_ids().tobytes())
        self._too_few: dict[_Position, int] = {}  # The most turns known not to suffice.
        self._memo_room = MEMO_BYTES

    def shortest(self) -> tuple[_Line, bool]:
        """Shorten a greedy win until that is proved impossible, or the budget is spent."""
        line = self._greedy_win()
        try:
            while shorter := self._win(self._start, len(line) - 1):
                line = shorter
        except _OutOfBudgetError:
            return line, False
        return line, True

    def first_moves(self, top: int) -> tuple[dict[int, int], bool]:
        """Map up to `top` guesses, best first, to their wins' lengths, and say if proved."""
        line, proved = self.shortest()
        winners = sorted(self._dictionary.guess_ids_of(self._start.ids))
        guesses = dict.fromkeys([*winners, *array("i", self._start.legal)])  # In the order of ties.
        lengths = {line[0]: 1} if len(line) == 1 else {}
        with suppress(_OutOfBudgetError):
            # A guess that tells nothing costs one turn, or more where the mode narrows the choice.
            for turns in range(max(2, len(line)), MAX_DEPTH):
                for guess in guesses:
                    if len(lengths) == min(top, len(guesses)):
                        return lengths, proved
                    if guess not in lengths and self._win(
                        self._after(self._start, guess), turns - 1
                    ):
                        lengths[guess] = turns
        if len(line) not in lengths.values():
            return {line[0]: len(line)}, proved
        return lengths, proved

    def _greedy_win(self) -> _Line:
        position, line = self._start, []
        while len(position.ids) > 1:
            line.append(self._survey(*position)[0][0])
            position = self._after(position, line[-1])
        return (*line, *self._dictionary.guess_ids_of(position.ids))

    def _after(self, position: _Position, guess: int) -> _Position:
        [outcome] = self._adversary.outcomes(*position, array("i", [guess]))
        return _Position(*outcome)

    def _win(self, position: _Position, turns: int) -> _Line | None:
        """Return a win in at most `turns` guesses, or None if there is none."""
        ids = position.ids
        if len(ids) == 1 and turns >= 1:
            return tuple(self._dictionary.guess_ids_of(ids))
        if turns < 2 or self._too_few.get(position, 0) >= turns:
            return None
        if self._adversary.work > WORK_BUDGET or turns > MAX_DEPTH:
            raise _OutOfBudgetError
        if turns == 2:
            guess = self._adversary.separator(*position)
            if guess >= 0:
                return (guess, *self._dictionary.guess_ids_of(self._after(position, guess).ids))
        else:
            guesses = self._promising(position, turns)
            for start in range(0, len(guesses), BATCH):
                outcomes = self._adversary.outcomes(*position, guesses[start : start + BATCH])
                for outcome, guess in outcomes.items():
                    if rest := self._win(_Position(*outcome), turns - 1):
                        return (guess, *rest)
        self._remember(position, turns)
        return None

    def _promising(self, position: _Position, turns: int) -> "array[int]":
        """Return the guesses that might start a win in `turns`, those that leave fewest first.

        Candidates and legal guesses only dwindle. So no later guess makes more groups, or rules
        out more candidates, than the best can here, and that limits how many may be left.
        """
        guesses, sizes, most_groups = self._survey(*position)
        count = len(position.ids)
        manageable = 1
        for _ in range(turns - 2):
            manageable = min(manageable * most_groups, manageable + count - sizes[0])
        return guesses[: bisect_right(sizes, min(manageable, count - 1))]

    def _remember(self, position: _Position, turns: int) -> None:
        if self._memo_room > 0:
            self._too_few[position] = turns
            shared = position.legal is self._start.legal
            self._memo_room -= (
                200 + len(position.candidates) + (0 if shared else len(position.legal))
            )
