"""Follow the advice against every real answer and likely word, in each setting, and count losses.

    python benchmarks/streak.py [DAY...] [--invent N]

`--invent` first adds N made-up later answers, drawn from all accepted words.
"""

import argparse
from itertools import product
from random import Random
from statistics import fmean

from tilewise import Game, simulate
from tilewise._advice.plain.safety import real_answers
from tilewise._game.frontend import lexicon_of
from tilewise._rules import score
from tilewise._words.daily import past_answers
from tilewise._words.familiar import is_everyday


def figures(game: Game) -> str:
    lexicon, original = lexicon_of(game), set(Game(answers="original").candidates)
    real = real_answers(lexicon)
    likely = set(game.boards[0].likely) - real
    paths = simulate(game, secrets=real | likely).tree.paths
    lost = {path[-1] for path in paths if len(path) > game.limit}
    tests = [word for path in paths for turn, word in enumerate(path) if not can_win(path, turn)]
    return (
        f"{paths[0][0]} | {len(lost & real)} of {len(real):,} | {len(lost & likely)} of "
        f"{len(likely)} | {fmean(len(path) for path in paths if path[-1] in original):.4f} "
        f"| {fmean(is_everyday(lexicon, word) for word in tests):.1%}"
    )


def can_win(path: tuple[str, ...], turn: int) -> bool:
    return all(score(guess, path[turn]) == score(guess, path[-1]) for guess in path[:turn])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", nargs="*", default=["none", "today"], metavar="DAY")
    parser.add_argument("--invent", type=int, default=0, metavar="N")
    options = parser.parse_args()
    invented = Random(1).sample(Game().candidates, options.invent)
    past = dict(enumerate(invented, max(past_answers()) + 1)) or None
    print("| day | setting | opener | real lost | other likely lost | originals | plain tests |")
    print("|---" * 7 + "|")
    for day, mode, familiar in product(options.days, ("normal", "hard"), (False, True)):
        daily = {} if day == "none" else {"puzzle": day, "past": past}
        game = Game(mode=mode, familiar=familiar, threads=1, **daily)
        print(f"| {day} | {mode}{', familiar' * familiar} | {figures(game)} |", flush=True)


if __name__ == "__main__":
    main()
