"""Rebuild the opening book in src/tilewise/_advice/books.

    python scripts/build_book.py [PART...]

The parts are trees, default, original, daily, ruled and two-boards. Each takes a few minutes, and
with none named all are rebuilt. `daily` rates only the days whose weights the book lacks. The
witnesses, which take seconds, are written afresh after any part.
"""

import argparse
import json
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from pathlib import Path
from statistics import fmean

from build_witnesses import write_witnesses

from tilewise import Game, Tree
from tilewise._advice import books
from tilewise._advice.boards import choice
from tilewise._advice.boards.estimate import expected_misses
from tilewise._advice.familiar import everyday_only
from tilewise._advice.plain import estimates, openers, proofs, table
from tilewise._advice.plain.forecasts import Forecast, from_plan, prices
from tilewise._game.game import position_of
from tilewise._game.position import Position
from tilewise._play.host import answer
from tilewise._rules import is_win
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.searcher import Searcher
from tilewise._util.files import write_atomically
from tilewise._util.parallel import parallel_map
from tilewise._words.daily import past_answers

MODES = ("normal", "hard")
# So many openers are rated among all words, and as many among the everyday ones.
RATED, RATED_ORIGINAL, RATED_DAILY, RATED_RULED, RATED_FOR_TWO_BOARDS = 300, 130, 60, 12, 32
RULED_GAMES = {"nerdle": "54-38=16", "primel": "25693"}  # Their best known openers are rated too.
KEPT, KEPT_DAILY, PROVED = 100, 15, 30  # Of each sort, too.
# A tree's opener: each round searches the best so many on every secret, with a beam this wide.
TREE_ROUNDS = ((40, 3), (12, 12))
TREE_WIDTHS = {"normal": 64, "hard": 20}
# The weights change faster as the original answers run out. No day past the history is rated, as
# each new answer would change its weights.
EARLY_DAYS, EARLY_STEP, STEP = 1260, 90, 30

Entries = Iterator[tuple[Position, books.Entry]]


def start(**options: object) -> Position:
    return position_of(Game(**options))


def searched(game: Position, word: str, width: int) -> Forecast:
    """Play out every secret, with a proof if the width is 0."""
    return from_plan(game, word, searcher(game, width).plan(word)[1], proved=not width)


def searcher(game: Position, width: int) -> Searcher:
    return Searcher(pose(game, width=width, **prices(game)._asdict()), Cache(1 << 30))


def rated_openers(count: int, kept: int, **options: object) -> list[Forecast]:
    """Rate the most promising openers by the usual yardstick, best first."""
    game, familiar = start(**options), everyday_only(start(**options, familiar=True))
    words = {
        word for each in (game, familiar) for word in table.promising(each.likely_only(), count)
    }
    rows = parallel_map(
        lambda word: openers.rate(game.lexicon, game.rules, word), sorted(words), game.threads
    )
    rows = table.in_order(game, rows)
    everyday = {familiar.lexicon.guesses[guess] for guess in familiar.legal_ids()}
    more = [row for row in rows if row.word in everyday][:kept]
    return list(dict.fromkeys([*rows[:kept], *more]))


def entry(game: Position, rows: Iterable[books.Opener], tree: str | None = None) -> books.Entry:
    return books.Entry(game.setup, list(rows), tree, game.lexicon.day and game.lexicon.day.number)


def as_rows(first: Forecast, forecasts: list[Forecast]) -> Iterator[books.Opener]:
    for each in (first, *(each for each in forecasts if each.word != first.word)):
        yield books.Opener(*astuple(each)[:5])


def cheapest(forecasts: Iterable[Forecast]) -> Forecast:
    """The bot's own opener is chosen at the full price of losing."""
    return min(forecasts, key=lambda each: (each.cost, each.word))


def write_trees() -> Entries:
    for mode in MODES:
        game = start(mode=mode)
        words = table.promising(game.likely_only(), TREE_ROUNDS[0][0])
        for count, width in TREE_ROUNDS:
            rated = parallel_map(
                lambda word, game=game, width=width: searched(game, word, width),
                words[:count],
                game.threads,
            )
            words = [each.word for each in table.in_order(game, rated)]
        opener = cheapest(rated).word
        paths = {path[-1]: path for path in play(game, opener, wide_plan(game, opener))}
        tree = Tree(paths[secret] for secret in game.candidates)
        tree.write(Path(books.FOLDER, f"default-{mode}.txt"))
    return default_entries()


def wide_plan(game: Position, opener: str) -> dict[str, tuple[str, ...]]:
    """Return each secret's guesses after the opener, from the widest search."""

    def plan(marks: str) -> list[tuple[int, ...]]:
        return searcher(game, TREE_WIDTHS[game.mode]).plan(opener, marks)[1]

    groups = [marks for marks in game.split(opener) if not is_win(marks)]
    words = game.lexicon.guesses
    paths = [path for part in parallel_map(plan, groups, game.threads) for path in part]
    return {words[path[-1]]: (opener, *(words[guess] for guess in path)) for path in paths}


