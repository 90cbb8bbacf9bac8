"""The best two guesses to play blind: the second is chosen before the first one's marks show."""

from array import array
from dataclasses import dataclass
from math import comb, inf

from tilewise._advice.familiar import everyday_only
from tilewise._advice.pairs.pool import Pool
from tilewise._advice.ranking import ORDERS, Order, Suggestion, describe, rank, task_slices
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._util.errors import TilewiseError, require_choice, require_range
from tilewise._util.parallel import Progress, parallel_map
from tilewise._util.results import Result

MAX_TOP = 1000
MAX_POOL = 20_000  # Guesses to pair up; a longer list gives those that tell most alone.
WORK_BUDGET = 24_000_000_000  # About half a minute of CPU time.
ROUND = 32  # Guesses paired between two updates of the bar, whatever the number of threads.
POLISHED = 10  # The leading pairs whose words meet every partner, if the budget runs out.

_Pair = tuple[float, bool, int, int]


@dataclass(frozen=True)
class PairRanking(Result):
    """The best blind pairs found. A pair's `word` is its two words, the more telling first."""

    suggestions: tuple[Suggestion, ...]
    exhaustive: bool  # Whether every other pair was shown to be no better.

    def __repr__(self) -> str:
        best = f", best {self.suggestions[0].word}" if self.suggestions else ""
        covered = "exhaustive" if self.exhaustive else "not exhaustive"
        return f"<PairRanking of {len(self.suggestions):,}{best}, {covered}>"


def opening_pairs(
    game: Game, *, top: int = 10, by: Order = "blend", progress: Progress | None = None
) -> PairRanking:
    """Rank the pairs of different guesses by what they leave together. `best` means `blend`.

    The work is bounded: where the lists are too long for every pair, the likeliest are tried.
    """
    position = everyday_only(position_of(game))
    require_choice("by", by, ORDERS)
    require_range("top", top, 1, MAX_TOP)
    position.rules.require_plain("the search for blind pairs")
    if position.mode != "normal":
        raise TilewiseError(
            f"no pair can be played blind in {position.mode} mode: "
            "the first word's marks decide which second words are legal"
        )
    search = _Search(position, "blend" if by == "best" else by, top, progress)
    exhaustive = search.run()
    words = position.lexicon.guesses
    pairs = search.best[:top]
    return PairRanking(
        tuple(describe(position, words[a], words[b]) for *_, a, b in pairs), exhaustive
    )


class _Search:
    """Pairs each guess with all that tell more alone, so that good pairs come up early."""

    def __init__(self, position: Position, by: Order, top: int, progress: Progress | None) -> None:
        self._position, self._progress = position, progress
        self._kept = max(top, POLISHED)
        self._guesses = array(
            "i", map(position.dictionary.guess_id, rank(position, "entropy", MAX_POOL))
        )
        self._pool = Pool(position.dictionary, position.boards[0].ids, self._guesses, by)
        self._work = 0
        self.best: list[_Pair] = []

    def run(self) -> bool:
        """Fill `best`, and return whether every pair was covered."""
        count = len(self._guesses)
        steps = max(1, comb(count, 2))
        self._report(0, steps)
        parallel_map(self._pool.prepare, self._parts(range(count)), self._position.threads)
        for start in range(1, count, ROUND):
            if self._work > WORK_BUDGET:
                self._polish(start)
                self._report(steps, steps)
                return False
            self._report(
                min(steps - 1, max(comb(start, 2), steps * self._work // WORK_BUDGET)), steps
            )
            self._pair_up([(place, range(place)) for place in range(count)[start : start + ROUND]])
        self._report(steps, steps)
        return count == len(self._position.legal_ids())

    def _polish(self, reached: int) -> None:
        """Try the words of the leading pairs with the guesses that the search did not reach."""
        words = {guess for pair in self.best[:POLISHED] for guess in pair[2:]}
        rest = self._parts(range(reached, len(self._guesses)))
        self._pair_up([(self._guesses.index(word), part) for word in words for part in rest])

    def _pair_up(self, tasks: list[tuple[int, range]]) -> None:
        bar = self.best[-1] if len(self.best) == self._kept else (inf, True, 0, 0)

        def pair_up(task: tuple[int, range]) -> tuple[list[_Pair], int]:
            pairs, work = self._pool.pair_up(*task, bar)
            return sorted(pairs)[: self._kept], work

        for pairs, work in parallel_map(pair_up, tasks, self._position.threads):
            self.best = sorted(self.best + pairs)[: self._kept]
            self._work += work

    def _parts(self, places: range) -> list[range]:
        return [places[part] for part in task_slices(len(places), self._position.remaining)]

    def _report(self, done: int, total: int) -> None:
        if self._progress:
            self._progress(done, total)
