"""A streak comes first: the bot passes over a guess that may lose a real answer.

It opens with a word that has a witness. From then on it plays only what an escort allows, and the
escort always has a next guess. So from the first guess on, no real answer is lost.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from tilewise._advice.plain import witnesses
from tilewise._advice.plain.forecasts import Forecast
from tilewise._game.position import Position
from tilewise._words import Lexicon, bundled
from tilewise._words.familiar import vocabulary

if TYPE_CHECKING:
    from tilewise._advice.plain.escort import Escort


@lru_cache(maxsize=8)
def real_answers(lexicon: Lexicon) -> frozenset[str]:
    """Return the original answers and all known past ones, if these are the daily game's lists."""
    if not lexicon.is_default or lexicon.bundle != bundled.WORDLE:
        return frozenset()
    used = lexicon.day.used if lexicon.day else ()
    return frozenset((*bundled.original_answers().words, *bundled.past_answers().values(), *used))


def safest_opener(position: Position, words: Sequence[str]) -> str:
    """Return the first word that is safe, or else the first that was before newer answers came."""
    if not real_answers(position.lexicon):
        return words[0]
    witnessed = [word for word in words if word in witnesses.openers(position)]
    return next((word for word in witnessed if is_safe(position, word)), (witnessed or words)[0])


def is_safe(position: Position, word: str) -> bool:
    """Say whether the advice after this guess is sure to win every real answer."""
    if position.clues:
        return escort_of(position).allows(word)
    if word not in witnesses.openers(position):
        return False
    # Mend the witness wherever it leaves a newer answer, just as the next turn's escort will.
    newer = real_answers(position.lexicon) - witnesses.covered()
    groups = position.branches(word).values() if newer else ()
    return all(escort_of(each).line() for each in groups if not newer.isdisjoint(each.candidates))


def safest(position: Position, best: Forecast, rivals: Callable[[], Iterable[str]]) -> str:
    """Return the first safe guess among the best, its rivals and those that an escort finds.

    Where none is shown to be safe the best one stays, as the price of losing has chosen it.
    """
    if not (real_answers(position.lexicon) or position.repertoire):
        return best.word
    sure = escort_of(position)
    if not (best.likely_risk if sure.allows(best.word) else sure.line()):
        return best.word

    def choices(escort: "Escort") -> Iterator[str]:
        yield best.word
        yield from rivals()
        lines = (escort.within(pool).line() for pool in pools(position))
        yield from (line[0] for line in lines if line)

    if best.likely_risk and (generous := escort_of(position, position.boards[0].likely)).line():
        for word in choices(generous):
            if generous.allows(word) and sure.allows(word):
                return word
    return next(filter(sure.allows, choices(sure)))


def escort_of(position: Position, also: Iterable[str] = ()) -> "Escort":
    """Return the escort of the real answers that are left, and of more words if need be."""
    from tilewise._advice.plain.escort import Escort

    real = real_answers(position.lexicon)
    words = real.intersection(position.candidates).union(also)
    witness = witnesses.line_from(position) if real else None
    return Escort(position, words, len(position.lexicon.guesses), witness)


def pools(position: Position) -> Iterator[int]:
    """Yield how many of the lexicon's guesses to draw on: the everyday, the inoffensive, all."""
    if position.repertoire:
        yield position.repertoire.first
        yield vocabulary(position.repertoire.source).inoffensive
    yield len(position.lexicon.guesses)
