"""Absurdle's adversary, and the shortest win against it.

The adversary is predictable, so a strategy is one line of guesses, and the best is the shortest.
"""

from array import array
from bisect import bisect_right
from contextlib import suppress
from typing import NamedTuple

from tilewise._advice.absurdle.adversary import Adversary
from tilewise._game.position import Position
from tilewise._rules import GREEN, GREY, YELLOW
from tilewise._util.parallel import check_wanted

WORK_BUDGET = 4_000_000_000  # In guess-secret pairs: some seconds.
MEMO_BYTES = 64_000_000
ENTRY_BYTES = 200  # What Python needs for an entry of the memo, beside its ids.
MAX_DEPTH = 200  # Well within Python's limit on recursion.
BATCH = 128  # Guesses whose outcomes are found, and cleared of repeats, in one call.

_Line = tuple[int, ...]
_Survey = tuple["array[int]", "array[int]", int]


class _Node(NamedTuple):
    candidates: bytes
    legal: bytes

    @property
    def ids(self) -> "array[int]":
        return array("i", self.candidates)


class _OutOfBudgetError(Exception):
    pass


def adversary_marks(position: Position, guess: str) -> str:
    """Pick the largest group; among equals the fewest greens, yellows, then the lowest marks."""
    position.require_candidates()
    groups = position.split(guess)

    def generosity(marks: str) -> tuple[int, int, int, list[int]]:
        tiles = [(GREY, YELLOW, GREEN).index(mark) for mark in marks]
        return -len(groups[marks]), marks.count(GREEN), marks.count(YELLOW), tiles

    return min(groups, key=generosity)


class Search:
    """Depth-first search from one position, within one budget."""

    def __init__(self, position: Position) -> None:
        position.require_candidates()
        self._dictionary = position.dictionary
        self._adversary = Adversary(self._dictionary, position.mode)
        self.start = _Node(position.boards[0].ids.tobytes(), position.legal_ids().tobytes())
        self._first_survey: _Survey = self._adversary.survey(*self.start)
        self._too_few: dict[_Node, int] = {}  # The most turns known not to suffice.
        self._memo_room = MEMO_BYTES

    def first_moves(self, top: int) -> tuple[dict[int, int], bool]:
        """Map up to `top` guesses, best first, to their wins' lengths, and say if proved."""
        line, proved = self._shortest_win()
        lengths = {line[0]: 1} if len(line) == 1 else {}
        guesses = self._in_order_of_ties(len(line))
        with suppress(_OutOfBudgetError):
            turns = max(2, len(line))
            while len(lengths) < min(top, len(guesses)):
                for guess in guesses:
                    wanted = len(lengths) < top and guess not in lengths
                    if wanted and self._win(self._after(self.start, guess), turns - 1):
                        lengths[guess] = turns
                turns += 1
        return (lengths or {line[0]: len(line)}), proved

    def survey(self, node: _Node) -> _Survey:
        return self._first_survey if node is self.start else self._adversary.survey(*node)

    def _shortest_win(self) -> tuple[_Line, bool]:
        """Shorten a greedy win until that is proved impossible, or the budget is spent."""
        line = self._greedy_win()
        try:
            while shorter := self._win(self.start, len(line) - 1):
                line = shorter
        except _OutOfBudgetError:
            return line, False
        return line, True

    def _in_order_of_ties(self, turns: int) -> list[int]:
        """Put candidates first. For a long win, put those that leave fewest before even that.

        The usual order would need a search to refute every word earlier in the alphabet.
        """
        candidates = set(self._dictionary.guess_ids_of(self.start.ids))
        guesses, sizes, _ = self.survey(self.start)
        keys = (
            (size if turns > 3 else 0, guess not in candidates, guess)
            for guess, size in zip(guesses, sizes, strict=True)
        )
        return [guess for _, _, guess in sorted(keys)]

    def _greedy_win(self) -> _Line:
        node, line = self.start, []
        while len(node.ids) > 1:
            guesses, sizes, _ = self.survey(node)
            splits = guesses and sizes[0] < len(node.ids)  # A narrowed list may have none.
            line.append(guesses[0] if splits else self._dictionary.guess_ids_of(node.ids)[0])
            node = self._after(node, line[-1])
        return (*line, *self._dictionary.guess_ids_of(node.ids))

    def _after(self, node: _Node, guess: int) -> _Node:
        [outcome] = self._adversary.outcomes(*node, array("i", [guess]))
        return _Node(*outcome)

    def _win(self, node: _Node, turns: int) -> _Line | None:
        """Return a win in at most `turns` guesses, or None if there is none."""
        ids = node.ids
        if len(ids) == 1 and turns >= 1:
            return tuple(self._dictionary.guess_ids_of(ids))
        if turns < 2 or self._too_few.get(node, 0) >= turns:
            return None
        check_wanted()
        if self._adversary.work > WORK_BUDGET:
            raise _OutOfBudgetError
        if turns == 2:
            guess = self._adversary.separator(*node)
            if guess >= 0:
                return (guess, *self._dictionary.guess_ids_of(self._after(node, guess).ids))
        else:
            guesses = self._promising(node, turns)
            if guesses and turns > MAX_DEPTH:
                raise _OutOfBudgetError
            for start in range(0, len(guesses), BATCH):
                outcomes = self._adversary.outcomes(*node, guesses[start : start + BATCH])
                for outcome, guess in outcomes.items():
                    if rest := self._win(_Node(*outcome), turns - 1):
                        return (guess, *rest)
        self._remember(node, turns)
        return None

    def _promising(self, node: _Node, turns: int) -> "array[int]":
        """Return the guesses that might start a win in `turns`, those that leave fewest first.

        Candidates and legal guesses only dwindle. So no later guess makes more groups, or rules
        out more candidates, than the best can here, and that limits how many may be left.
        """
        guesses, sizes, most_groups = self.survey(node)
        count = len(node.ids)
        manageable = 1
        for _ in range(turns - 2):
            manageable = min(manageable * most_groups, manageable + count - sizes[0])
        return guesses[: bisect_right(sizes, min(manageable, count - 1))]

    def _remember(self, node: _Node, turns: int) -> None:
        if self._memo_room > 0:
            self._too_few[node] = turns
            self._memo_room -= ENTRY_BYTES + len(node.candidates)
            if node.legal is not self.start.legal:  # In normal mode all nodes share it.
                self._memo_room -= len(node.legal)
