"""Rebuild the witnesses, which show that the bot's openers win every real answer.

    python scripts/build_witnesses.py

In normal mode, each entry of the opening book needs one for its best opener, and for its best
everyday one. In hard mode the bot chooses among a few.
"""

import json
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from tilewise import Game, TilewiseError
from tilewise._advice import books
from tilewise._advice.familiar import everyday_only
from tilewise._advice.plain import witnesses
from tilewise._advice.plain.escort import Escort, Line
from tilewise._advice.plain.safety import pools, real_answers
from tilewise._advice.ranking import rank_ids
from tilewise._game.game import position_of
from tilewise._game.position import Position
from tilewise._util.files import write_atomically
from tilewise._words import bundled, load_lexicon
from tilewise._words.familiar import is_everyday

SECOND_GUESSES = 1500  # Tried one by one, where the escort's own few fail.
# Few openers can win every real answer in hard mode, and it is slow to rule out the others.
HARD_OPENERS = ("least", "salet")


@cache
def worst_case(mode: str) -> Position:
    """Return a start where every other word is likelier than any real answer."""
    game = everyday_only(position_of(Game(mode=mode, familiar=True)))
    real = real_answers(game.lexicon)
    others = [word for word in game.candidates if word not in real]
    weights = (2,) * len(others) + (1,) * len(real)
    return game.on(replace(game.lexicon, secrets=(*others, *sorted(real)), weights=weights))


def witness(mode: str, opener: str) -> Line:
    start, lines = worst_case(mode), {}
    for marks, after in start.branches(opener).items():
        words = real_answers(start.lexicon).intersection(after.candidates)
        if len(words) >= after.turns_left:
            if not (line := next(filter(None, attempts(after, words)), None)):
                raise TilewiseError(f"found no witness for {opener}={marks} in {mode} mode")
            lines[marks] = line
    return opener, lines


def attempts(position: Position, words: frozenset[str]) -> Iterator[Line | None]:
    """Mend the stored witness if there is one, and keep to the plainest words that will do."""
    sizes = list(pools(everyday_only(position_of(Game(familiar=True)))))
    if stored := witnesses.line_from(position):
        yield Escort(position, words, sizes[-1], stored).line(stored[0])
    for pool in sizes:
        escort = Escort(position, words, pool)
        yield escort.line()
        ids = array("i", sorted(map(position.lexicon.secrets.index, words)))
        legal = array("i", [guess for guess in position.legal_ids() if guess < pool])
        for guess in rank_ids(position, "average", SECOND_GUESSES, legal, ids):
            yield escort.line(position.lexicon.guesses[guess])


def normal_openers(entries: Iterable[books.Entry]) -> list[str]:
    lexicon, words = load_lexicon(), set()
    for entry in entries:
        if (entry.tree or entry.puzzle is not None) and "hard mode" not in entry.game:
            ranked = [opener.word for opener in entry.openers]
            words |= {ranked[0], next(word for word in ranked if is_everyday(lexicon, word))}
    return sorted(words)


def write_witnesses(entries: Iterable[books.Entry]) -> None:
    later = real_answers(load_lexicon()).difference(bundled.original_answers().words)
    parts = [f'"covers": "{" ".join(sorted(later))}"']
    for mode, openers in (("normal", normal_openers(entries)), ("hard", HARD_OPENERS)):
        rows = (json.dumps({word: witness(mode, word)}, separators=",:")[1:-1] for word in openers)
        parts.append(f'"{mode}": {{\n' + ",\n".join(rows) + "\n}")
    write_atomically(witnesses.FILE, "{\n" + ",\n".join(parts) + "\n}\n")


if __name__ == "__main__":
    write_witnesses(books.entries().values())
