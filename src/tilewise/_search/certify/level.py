"""Choosing the claims that fill gaps, by ever dearer means.

The cheapest claim is a group's *survey*: the least floor of its guesses, plus what a family must
cost later. It leaves no gap of its own. Only where surveys fall short is the search asked for more.
Bounds are handled here as *gains*: how far they are above the position's floor.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from tilewise._rules import Clue, Tiles
from tilewise._search.certify.oracle import Oracle
from tilewise._trees.certificate.format import Claim, Family
from tilewise._trees.certificate.puzzle import Puzzle, State, ids_of
from tilewise._trees.certificate.sweep import Sweep
from tilewise._trees.certificate.table import NEVER
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import check_wanted

GROWTH = 1.3  # Of the groups surveyed for a gap, from one round to the next.
FAMILIES_TRIED, SMALLEST_FAMILY = 3, 4


class FalseProof(TilewiseError):
    """The search claimed a bound that does not hold."""


class Gap(NamedTuple):
    """After the path, the guess's groups must gain this much between them."""

    size: int
    path: tuple[Clue, ...]
    state: State
    guess: int

    @property
    def endless(self) -> bool:
        """Whether only a group with no strategy can fill it."""
        return self.size > NEVER // 2


class Level:
    """The claims on positions with the same number of turns left."""

    def __init__(
        self, puzzle: Puzzle, turns: int, oracle: Oracle, report: Callable[[int], None]
    ) -> None:
        """`report` is told how many gaps are still to fill."""
        self._puzzle, self._turns, self._oracle, self._report = puzzle, turns, oracle, report
        self.claims: dict[State, Claim] = {}
        self.leaving_gaps: dict[State, Claim] = {}
        self._gains: dict[State, int] = {}
        self._surveys: dict[State, int] = {}  # Without families.
        self._families: dict[State, tuple[int, Family | None]] = {}  # The best, and its late cost.
        self._exact: dict[State, int] = {}

    def fill(self, gaps: list[Gap]) -> None:
        """Make claims that fill the gaps."""
        gaps = [gap for gap in gaps if not (gap.endless and self._fill_by_family(gap))]
        # The widest go first, since what fills them often fills others.
        gaps = sorted(self._fill_by_surveys(gaps), reverse=True)
        for done, gap in enumerate(gaps):
            self._report(len(gaps) - done)
            self._fill_by_search(gap)

    def family_of(self, group: State) -> Family | None:
        """Return the family that must cost most after three guesses, if any must cost anything."""
        self._late_cost(group)
        return self._families[group][1]

    def _fill_by_family(self, gap: Gap) -> bool:
        check_wanted()
        for group in self._puzzle.after(gap.state, gap.guess):
            if self._late_cost(group) >= NEVER:
                self._claim(gap, group, NEVER)
                return True
        return False

    def _fill_by_surveys(self, gaps: list[Gap]) -> list[Gap]:
        """Survey ever more of each gap's groups, the largest first. Return the gaps left over."""
        enough: dict[Gap, dict[State, int]] = {}
        waiting, step = gaps, 1.0
        while waiting:
            wanted: dict[State, None] = {}
            asking, waiting = waiting, []
            for gap in asking:
                known, unknown = self._leading_surveys(gap, int(step))
                wanted.update(dict.fromkeys(unknown))
                if unknown:
                    waiting.append(gap)
                elif sum(known.values()) >= gap.size:
                    enough[gap] = known
            self._report(len(gaps) - len(enough))
            self._puzzle.in_batches(self._survey, wanted)
            step *= GROWTH
        return [gap for gap in gaps if gap not in enough or not self._claim_few(gap, enough[gap])]

    def _leading_surveys(self, gap: Gap, step: int) -> tuple[dict[State, int], list[State]]:
        """Take known surveys until they fill the gap. If they run out, name the next few groups."""
        check_wanted()
        known: dict[State, int] = {}
        lack = gap.size
        groups = self._puzzle.after(gap.state, gap.guess)
        for group in groups:
            if group not in self._surveys:
                more = (other for other in groups if other not in self._surveys)
                return known, [group, *islice(more, step - 1)]
            known[group] = self._surveys[group]
            lack -= known[group]
            if lack <= 0:
                break
        return known, []

    def _fill_by_search(self, gap: Gap) -> None:
        groups, lack = self._study(gap)
        if lack <= 0:
            return
        surveys = {group: self._full_survey(group) for group in groups}
        if self._claim_few(gap, surveys):
            return
        if gap.endless:
            # With turns to spare, a small group that has no strategy shows it far sooner.
            for group in reversed(groups) if self._turns > 2 else groups:
                if self._ask(gap, group, NEVER) == NEVER:
                    lack -= self._claim(gap, group, NEVER)
                    break
        else:
            lack -= sum(self._claim(gap, group, surveys[group]) for group in groups)
            lack -= self._share(gap, groups, lack)
            for group in groups:
                if lack > 0:
                    lack -= self._raise(gap, group, lack)
        if lack > 0:
            steps = " ".join([*map(str, gap.path), self._puzzle.guesses[gap.guess]])
            raise FalseProof(f"the search's proof is false: it overrates the cost of {steps}")

    def _share(self, gap: Gap, groups: list[State], lack: int) -> int:
        """Ask each group for a part of the lack, since a bound gets dearer with every step."""
        potentials = list(map(self._potential, groups))
        rest, rise = sum(potentials), 0
        for group, potential in zip(groups, potentials, strict=True):
            if potential and rise < lack:
                rise += self._raise(gap, group, -((rise - lack) * potential // rest))
                rest -= potential
        return rise

    def _potential(self, group: State) -> int:
        """Guess how far a group's cost is above its claim, relative to other groups."""
        if self._exact.get(group, NEVER) <= self._gains.get(group, 0):
            return 0
        return self._floor(group) * min(len(ids_of(group)), 100)

    def _study(self, gap: Gap) -> tuple[list[State], int]:
        """Return the gap's groups, the largest first, and how much their claims still lack."""
        check_wanted()
        groups = list(self._puzzle.after(gap.state, gap.guess))
        return groups, gap.size - sum(self._gains.get(group, 0) for group in groups)

    def _claim_few(self, gap: Gap, gains: dict[State, int]) -> bool:
        """Claim as few of these gains as fill the gap, if any do."""
        claimed = {group: self._gains.get(group, 0) for group in gains}
        rises = {group: max(0, gain - claimed[group]) for group, gain in gains.items()}
        lack = gap.size - sum(claimed.values())
        if sum(rises.values()) < lack:
            return False
        for group in sorted(rises, key=rises.__getitem__, reverse=True):
            if lack > 0:
                lack -= self._claim(gap, group, gains[group])
        return True

    def _survey(self, batch: list[State]) -> None:
        sweep = Sweep(self._puzzle.table, batch, [NEVER] * len(batch), self._turns, lowering=True)
        for lane, group in enumerate(batch):
            self._surveys[group] = self._gain(group, sweep.bound(lane))

    def _full_survey(self, group: State) -> int:
        return min(self._surveys[group] + self._late_cost(group), NEVER)

    def _late_cost(self, group: State) -> int:
        if group not in self._families:
            self._families[group] = 0, None
            sizes = Counter(chain.from_iterable(map(self._kin.__getitem__, ids_of(group))))
            for family, size in sizes.most_common(FAMILIES_TRIED):
                if size >= SMALLEST_FAMILY:
                    cost = self._puzzle.late_cost(group, family, self._turns)
                    if cost > self._families[group][0]:
                        self._families[group] = cost, family
        return self._families[group][0]

    @cached_property
    def _kin(self) -> list[list[Family]]:
        """For each secret, its families that are large enough to matter."""
        members: dict[tuple[int, Tiles, Tiles], list[int]] = {}
        for secret, tiles in enumerate(self._puzzle.secret_tiles):
            for place in range(len(tiles)):
                members.setdefault((place, tiles[:place], tiles[place + 1 :]), []).append(secret)
        kin: list[list[Family]] = [[] for _ in self._puzzle.secrets]
        for (place, *_), secrets in members.items():
            for secret in secrets if len(secrets) >= SMALLEST_FAMILY else ():
                kin[secret].append(Family(self._puzzle.secrets[secrets[0]], place))
        return kin

    def _raise(self, gap: Gap, group: State, rise: int) -> int:
        """Raise a group's claim by `rise`, or as far as is true. Return by how much it rose."""
        return self._claim(gap, group, self._ask(gap, group, self._gains.get(group, 0) + rise))

    def _ask(self, gap: Gap, group: State, wanted: int) -> int:
        """Return the wanted gain if the search finds it true, and otherwise the highest that is."""
        if group not in self._exact:
            guesses = [*(clue.guess for clue in gap.path), self._puzzle.guesses[gap.guess]]
            bound = min(self._floor(group) + wanted, NEVER)
            cost = self._oracle.cost(guesses, group, bound)
            if cost >= bound:
                return wanted
            self._exact[group] = self._gain(group, cost)
        return min(wanted, self._exact[group])

    def _claim(self, gap: Gap, group: State, gain: int) -> int:
        """Claim at least this gain, and return by how much the claim rose."""
        rise = gain - self._gains.get(group, 0)
        if rise <= 0:
            return 0
        path = (*gap.path, self._puzzle.clue(gap.guess, group))
        survey = self._surveys.get(group, 0)
        family = self.family_of(group) if gain > survey else None
        self.claims[group] = Claim(min(self._floor(group) + gain, NEVER), path, family)
        self._gains[group] = gain
        if gain > survey and gain > survey + self._late_cost(group):
            self.leaving_gaps[group] = self.claims[group]
        return rise

    def _gain(self, group: State, bound: int) -> int:
        return NEVER if bound >= NEVER else bound - self._floor(group)

    def _floor(self, group: State) -> int:
        return self._puzzle.table.floor(group[0], self._turns)
