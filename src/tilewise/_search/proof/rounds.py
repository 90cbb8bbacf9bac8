"""The stages of a search within one limit: scouting for a good strategy, then the search itself.

Scouting uses screened beams, which are fast. It gives the search a cost to beat and its best
openers first, and gives Ctrl-C something to report. Its effort is counted in nodes, never in
seconds, so that the result does not depend on the machine.
"""

from abc import ABC, abstractmethod
from functools import cached_property

from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.proof.agenda import (
    Agenda,
    GroupAgenda,
    OpenerAgenda,
    ProofAgenda,
    SketchAgenda,
)
from tilewise._search.proof.director import Director
from tilewise._search.proof.hazards import Hazards
from tilewise._search.proof.standings import (
    Contender,
    GroupStandings,
    OpenerStandings,
    turns_needed,
)
from tilewise._search.proof.tasks import Budget
from tilewise._search.searcher import Searcher

SKETCH, NARROW, WIDE, WIDEST = 3, 8, 64, 512  # Widths of the scouts' beams.
SCREENED_PER_WIDTH, LEAST_SCREENED = 16, 256
CAUTION = 64  # A scout orders guesses as if a loss cost so many times the mean weight.
PATIENCE = 8  # So many budgets, when there is neither another opener nor a proof to fall back on.
SKETCH_SURCHARGE = 4  # A sketch is too narrow to avoid every loss, so it pays a little for each.

# With fewer candidates than these, the search itself is over too soon for scouting to pay.
SCOUTED_BEAM, SCOUTED_PROOF, SCOUTED_OPENER = 200, 1000, 4000
FIRST_TRIED, SAFEST_TRIED, SKETCHES_KEPT = 3, 16, 2  # Numbers of openers.


class Rounds(ABC):
    """`price` is the surcharge for a loss, or 0 if none is allowed. A `beam` of 0 is a proof."""

    def __init__(self, position: Position, beam: int, price: int, director: Director) -> None:
        assert position.turns_left is not None
        self.position, self.beam, self.price, self.director = position, beam, price, director
        self.turns = position.turns_left

    @property
    @abstractmethod
    def leaders(self) -> list[Contender]: ...

    @abstractmethod
    def glance(self) -> None:
        """Look for any strategy, for a moment."""

    @abstractmethod
    def _scout(self) -> None: ...

    @abstractmethod
    def _agenda(self, width: int) -> Agenda: ...

    @property
    def wins_all(self) -> bool:
        return any(turns_needed(each.plan) <= self.turns for each in self.leaders[:1])

    def run(self) -> None:
        if self.turns < 1 and not self.price:
            return
        if self.turns > 2:
            self._scout()
        width = self.beam
        self._search(width)
        while 0 < width < NARROW and not self.leaders:  # Hard mode is full of traps.
            width *= 2
            self._search(width)

    def _search(self, width: int) -> None:
        name = self._name(self.price) + f" beam {width}" * (width != self.beam)
        problem = pose(self.position, width=width, surcharge=self.price)
        self.director.run("searching", name, problem, self._agenda(width))

    def _explore(self, agenda: Agenda, width: int, price: int) -> None:
        caution = CAUTION * self.position.boards[0].weight // self.position.remaining
        problem = pose(
            self.position,
            width=width,
            surcharge=price,
            toll=0 if price else caution,  # Without a surcharge it is never charged.
            screened=max(LEAST_SCREENED, SCREENED_PER_WIDTH * width),
        )
        self.director.run("scouting", f"{self._name(price)} scout {width}", problem, agenda)

    def _name(self, price: int) -> str:
        return f"{self.position.limit}" + f" price {price}" * bool(price)


