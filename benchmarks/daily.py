"""Replay real daily puzzles, and print the figures of docs/playing.md.

    python benchmarks/daily.py [--first DAY] [--last DAY] [--age DAYS] [--familiar] [--hard]

Each day is played knowing only earlier answers. With `--age`, the latest of those are unknown too.
With `--fixed`, every day is played by the default weights.
"""

import argparse
from collections import Counter
from math import log2, sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from tilewise import Game, TilewiseError, solve, suggest
from tilewise._game.frontend import lexicon_of, on_lists
from tilewise._words.daily import past_answers, weighed
from tilewise._words.daily.dates import date_of, puzzle_number
from tilewise._words.familiar import is_everyday

FIRST_REPEAT = "2026-02-02"


class Played(NamedTuple):
    guesses: tuple[str, ...]
    surprise: float  # In bits: the less, the better the weights foresaw the answer.
    everyday: list[bool]  # Of the guesses between the first and the last.


def game_on(start: Game, day: int, age: int) -> Game:
    known = {number: word for number, word in past_answers().items() if number < day - age}
    return on_lists(start, weighed(lexicon_of(start), day, known))


def replay(start: Game, day: int, age: int, fixed: bool) -> Played:
    secret = past_answers()[day]
    game = start if fixed else game_on(start, day, age)
    # The book's opener for the day itself was chosen knowing the days that `age` hides.
    opener = suggest(game_on(start, max(0, day - age), 0) if age else game, top=1)[0].word
    guesses = solve(game, secret, opener=opener).guesses
    everyday = [is_everyday(lexicon_of(game), word) for word in guesses[1:-1]]
    return Played(guesses, -log2(game.boards[0].chances[secret]), everyday)


def main() -> None:
    parser = argparse.ArgumentParser(description="Replay real daily puzzles.")
    parser.add_argument("--first", default=FIRST_REPEAT, help="a date or a puzzle's number")
    parser.add_argument("--last", default=max(past_answers()))
    parser.add_argument("--age", type=int, default=0, help="how many days old the history is")
    parser.add_argument("--fixed", action="store_true", help="ignore the past answers")
    parser.add_argument("--familiar", action="store_true")
    parser.add_argument("--hard", action="store_true")
    options = parser.parse_args()
    try:
        first, last = puzzle_number(options.first), puzzle_number(options.last)
    except TilewiseError as error:
        parser.error(str(error))
    days = [day for day in past_answers() if first <= day <= last]
    if not days or options.age < 0:
        parser.error(f"the days must run forwards, up to {date_of(max(past_answers()))}")

    start = Game(mode="hard" if options.hard else "normal", familiar=options.familiar, threads=1)
    games = [replay(start, day, options.age, options.fixed) for day in days]
    lengths = [len(game.guesses) for game in games]
    between = [known for game in games for known in game.everyday]
    print(f"{len(days)} days, {date_of(days[0])} to {date_of(days[-1])}")
    print(f"mean      {fmean(lengths):.3f} ± {pstdev(lengths) / sqrt(len(days)):.3f}")
    print(f"lost      {sum(length > 6 for length in lengths)}")
    print(f"guesses   {dict(sorted(Counter(lengths).items()))}")
    print(f"surprise  {fmean(game.surprise for game in games):.2f} bits")
    print(f"everyday  {fmean(between or [1]):.1%} of the guesses between the first and the last")
    print(f"openers   {dict(Counter(game.guesses[0] for game in games).most_common())}")


if __name__ == "__main__":
    main()
