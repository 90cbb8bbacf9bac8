"""Rate the openers of the languages other than English.

    python scripts/build_openers.py [CODE...]

build_language.py does this too, as the book must follow the lists.
"""

import json
import sys
from collections.abc import Iterable
from dataclasses import astuple

from wordfreq import zipf_frequency

from tilewise import Game
from tilewise._advice import books
from tilewise._advice.familiar import everyday_only
from tilewise._advice.plain import openers, table
from tilewise._game.game import position_of
from tilewise._game.position import Position
from tilewise._util.files import write_atomically
from tilewise._words import load_lexicon, registry

SCREENED, RATED, KEPT = 600, 40, 15
LEAST_ZIPF = 3.5  # Only so common a word is sure to be accepted by every game.


def sure_openers(game: Position, code: str) -> list[str]:
    """Return promising words that are common, and not for being names, which English has too."""

    def is_sure(word: str) -> bool:
        usual = zipf_frequency(game.lexicon.spelled(word), code)
        is_likely = 2 * game.lexicon.weight_of[word] >= game.lexicon.weights[0]
        return is_likely and usual >= max(LEAST_ZIPF, zipf_frequency(word, "en") + 1)

    promising = table.promising(everyday_only(game).likely_only(), SCREENED)
    return list(filter(is_sure, promising))[:RATED]


def entry(game: Position, words: Iterable[str]) -> books.Entry:
    rows = table.in_order(game, (openers.rate(game.lexicon, game.rules, word) for word in words))
    return books.Entry(game.setup, [books.Opener(*astuple(row)[:5]) for row in rows[:KEPT]])


def index(code: str, length: int) -> dict[str, books.Entry]:
    """Hard mode is slow to rate, so it only reorders the openers of normal mode."""
    normal = position_of(Game(language=code, length=length))
    hard, best = normal.in_mode("hard"), entry(normal, sure_openers(normal, code))
    return {
        books.key(normal): best,
        books.key(hard): entry(hard, (opener.word for opener in best.openers)),
    }


def write_openers(codes: Iterable[str]) -> None:
    for code in codes:
        for length in registry.LANGUAGES[code].lengths:
            entries = {key: each._asdict() for key, each in index(code, length).items()}
            text = (
                json.dumps(entries, ensure_ascii=False).replace('["', '\n  ["').replace(" \n", "\n")
            )
            path = books.index_of(load_lexicon(language=code, length=length))
            write_atomically(path, text + "\n")


if __name__ == "__main__":
    write_openers(sys.argv[1:] or sorted(registry.LANGUAGES.keys() - {"en"}))
