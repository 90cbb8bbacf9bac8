"""A streak comes first: the bot passes over a guess that may lose a real answer.

It opens with a word that has a witness. From then on it plays only what an escort allows, and the
escort always has a next guess. So from the first guess on, no real answer is lost.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from tilewise._advice.plain import witnesses
from tilewise._advice.plain.forecasts import Forecast
from tilewise._game.position import Position
from tilewise._words import Lexicon, bundled
from tilewise._words.familiar import vocabulary


@lru_cache(maxsize=8)
def real_answers(lexicon: Lexicon) -> frozenset[str]:
    """Return the original answers and all known past ones, if these are the daily game's lists."""
    if (lexicon.origin, lexicon.length) != ("default", bundled.DEFAULT_LENGTH):
        return frozenset()
    used = lexicon.day.used if lexicon.day else ()
    return frozenset((*bundled.original_answers().words, *bundled.past_answers().values(), *used))


def safest_opener(position: Position, words: Sequence[str]) -> str:
    """Return the first word that has a witness, and is safe for any answers that are newer."""
    real = real_answers(position.lexicon)
    witnessed = [word for word in words if word in witnesses.openers(position)] if real else []
    if witnessed and (newer := real - witnesses.covered()):
        return next((word for word in witnessed if _is_safe(position, word, newer)), witnessed[0])
    return (witnessed or words)[0]


def safest(position: Position, best: Forecast, rivals: Callable[[], Iterable[str]]) -> str:
    """Return the best guess if it is safe, else the first rival that is, else any safe guess.

    Where no guess is shown to be safe, the price of losing decides, and the best one stays.
    """
    from tilewise._advice.plain.escort import Escort

    witness = witnesses.line_from(position) if real_answers(position.lexicon) else None
    for words in _aims(position, best):
        for pool in pools(position):
            escort = Escort(position, words, pool, witness)
            if escort.allows(best.word):
                return best.word
            if line := escort.line():
                others = (word for word in rivals() if word != best.word)
                return next(filter(escort.allows, others), line[0])
    return best.word


def pools(position: Position) -> Iterator[int]:
    """Yield how many of the lexicon's guesses to draw on: the everyday, the inoffensive, all."""
    if position.repertoire:
        yield position.repertoire.first
        yield vocabulary(position.repertoire.source).inoffensive
    yield len(position.lexicon.guesses)


def _aims(position: Position, best: Forecast) -> Iterator[frozenset[str]]:
    """Yield the words to win: with the likely ones if those are at risk, and then without."""
    answers = real_answers(position.lexicon)
    real = answers.intersection(position.candidates)
    likely = real.union(position.boards[0].likely)
    if best.likely_risk and (answers or position.repertoire) and likely != real:
        yield likely
    if real:
        yield real


def _is_safe(position: Position, opener: str, newer: frozenset[str]) -> bool:
    """Mend the witness wherever it leaves a newer answer, just as the next turn's escort would."""
    from tilewise._advice.plain.escort import Escort

    real, pool = real_answers(position.lexicon), len(position.lexicon.guesses)
    return all(
        Escort(after, real.intersection(after.candidates), pool, witnesses.line_from(after)).line()
        for after in position.branches(opener).values()
        if not newer.isdisjoint(after.candidates)
    )
