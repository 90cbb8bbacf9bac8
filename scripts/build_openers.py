"""Rate the openers of the languages other than English.

    python scripts/build_openers.py [CODE...]

build_language.py does this too, as the book must follow the lists.
"""

import json
import sys
from collections.abc import Iterable
from dataclasses import astuple

from tilewise import Game
from tilewise._advice import books
from tilewise._advice.familiar import everyday_only
from tilewise._advice.plain import openers, table
from tilewise._game.game import position_of
from tilewise._game.position import Position
from tilewise._util.files import write_atomically
from tilewise._words import registry

MODES = ("normal", "hard")
SCREENED, RATED, KEPT = 400, 40, 20
LEAST_WEIGHT = 8000  # Only so common a word is sure to be accepted by every game.


def entry(game: Position) -> books.Entry:
    promising = table.promising(everyday_only(game).likely_only(), SCREENED)
    words = [word for word in promising if game.lexicon.weight_of[word] >= LEAST_WEIGHT][:RATED]
    rows = table.in_order(game, (openers.rate(game.lexicon, game.rules, word) for word in words))
    name = "; ".join([game.lexicon.description, *game.rules.remarks()])
    return books.Entry(name, [books.Opener(*astuple(row)[:5]) for row in rows[:KEPT]])


def write_openers(codes: Iterable[str]) -> None:
    for code in codes:
        for length in registry.LANGUAGES[code].lengths:
            games = [position_of(Game(language=code, length=length, mode=mode)) for mode in MODES]
            index = {books.key(game): entry(game)._asdict() for game in games}
            text = json.dumps(index, ensure_ascii=False).replace('["', '\n  ["')
            write_atomically(books.index_of(games[0].lexicon), text + "\n")


if __name__ == "__main__":
    write_openers(sys.argv[1:] or sorted(registry.LANGUAGES.keys() - {"en"}))
