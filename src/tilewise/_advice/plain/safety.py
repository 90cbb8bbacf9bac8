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

MORE_RIVALS = 40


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
    if not _is_hopeful(sure, best.word):
        return best.word
    return next(
        word
        for escort in (_wishes(sure, best.word) if _looks_further(sure, best) else [sure])
        for word in _choices(best.word, rivals, escort)
        if escort.allows(word) and sure.allows(word)
    )


def _looks_further(sure: "Escort", best: Forecast) -> bool:
    """The restricted modes have traps that the beam overlooks.

    Just after the player's own opener there are too many of them to be worth the wait.
    """
    if sure.position.mode == "normal":
        return best.likely_risk > 0
    return sure.witness is not None or len(sure.position.clues) > 1


def _wishes(sure: "Escort", best: str) -> Iterator["Escort"]:
    """Yield escorts that ask less and less: the likely words too, and with everyday guesses."""
    position, aims = sure.position, [sure]
    if likely := set(position.boards[0].likely).difference(sure.words):
        aims.insert(0, escort_of(position, likely))
    for aim in aims:
        if _is_hopeful(aim, best):
            escorts = map(aim.within, pools(position))
            yield from (escort for escort in escorts if _is_hopeful(escort, best))


def _is_hopeful(escort: "Escort", best: str) -> bool:
    return escort.allows(best) or escort.line() is not None


def _choices(best: str, rivals: Callable[[], Iterable[str]], escort: "Escort") -> Iterator[str]:
    """The escort's own guess comes last, as it was chosen with no thought for the weights."""
    yield best
    yield from rivals()
    from tilewise._advice.plain import table

    yield from table.promising(escort.position, MORE_RIVALS)
    if line := escort.line():
        yield line[0]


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