class FixedOpener(Rounds):
    def __init__(
        self, position: Position, beam: int, price: int, director: Director, opener: str
    ) -> None:
        super().__init__(position, beam, price, director)
        self._standings = GroupStandings(position, opener)

    @property
    def leaders(self) -> list[Contender]:
        return self._standings.leaders

    def glance(self) -> None:
        self._repair(NARROW, self.price)

    def _scout(self) -> None:
        if self.position.remaining >= SCOUTED_OPENER:
            self.glance()
            for width in (WIDE, 2 * WIDE, 4 * WIDE):
                self._repair(width, 0)

    def _repair(self, width: int, price: int) -> None:
        """Try the groups that have no strategy yet, or one that loses."""
        standings = self._standings
        patience = PATIENCE if self.beam and width > NARROW else 1
        tasks = [
            task._replace(budget=Budget(width, standings.sizes[task.name], patience))
            for task in standings.tasks
            if not standings.wins_all(task, self.turns)
        ]
        if tasks:
            self._explore(GroupAgenda(standings, tasks, gives_up=False), width, price)

    def _agenda(self, width: int) -> Agenda:
        """Put first the groups that beat the scouts: they are the likeliest to have no strategy."""
        standings = self._standings
        tasks = sorted(standings.tasks, key=lambda task: standings.wins_all(task, self.turns))
        # A beam that may be widened finishes, so that what it leaves never depends on threads.
        return GroupAgenda(standings, tasks, gives_up=not 0 < width < NARROW)


class AnyOpener(Rounds):
    def __init__(
        self, position: Position, beam: int, price: int, director: Director, top: int
    ) -> None:
        super().__init__(position, beam, price, director)
        self._top = top
        self._standings = OpenerStandings(position, top)
        self._sketched: list[str] = []  # The best first.
        self._is_tight = False  # Few openers have a strategy that wins every game.

    @property
    def leaders(self) -> list[Contender]:
        return self._standings.leaders

    def glance(self) -> None:
        openers = self._promising(FIRST_TRIED, screened=LEAST_SCREENED)
        self._try(openers, NARROW, self.price, None)

    def _scout(self) -> None:
        count = self.position.remaining
        if count < (SCOUTED_BEAM if self.beam else SCOUTED_PROOF):
            return
        self.glance()
        if not self.wins_all:
            self._hunt()
        if self.price or not self._is_tight:
            # A proof finds the best opener by itself, and needs only a fair one to start from.
            most = min(count // 8, 100 * self.beam) if self.beam else count // 64
            self._sketch(self._promising(most))

    def _hunt(self) -> None:
        """Look for a strategy that loses nothing, among the openers that run the least risk."""
        count = self.position.remaining
        openers = sorted(self._promising(count // 3), key=self._hazards.risk)
        self._try(openers[:SAFEST_TRIED], NARROW, 0, self._hazards)
        if self.wins_all:
            return
        self._is_tight = True
        # A proof's time grows far faster than its list, so a long list is worth a long hunt.
        most = max(SAFEST_TRIED, (count // 500) ** 2)
        enough = min(most, max(WIDE, 4 * self.beam)) if self.beam else most
        width = min(max(WIDE, self.beam), WIDEST)
        for start in range(0, most, enough):
            if not self.wins_all:
                self._try(openers[start : start + enough], width, 0, self._hazards)

    def _sketch(self, openers: list[str]) -> None:
        """Rank openers by playing them out: the sizes of their groups can be far from the truth."""
        agenda = SketchAgenda(openers)
        self._explore(agenda, SKETCH, self.price or SKETCH_SURCHARGE)
        self._sketched = sorted(openers, key=agenda.costs.__getitem__)

    def _agenda(self, width: int) -> Agenda:
        found = [leader.opener for leader in self.leaders]
        hazards = self._hazards if self._is_tight and not self.price else None
        if width:
            count = max(width, self._top)
            openers = [*self._sketched[:count], *found, *self._promising(count)]
            return OpenerAgenda(self._standings, openers, hazards)
        words = self.position.lexicon.guesses
        bounds = {words[guess]: bound for bound, _, guess in self._searcher(0).openers()}
        first = {w: bounds[w] for w in (*self._sketched[:SKETCHES_KEPT], *found) if w in bounds}
        return ProofAgenda(self._standings, first | bounds, hazards)

    def _try(self, openers: list[str], width: int, price: int, hazards: Hazards | None) -> None:
        budget = Budget(width, self.position.remaining)
        agenda = OpenerAgenda(self._standings, openers, hazards, budget)
        self._explore(agenda, width, price)

    def _promising(self, count: int, screened: int = 0) -> list[str]:
        shortlist = self._searcher(1, screened).shortlist(max(count, 1))
        return [self.position.lexicon.guesses[guess] for *_, guess in shortlist]

    def _searcher(self, width: int, screened: int = 0) -> Searcher:
        problem = pose(self.position, width=width, surcharge=self.price, screened=screened)
        return Searcher(problem, Cache(0))

    @cached_property
    def _hazards(self) -> Hazards:
        return Hazards(self.position)
