"""Finding claims from which the checker can infer a bound, one guess further on at a time.

A claim leaves a *gap* at each guess whose floor is too low for it, and claims on that guess's
groups must fill the gap. Those may leave gaps in turn, until none is left.
"""

from collections.abc import Iterator

from tilewise._search.certify.level import Gap, Level
from tilewise._search.certify.oracle import Oracle
from tilewise._trees.certificate.format import Claim
from tilewise._trees.certificate.puzzle import Puzzle, State
from tilewise._trees.certificate.sweep import Sweep
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Progress

MOST_GAPS = 1 << 23  # On one level. Beyond this the file would outgrow its limit, hours later.


def prove(
    puzzle: Puzzle, oracle: Oracle, bound: int, opener: str | None, progress: Progress | None
) -> Iterator[Claim]:
    """Yield the main claim, and then those that it rests on. `progress` counts the gaps so far."""
    done = 0

    def report(left: int) -> None:
        if progress:
            progress(done + len(gaps) - left, done + len(gaps))

    turns = puzzle.turns
    if opener is None:
        main = Claim(bound, (), Level(puzzle, turns, oracle, report).family_of(puzzle.start))
        gaps = _gaps(puzzle, {puzzle.start: main}, turns)
    else:
        main = Claim(bound, ())
        gaps = [_gap(puzzle, puzzle.start, main, puzzle.guess_ids[opener], turns)]
    yield main
    while gaps:
        turns -= 1
        level = Level(puzzle, turns, oracle, report)
        level.fill(gaps)
        yield from sorted(level.claims.values(), key=lambda claim: claim.path)
        done += len(gaps)
        gaps = _gaps(puzzle, level.leaving_gaps, turns)


def _gaps(puzzle: Puzzle, claims: dict[State, Claim], turns: int) -> list[Gap]:
    counts: list[int] = []

    def find(batch: list[State]) -> list[Gap]:
        bars = [puzzle.bar(state, claims[state], turns) for state in batch]
        sweep = Sweep(puzzle.table, batch, bars, turns)
        weak = list(map(sweep.weak_guesses, range(len(batch))))
        counts.append(sum(map(len, weak)))
        if sum(counts) > MOST_GAPS:
            raise TilewiseError("the proof is too large to write out as a certificate")
        return [
            _gap(puzzle, state, claims[state], guess, turns)
            for state, guesses in zip(batch, weak, strict=True)
            for guess in guesses
        ]

    return [gap for gaps in puzzle.in_batches(find, claims) for gap in gaps]


def _gap(puzzle: Puzzle, state: State, claim: Claim, guess: int, turns: int) -> Gap:
    floor = puzzle.table.floor_with(state[0], guess, turns)
    return Gap(claim.bound - floor, claim.path, state, guess)