def play(game: Position, guess: str, planned: dict[str, tuple[str, ...]]) -> Iterator[tuple]:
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


def default_entries() -> Entries:
    """The tree's opener comes first, with the tree's own figures."""
    for mode in MODES:
        game, name = start(mode=mode), f"default-{mode}.txt"
        paths = Tree.read(Path(books.FOLDER, name)).paths
        plan = [tuple(map(game.dictionary.guess_id, path[1:])) for path in paths if path[1:]]
        first = from_plan(game, paths[0][0], plan)
        yield game, entry(game, as_rows(first, rated_openers(RATED, KEPT, mode=mode)), name)


def original_entries() -> Entries:
    for mode in MODES:
        for guesses in ("nyt", "original"):
            options = {"answers": "original", "guesses": guesses, "mode": mode}
            game, rated = start(**options), rated_openers(RATED_ORIGINAL, RATED_ORIGINAL, **options)
            proved = parallel_map(
                lambda row, game=game: searched(game, row.word, 0), rated[:PROVED], game.threads
            )
            rated = table.in_order(game, [*proved, *rated[PROVED:]])
            yield game, entry(game, as_rows(cheapest(rated), rated))


def daily_entries() -> Entries:
    for day in (*range(0, EARLY_DAYS, EARLY_STEP), *range(EARLY_DAYS, max(past_answers()), STEP)):
        for mode in MODES:
            game = start(puzzle=day, mode=mode)
            if known := books.entry_for(game):
                yield game, known
            else:
                rated = rated_openers(RATED_DAILY, KEPT_DAILY, puzzle=day, mode=mode)
                yield game, entry(game, as_rows(cheapest(rated), rated))


def ruled_entries() -> Entries:
    for name, best_known in RULED_GAMES.items():
        game = start(words=name)
        rated = {*rated_openers(RATED_RULED, RATED_RULED, words=name)}
        rated.add(openers.rate(game.lexicon, game.rules, best_known))
        yield game, entry(game, as_rows(cheapest(rated), table.in_order(game, rated)))


def two_board_entries() -> Entries:
    """Look one guess deeper at the estimate's leading openers."""
    game = start(answers="original", guesses="original", boards=2)
    guesses = choice.promising(game)
    leaders = sorted(zip(expected_misses(game, guesses), guesses, strict=True))
    words = [game.lexicon.guesses[guess] for _, guess in leaders[:RATED_FOR_TWO_BOARDS]]
    lengths = parallel_map(lambda word: two_board_length(game.using(1), word), words, game.threads)
    rows = [books.Opener(word, length) for length, word in sorted(zip(lengths, words, strict=True))]
    for each in (game, start(answers="original", boards=2)):  # More guesses could only help.
        yield each, entry(each, rows)


def two_board_length(game: Position, opener: str) -> float:
    """Meet seeded pairs of secrets, in which every answer stands once on each board."""
    answers = game.boards[0].candidates
    known: dict[frozenset[str], float] = {}
    lengths = []
    for secrets in zip(answers, random.Random(0).sample(answers, len(answers)), strict=True):
        after = answer(game, opener, secrets)
        marks = frozenset(after.clues[0].marks.split(","))
        if marks not in known:
            rest = 0 if after.won else choice.wins_needed(after) + choice.forecasts(after)[0].misses
            known[marks] = 1 + rest
        lengths.append(known[marks])
    return round(fmean(lengths), 3)


PARTS = {
    "trees": write_trees,
    "default": default_entries,
    "original": original_entries,
    "daily": daily_entries,
    "ruled": ruled_entries,
    "two-boards": two_board_entries,
}


def rebuild(parts: Iterable[str]) -> None:
    index = books.entries()
    for part in parts:
        if part == "daily":
            index = {key: each for key, each in index.items() if each.puzzle is None}
        for game, made in PARTS[part]():
            print(made.game, *made.openers[0][:2], sep="; ", flush=True)
            index = {key: each for key, each in index.items() if each.game != made.game}
            index[books.key(game)] = made
    in_order = sorted(index.items(), key=lambda item: (item[1].puzzle or -1, item[1].game))
    text = json.dumps({key: each._asdict() for key, each in in_order}, indent=1)
    one_row_a_line = re.sub(
        r'\[\s+("[^][]*?)\s+\]', lambda row: f"[{''.join(row[1].split())}]", text
    )
    write_atomically(books.INDEX, one_row_a_line + "\n")
    write_witnesses(index.values())


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the opening book.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or [part for part in PARTS if part != "default"]
    if unknown := set(parts).difference(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    rebuild(parts)


if __name__ == "__main__":
    main()
