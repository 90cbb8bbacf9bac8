"""Checking that every claim of a certificate follows from those one guess further on.

A claim holds if every legal guess that tells something costs at least its bound. A guess costs at
least the position's weight plus, for each of its groups, the group's claim or else its floor.
Or it costs at least its own floor plus the late cost of the claim's family.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache, partial

from tilewise._game.position import Position
from tilewise._rules import Clue
from tilewise._trees.certificate.format import Certificate, Claim, line_of
from tilewise._trees.certificate.puzzle import Puzzle, State
from tilewise._trees.certificate.sweep import Sweep
from tilewise._util.parallel import Progress, check_wanted


class Unproved(Exception):
    """The message says why a certificate does not prove what it should."""


def check_claims(
    position: Position, certificate: Certificate, progress: Progress | None = None
) -> None:
    """Raise Unproved for a claim that does not follow, if there is one."""
    _Checker(Puzzle(position), certificate.claims, progress).check(certificate.opener)


class _Checker:
    def __init__(self, puzzle: Puzzle, claims: list[Claim], progress: Progress | None) -> None:
        self._puzzle, self._claims, self._progress = puzzle, claims, progress
        self._done = 0
        self._branches = lru_cache(1 << 10)(self._find_branches)
        # By the number of guesses played, each claimed state with the index of its claim.
        self._levels: dict[int, dict[State, int]] = defaultdict(dict)
        for index in sorted(range(len(claims)), key=lambda index: claims[index].path):
            level, state = self._levels[len(claims[index].path)], self._reach(index)
            if (first := level.setdefault(state, index)) != index:
                raise self._refusal(index, f"is about the same position as line {line_of(first)}")

    def check(self, opener: str | None) -> None:
        """Check the levels from the top, since a flaw is likeliest to show there."""
        puzzle = self._puzzle
        for depth in sorted(self._levels):
            turns, level = puzzle.turns - depth, self._levels[depth]
            gains = {
                state: max(0, self._claims[index].bound - puzzle.table.floor(state[0], turns - 1))
                for state, index in self._levels[depth + 1].items()
            }
            if depth == 0 and opener is not None:
                self._check_opener(opener, gains)
            else:
                work = partial(self._check, level, turns, gains)
                puzzle.in_batches(work, level, partial(self._report, len(level)))
            self._done += len(level)

    def _check_opener(self, opener: str, gains: Mapping[State, int]) -> None:
        puzzle, start, turns = self._puzzle, self._puzzle.start, self._puzzle.turns
        guess, bar = self._legal_guess(0, start, opener), puzzle.bar(start, self._claims[0], turns)
        if puzzle.table.floor_with(start[0], guess, turns) < bar:
            self._check_guess(0, start, guess, turns, gains)

    def _check(
        self, level: Mapping[State, int], turns: int, gains: Mapping[State, int], batch: list[State]
    ) -> None:
        bars = [self._puzzle.bar(state, self._claims[level[state]], turns) for state in batch]
        sweep = Sweep(self._puzzle.table, batch, bars, turns)
        for lane, state in enumerate(batch):
            for guess in sweep.weak_guesses(lane):
                self._check_guess(level[state], state, guess, turns, gains)

    def _check_guess(
        self, index: int, state: State, guess: int, turns: int, gains: Mapping[State, int]
    ) -> None:
        """Check a weak guess. `gains` say how far the next level's claims exceed their floors."""
        total = self._puzzle.table.floor_with(state[0], guess, turns)
        for group in self._puzzle.after(state, guess):
            total += gains.get(group, 0)
            if total >= self._claims[index].bound:
                return
        word = self._puzzle.guesses[guess]
        raise self._refusal(index, f"does not follow: with {word}, the bounds add up to {total}")

    def _reach(self, index: int) -> State:
        """Play the claim's clues."""
        check_wanted()
        state = self._puzzle.start
        for word, marks in self._claims[index].path:
            guess = self._legal_guess(index, state, word)
            branches = self._branches(state[0], guess)
            if marks not in branches:
                raise self._refusal(index, f"has nothing left to find after {Clue(word, marks)}")
            state = self._puzzle.state_of(branches[marks], guess, state[1])
        return state

    def _legal_guess(self, index: int, state: State, word: str) -> int:
        guess = self._puzzle.guess_ids.get(word)
        if guess is None or not self._puzzle.allows(state, guess):
            raise self._refusal(index, f"plays {word[:40]!r}, which is not a legal guess there")
        return guess

    def _find_branches(self, candidates: bytes, guess: int) -> dict[str, bytes]:
        table = self._puzzle.table
        return {table.marks(guess, group): group for group in table.groups(candidates, guess, 1)}

    def _refusal(self, index: int, reason: str) -> Unproved:
        claim = str(self._claims[index])[:200]
        return Unproved(f"line {line_of(index)}: the claim {claim!r} {reason}")

    def _report(self, size: int, done: int, batches: int) -> None:
        if self._progress:
            self._progress(self._done + size * done // max(batches, 1), len(self._claims))
