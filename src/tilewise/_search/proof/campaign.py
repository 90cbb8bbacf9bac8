"""A search from start to end: the limits and prices that it goes through, and its result."""

import contextlib
import time
from dataclasses import dataclass, replace

from tilewise._game.position import Position
from tilewise._search.proof.director import Director
from tilewise._search.proof.pricing import is_decisive, loss_price
from tilewise._search.proof.results import Objective, Optimum, SearchStatus
from tilewise._search.proof.rounds import AnyOpener, FixedOpener, Rounds
from tilewise._search.proof.standings import turns_needed
from tilewise._trees.report import summarise
from tilewise._util.parallel import Cancelled, while_wanted

RESCUE_SECONDS = 1.0  # Of CPU time, so that a busy machine finds as much.


@dataclass
class Campaign:
    position: Position
    opener: str | None
    top: int | None
    beam: int | None
    objective: Objective
    worst_case: bool
    director: Director

    def __post_init__(self) -> None:
        if self.worst_case:
            self._rounds = self._new_rounds(self.position.within(len(self.position.clues) + 1))
        else:
            price = loss_price(self.position) if self.objective == "wins" else 0
            self._rounds = self._new_rounds(self.position, price)
        self._status: tuple[object, SearchStatus] | None = None

    def run(self) -> bool:
        """Work until the answer is known, and say whether it is proved."""
        self._rounds.run()
        # There is a strategy at the latest with a turn for each word.
        while self.worst_case and not self._rounds.leaders:
            self._rounds = self._new_rounds(self.position.within(self._limit + 1))
            self._rounds.run()
        price = self._rounds.price
        if price and not is_decisive(price, self.position):
            return self._confirm_wins() and self.beam is None
        return self.beam is None

    def rescue(self) -> None:
        """After an early Ctrl-C, spend a moment on any strategy, to have one to report."""
        if self._rounds.leaders:
            return
        self.director = self._rounds.director = self.director.unattended()
        deadline = time.process_time() + RESCUE_SECONDS
        with (
            contextlib.suppress(KeyboardInterrupt, MemoryError),
            while_wanted(lambda: time.process_time() < deadline),
        ):
            if self.worst_case:
                self._rescue_worst_case()
            else:
                _glance(self._rounds)

    def result(self, proved: bool) -> Optimum:
        lost = () if self.objective == "wins" else None
        empty = Optimum(self._limit, proved, self.director.nodes, lost=lost)
        ranking = tuple(each.fill_in(empty, self._rounds.position) for each in self._rounds.leaders)
        return replace(ranking[0], ranking=ranking if self.top else ()) if ranking else empty

    def status(self) -> SearchStatus:
        """Return the limit and the best strategy so far, with no progress filled in."""
        rounds, status = self._rounds, SearchStatus(0, 0, 0, self._limit, None, None, None)
        if not (leaders := rounds.leaders):
            return status
        best = leaders[0]
        if not rounds.price:
            mean = best.cost / self.position.boards[0].weight
            return replace(status, best_opener=best.opener, best_mean=mean)
        if self._status is None or self._status[0] != (best.opener, best.cost):
            report = summarise(list(best.outcomes(self.position).values()), rounds.turns, None)
            status = replace(status, best_opener=best.opener, best_mean=report.weighted_mean)
            self._status = (best.opener, best.cost), replace(status, best_lost=len(report.lost))
        return self._status[1]

    @property
    def _limit(self) -> int:
        assert self._rounds.position.limit is not None
        return self._rounds.position.limit

    def _new_rounds(self, position: Position, price: int = 0) -> Rounds:
        if self.opener is not None:
            return FixedOpener(position, self.beam or 0, price, self.director, self.opener)
        return AnyOpener(position, self.beam or 0, price, self.director, self.top or 1)

    def _rescue_worst_case(self) -> None:
        """Start with turns to spare, when any play will do, and take them away while time lasts."""
        played, least = len(self.position.clues), self._limit
        limit = played + self.position.remaining + 1
        while limit >= least and _glance(rounds := self._new_rounds(self.position.within(limit))):
            limit = played + turns_needed(rounds.leaders[0].plan)
            rounds.position = self.position.within(limit)
            self._rounds, limit = rounds, limit - 1

    def _confirm_wins(self) -> bool:
        """With too low a price, a light word may have been given up only to save guesses.

        So only strategies that lose nothing are sure to be the best. Say whether there are such.
        """
        priced = self._rounds
        if all(turns_needed(each.plan) <= priced.turns for each in priced.leaders):
            return True
        strict = self._new_rounds(self.position)
        strict.run()
        if strict.leaders:
            self._rounds = strict
        return bool(strict.leaders)


def _glance(rounds: Rounds) -> bool:
    """Say whether a glance found a strategy before its time ran out."""
    with contextlib.suppress(Cancelled):
        rounds.glance()
    return bool(rounds.leaders)
