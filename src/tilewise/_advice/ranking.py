"""Ranking guesses by how well they split the candidates, one move ahead."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from math import log2
from typing import Annotated, Literal, get_args

from tilewise._game.position import Position
from tilewise._kernels.splitter import leaders
from tilewise._rules import GREEN
from tilewise._util.parallel import parallel_map
from tilewise._util.results import Json, Result

Order = Literal["best", "blend", "average", "worst", "entropy"]
ORDERS: tuple[Order, ...] = get_args(Order)

Leader = tuple[float, bool, int]  # A value, whether the guess cannot win, and its id.

SAMPLE_SIZE = 10
# About 10 ms of scoring: worth a thread, and short enough for Ctrl-C to feel instant.
PAIRS_PER_TASK = 8_000_000


@dataclass(frozen=True)
class Suggestion(Result):
    """What a guess would do to the candidates."""

    word: str
    possible: bool  # Whether it can win now.
    average: float  # The number of candidates expected to be left.
    worst: int  # The largest group.
    worst_marks: str
    worst_words: tuple[str, ...]  # A sample of that group, likeliest first.
    entropy: float  # In bits.
    win_chance: float
    expected_guesses: float | None = None  # This guess included; None where not computed.
    risk: float | None = None  # The chance of passing the limit.
    exact: bool = False  # Whether `expected_guesses` is proved.
    # With several boards; None where solved.
    boards: Annotated[tuple["Suggestion | None", ...], Json.IF_SET] = ()

    def __repr__(self) -> str:
        expected = "" if self.expected_guesses is None else f"{self.expected_guesses:.3f} guesses, "
        left = f"leaves {self.average:,.1f}, at worst {self.worst:,}"
        return f"<Suggestion {self.word}: {expected}{left}>"

    def _repr_html_(self) -> str:
        from tilewise._rules import html

        rows = zip(self.word.split(), self.worst_marks.split(), strict=True)
        worst = [
            html.element("div", html.tiles(word, marks))
            for word, row in rows
            for marks in row.split(",")
            if marks
        ]
        expected = "" if self.expected_guesses is None else f"{self.expected_guesses:.3f}"
        cells = {
            "guess": html.element("b", self.word),
            "guesses expected": expected,
            "wins now": f"{self.win_chance:.1%}",
            "words left": f"{self.average:,.1f}",
            "at worst": f"{self.worst:,}",
            "with the marks": html.joined(*worst),
        }
        return html.table([list(cells.values())], list(cells))


def rank(position: Position, by: Order, top: int) -> list[str]:
    """Return the `top` legal guesses on one board, by any order but `best`."""
    position.require_candidates()
    dictionary, ids, words = position.dictionary, position.boards[0].ids, position.lexicon.guesses
    if top == 1 and len(ids) <= 20:
        # A candidate that tells all the others apart wins every order and every tie.
        word = words[rank_ids(position, by, 1, dictionary.guess_ids_of(ids), ids)[0]]
        if len(dictionary.split(word, ids)) == len(ids) and may_play(position, word):
            return [word]
    return [words[guess] for guess in rank_ids(position, by, top, position.legal_ids(), ids)]


def may_play(position: Position, candidate: str) -> bool:
    """Every mode allows a candidate, but the bot's repertoire may lack it."""
    guess = position.dictionary.guess_id(candidate)
    return position.repertoire is None or guess in position.legal_ids()


def rank_ids(
    position: Position, by: Order, top: int, guesses: "array[int]", secrets: "array[int]"
) -> "array[int]":
    """Return the `top` of these guesses, by how they split these secrets."""

    def best_of(part: "array[int]") -> list[Leader]:
        return leaders(position.dictionary, secrets, part, by, min(top, len(part)))

    return array("i", rank_in_parts(best_of, guesses, len(secrets), top, position.threads))


def rank_in_parts(
    best_of: Callable[["array[int]"], list[Leader]],
    guesses: "array[int]",
    secret_count: int,
    top: int,
    threads: int,
) -> list[int]:
    """Return the `top` guesses, given a kernel that finds the leaders of any part of them."""
    parts = [guesses[part] for part in task_slices(len(guesses), secret_count)]
    found = [leader for best in parallel_map(best_of, parts, threads) for leader in best]
    return [guess for _, _, guess in sorted(found)[:top]]


def task_slices(guess_count: int, secret_count: int) -> list[slice]:
    """Cut the guesses into tasks of about PAIRS_PER_TASK."""
    step = max(1, PAIRS_PER_TASK // secret_count)
    return [slice(start, start + step) for start in range(0, guess_count, step)]


def describe(position: Position, *words: str, board: int = 0) -> Suggestion:
    """Measure one guess, or a sequence played without looking at the marks in between."""
    position.require_candidates()
    dictionary, lexicon, ids = position.dictionary, position.lexicon, position.boards[board].ids
    groups: dict[tuple[str, ...], array[int]] = {(): ids}
    for word in words:
        groups = {
            (*rows, marks): subgroup
            for rows, group in groups.items()
            for marks, subgroup in dictionary.split(word, group).items()
        }

    weights = {rows: dictionary.weight_of(group) for rows, group in groups.items()}
    total = sum(weights.values())
    win = GREEN * position.length
    worst = min(groups, key=lambda rows: (-len(groups[rows]), win in rows, rows))
    win_weight = sum(weight for rows, weight in weights.items() if win in rows)
    return Suggestion(
        word=" ".join(words),
        possible=win_weight > 0,
        average=sum(weight * len(groups[rows]) for rows, weight in weights.items()) / total,
        worst=len(groups[worst]),
        worst_marks=" ".join(worst),
        worst_words=tuple(lexicon.secrets[index] for index in groups[worst][:SAMPLE_SIZE]),
        entropy=sum(weight * log2(total / weight) for weight in sorted(weights.values())) / total,
        win_chance=win_weight / total,
    )
