# cython: language_level=3
"""One thread's search of a problem, as Python sees it."""

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.tilewise._search.beam import shortlist
from cython.cimports.tilewise._search.bounds import list_choices, set_floor, sort_choices, survey
from cython.cimports.tilewise._search.cache import FLOORED, SOLVED, Cache
from cython.cimports.tilewise._search.canvass import canvass
from cython.cimports.tilewise._search.foresight import foresee
from cython.cimports.tilewise._search.groups import descend, group_of, load_secrets, split
from cython.cimports.tilewise._search.pool import adopt, inherit
from cython.cimports.tilewise._search.problem import IMPOSSIBLE, Problem
from cython.cimports.tilewise._search.recursion import (
    CANVASSED_FROM,
    choose,
    improve,
    prepare,
    try_guess,
)
from cython.cimports.tilewise._search.screening import lay_out_tiles
from cython.cimports.tilewise._search.workspace import Choice, Frame, Group, Workspace

from tilewise._util.parallel import check_wanted

Plan = list[tuple[int, ...]]
"""For each secret, the ids of the guesses that follow the opener."""


class Halted(Exception):
    """The problem was stopped, or the node budget is spent."""


@cython.cclass
class Searcher:
    """Searchers of the same problem may share a cache, each on its own thread."""

    work: Workspace
    root: cython.pointer[Frame]
    everything: Group
    opener: cython.p_ushort

    def __init__(self, problem: Problem, cache: Cache) -> None:
        check_wanted()
        self.work = Workspace(problem, cache)
        work: Workspace = self.work
        self.opener = work.memory.ushorts(work.dictionary.length)
        self.everything.ids = problem.secrets.data.as_ints
        self.everything.count = len(problem.secrets)
        self.everything.weight = work.dictionary.weight_of(problem.secrets)
        memcpy(
            work.base.own.ids,
            problem.guesses.data.as_ints,
            len(problem.guesses) * cython.sizeof(cython.int),
        )
        adopt(work, work.base, len(problem.guesses))
        if problem.screened:
            lay_out_tiles(work)
        self.root = work.root
        self.root.group, self.root.left = cython.address(self.everything), problem.left
        load_secrets(work, self.root)

    @property
    def nodes(self) -> int:
        """The guesses tried and the positions surveyed so far."""
        return int(self.work.nodes)

    def allow(self, nodes: int) -> None:
        """Set the budget to this many more nodes. Without one there is no limit."""
        self.work.budget = min(self.nodes + nodes, IMPOSSIBLE)

    def openers(self, beta: cython.longlong = IMPOSSIBLE) -> list[tuple[int, bool, int]]:
        """List the openers that might cost under `beta` as (bound, cannot win, id), sorted."""
        count: cython.int = 0
        self.root.inherited = self.root.pruned = False
        with cython.nogil:
            inherit(self.work, self.root)
            count = list_choices(self.work, self.root, beta, 0)
            sort_choices(self.root.choices, count)
        return self._choices(count)

    def shortlist(self, most: int) -> list[tuple[int, bool, int]]:
        """List the most promising openers as (estimate, cannot win, id), sorted."""
        width: cython.int = min(most, len(self.work.problem.guesses) + self.everything.count)
        count: cython.int = 0
        with cython.nogil:
            self._prepare()
            count = shortlist(self.work, self.root, width)
        return self._choices(count)

    def bounds(self, openers: list[str], beta: cython.longlong) -> list[int]:
        """Return a quick lower bound for each listed opener, which for most reaches `beta`.

        This is far faster than `cost` on many like openers together, and helps it with the rest.
        """
        count: cython.int = self._name(openers)
        with cython.nogil:
            self._prepare()
            canvass(self.work, self.root, self.root.choices, count, beta)
        return [bound for bound, _, _ in self._choices(count)]

    def foresee(self, openers: list[str], beta: cython.longlong) -> None:
        """Do together some of the work that `cost` would do for each of these listed openers."""
        count: cython.int = self._name(openers)
        with cython.nogil:
            self._prepare()
            foresee(self.work, self.root.choices, count, beta)
        self._check()

    def solve(self) -> tuple[int, int]:
        """Return the least cost and the id of a guess with it: -1 if there is no strategy."""
        known = cython.address(self.everything.known)
        set_floor(self.work, self.root.group, self.root.left)
        best: Choice = Choice(known.bound, known.hint, True)
        if known.state != SOLVED and known.bound < IMPOSSIBLE:
            with cython.nogil:
                if self.work.rivals:  # They are found in the root's pool, which must not change.
                    self._prepare()
                best = self._solve(self.root)
        self._check()
        return best.bound, best.guess if best.bound < IMPOSSIBLE else -1

    def cost(self, opener: str, beta: cython.longlong) -> int:
        """Return the least cost with this opener if it is under `beta`, or else a lower bound."""
        self.work.dictionary.spell(opener, self.opener)
        cost: cython.longlong = 0
        with cython.nogil:
            self._prepare()
            cost = try_guess(self.work, self.root, self.opener, beta)
        self._check()
        return cost

    def bound(self, guesses: list[str], secret: cython.int, beta: cython.longlong) -> int:
        """Return the cost of the position that these guesses reach when this id is the secret.

        The cost is exact if it is under `beta`, and otherwise a lower bound.
        """
        frame: cython.pointer[Frame] = self.root
        group: cython.pointer[Group] = cython.NULL
        self._prepare()
        for guess in guesses:
            if group:
                frame = descend(self.work, frame, group)
                self._check()
                inherit(self.work, frame)
                load_secrets(self.work, frame)
            self.work.dictionary.spell(guess, self.opener)
            split(self.work, frame, self.opener)
            group = group_of(frame, secret)
            if not group:
                break
        if not group:
            raise ValueError(f"{guesses} do not leave secret {secret} to be found")
        with cython.nogil:
            set_floor(self.work, group, frame.left - 1)
            improve(self.work, frame, group, FLOORED, beta)
            if group.known.state != SOLVED and group.known.bound < beta:
                improve(self.work, frame, group, SOLVED, beta)
        self._check()
        return int(group.known.bound)

    def can_finish(self, opener: str, secret: cython.int) -> bool:
        """Say whether the opener's group with this id in it has any strategy at all.

        Where there is none, this is far quicker than `bound`, which finds the best play in all
        the lines that do not lose.
        """
        self.work.any_will_do = True
        try:
            return bool(self.bound([opener], secret, IMPOSSIBLE) < IMPOSSIBLE)
        finally:
            self.work.any_will_do = False

    def plan(self, opener: str, marks: str | None = None) -> tuple[int, Plan | None]:
        """Return the least cost after the opener, and a plan with it: for all marks, or for one.

        The plan does not depend on what the cache holds, and so not on other threads.
        """
        self.work.dictionary.spell(opener, self.opener)
        with cython.nogil:
            self._prepare()
            foresee(self.work, cython.NULL, 0, 0)  # Its lists could change which guess wins a tie.
            split(self.work, self.root, self.opener)
        cost = 0
        paths: Plan = []
        for index in range(self.root.group_count):
            group: cython.pointer[Group] = self.root.groups + index
            if marks is None or marks == self.work.dictionary.marks_of(group.code):
                cost += self._trace(self.root, group, (), paths)
                if cost >= IMPOSSIBLE:
                    return IMPOSSIBLE, None
        return cost, paths

    @cython.cfunc
    def _trace(
        self,
        frame: cython.pointer[Frame],
        group: cython.pointer[Group],
        path: tuple[int, ...],
        paths: Plan,
    ) -> cython.longlong:
        """Add the group's paths to the plan, and return its cost."""
        best: Choice = Choice(IMPOSSIBLE, -1, True)
        set_floor(self.work, group, frame.left - 1)
        if group.count <= 2 or group.known.bound >= IMPOSSIBLE:
            for index in range(min(group.count, 2)):
                path = (*path, self.work.dictionary.guess_of_secret[group.ids[index]])
                paths.append(path)
            floor: cython.longlong = group.known.bound
            return floor

        with cython.nogil:
            below = descend(self.work, frame, group)
            if below:
                best = self._best_move(below)
        self._check()
        cost: cython.longlong = best.bound
        guess: cython.int = best.guess
        if guess < 0:
            return cost

        split(self.work, below, self.work.dictionary.guess(guess))
        path = (*path, guess)
        unsolved: cython.int = 0
        for index in range(below.group_count):
            unsolved += below.groups[index].count
            self._trace(below, below.groups + index, path, paths)
        if unsolved < group.count:
            paths.append(path)
        return cost

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _best_move(self, frame: cython.pointer[Frame]) -> Choice:
        """Solve the frame's position, and leave it ready to be split."""
        known = cython.address(frame.group.known)
        # A cached guess is that of whichever path came first. Only if every path leads to the same
        # pool, as screening does, is it the one that a fresh search would find.
        if self.work.problem.screened:
            self.work.cache.recall(cython.address(frame.key), known)
            if known.state == SOLVED:
                load_secrets(self.work, frame)
                return Choice(known.bound, known.hint, True)
        if self.work.problem.width or not self.work.pays(frame.group.count, CANVASSED_FROM):
            return self._solve(frame)
        # Which of several best guesses a large position meets first depends on the cache. So find
        # the cost, and then start again to take the first guess with it in a fixed order.
        floor = known[0]
        self.work.cache.recall(cython.address(frame.key), known)
        cost: cython.longlong = known.bound if known.state == SOLVED else self._solve(frame).bound
        if cost >= IMPOSSIBLE:
            return Choice(IMPOSSIBLE, -1, True)
        known[0] = floor
        frame.inherited = frame.trimmed = frame.pruned = False
        survey(self.work, frame, IMPOSSIBLE)
        known.bound, known.state = cost, SOLVED
        first: Choice = choose(self.work, frame, cost + 1)
        return first

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _solve(self, frame: cython.pointer[Frame]) -> Choice:
        best: Choice = Choice(IMPOSSIBLE, -1, True)
        if frame.group.known.bound < IMPOSSIBLE:
            survey(self.work, frame, IMPOSSIBLE)
        if frame.group.known.bound < IMPOSSIBLE:
            best = choose(self.work, frame, IMPOSSIBLE)
        return best

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _prepare(self) -> cython.void:
        inherit(self.work, self.root)
        prepare(self.work, self.root)

    @cython.cfunc
    def _name(self, openers: list[str]) -> cython.int:
        """Make these the root's choices, and return how many they are."""
        guesses = [self.work.dictionary.guess_id(opener) for opener in openers]
        if len(guesses) > self.work.capacity or min(guesses, default=0) < 0:
            raise ValueError("each opener must be a listed word, and be named once")
        for index, guess in enumerate(guesses):
            self.root.choices[index] = Choice(0, guess, True)
        return len(guesses)

    @cython.cfunc
    def _choices(self, count: cython.int) -> list[tuple[int, bool, int]]:
        self._check()
        choices = self.root.choices
        return [
            (choices[rank].bound, choices[rank].cannot_win, choices[rank].guess)
            for rank in range(count)
        ]

    @cython.cfunc
    def _check(self) -> None:
        if self.work.halted():
            failure, self.work.failure = self.work.failure, None
            raise failure or Halted
