"""Rebuild the opening book in src/tilewise/_advice/plain/books. Takes a few minutes."""

import json
from dataclasses import asdict
from operator import attrgetter
from pathlib import Path

from tilewise import Game, Tree
from tilewise._advice.plain import book, estimates, proofs
from tilewise._advice.plain.forecasts import from_plan, prices
from tilewise._game.game import position_of
from tilewise._rules import is_win
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.searcher import Searcher
from tilewise._util.files import write_atomically
from tilewise._util.parallel import parallel_map

FOLDER = Path(book.FOLDER)
SCREENED = 40
# Each round searches the best so many openers with a beam of this width; 0 is a proof.
WEIGHTED_ROUNDS = ((SCREENED, 3), (12, 12))
UNIFORM_ROUNDS = ((SCREENED, 3), (12, 0))
FINAL_WIDTHS = {"normal": 64, "hard": 20}


def searcher(game, width):
    return Searcher(pose(game, width=width, **prices(game)._asdict()), Cache(1 << 30))


def rate_openers(game, rounds):
    words = [game.lexicon.guesses[guess] for *_, guess in searcher(game, 1).shortlist(SCREENED)]
    for count, width in rounds:

        def rate(word, width=width):
            return from_plan(game, word, searcher(game, width).plan(word)[1], proved=not width)

        # A narrow beam loses words at random, so their full price counts only at the end.
        rated = sorted(parallel_map(rate, words[:count], game.threads), key=attrgetter("outlook"))
        words = [each.word for each in rated]
    return sorted(rated, key=lambda each: (each.cost, each.word not in game.candidates, each.word))


def wide_plan(game, opener):
    """Return each secret's guesses after the opener, from the widest search."""

    def plan(marks):
        return searcher(game, FINAL_WIDTHS[game.mode]).plan(opener, marks)[1]

    groups = [marks for marks in game.split(opener) if not is_win(marks)]
    words = game.lexicon.guesses
    paths = [path for part in parallel_map(plan, groups, game.threads) for path in part]
    return {words[path[-1]]: (opener, *(words[guess] for guess in path)) for path in paths}


def play(game, guess, planned):
    """Yield every secret's path. Proofs go before the plan, so the book never contradicts one."""
    for after in game.branches(guess).values():
        played = tuple(clue.guess for clue in after.clues)
        path = planned.get(after.candidates[0], ())
        if after.won:
            yield played
        elif after.remaining <= 2:
            yield from play(after, after.candidates[0], planned)
        elif proved := proofs.leaders(after, 1):
            yield from play(after, proved[0].word, planned)
        elif after.turns_left != 1 and path[: len(played)] == played:
            yield from play(after, path[len(played)], planned)
        else:
            yield from play(after, estimates.leaders(after)[0].word, planned)


def default_entry(game):
    openers = rate_openers(game, WEIGHTED_ROUNDS)
    opener = openers[0].word
    paths = {path[-1]: path for path in play(game, opener, wide_plan(game, opener))}
    name = f"default-{game.mode}.txt"
    Tree(paths[secret] for secret in game.candidates).write(FOLDER / name)
    ids = game.dictionary.guess_id
    plan = [tuple(map(ids, path[1:])) for path in paths.values() if path[1:]]
    return entry(game, [from_plan(game, opener, plan), *openers[1:]], name)


def entry(game, openers, tree):
    print(game.lexicon.description, game.mode, openers[0], sep="; ", flush=True)
    return {
        "lists": game.lexicon.description,
        "openers": [asdict(each) for each in openers],
        "tree": tree,
    }


def main():
    index = {}
    for mode in ("normal", "hard"):
        game = position_of(Game(mode=mode))
        index[book.key(game)] = default_entry(game)
        for guesses in ("nyt", "original"):
            game = position_of(Game(answers="original", guesses=guesses, mode=mode))
            index[book.key(game)] = entry(game, rate_openers(game, UNIFORM_ROUNDS), None)
    write_atomically(FOLDER / "openers.json", json.dumps(index, indent=1) + "\n")


if __name__ == "__main__":
    main()
