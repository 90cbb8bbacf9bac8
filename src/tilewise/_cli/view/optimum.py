"""The result of an exact search, claiming no more than was proved."""

from tilewise._cli.request import Request
from tilewise._cli.view.report import figures
from tilewise._cli.view.text import Line, Text, table
from tilewise._game import Game
from tilewise._game.frontend import read_word
from tilewise._search.proof import Optimum
from tilewise._util.wording import counted, sample


def optimum(request: Request, game: Game, result: Optimum, interrupted: bool) -> list[Line]:
    within = f"within {counted(result.limit, 'guess')}"
    if request.opener:
        within = f"starting with {read_word(game, request.opener)}, {within}"
    nodes = Text(f"Nodes searched: {result.nodes:,}", "quiet")
    total, mean, weighted_mean, worst = (
        result.total,
        result.mean,
        result.weighted_mean,
        result.worst,
    )
    if total is None or mean is None or weighted_mean is None or worst is None:
        if result.proved:
            return [Text(f"Proved: no strategy finds every secret {within}.", "bad"), nodes]
        found = "had been found yet" if interrupted else "was found"
        return [Text(f"No strategy {found} {within}, but one may exist.", "warn"), nodes]
    for_wins = result.lost is not None
    if result.proved:
        claim = Text(f"Proved {'to win the most' if for_wins else 'optimal'} {within}", "good")
    else:
        caveat = "another may win more" if result.lost else "an upper bound"
        claim = Text(f"Best {'so far' if interrupted else 'found'} {within} ({caveat})", "warn")
    lines: list[Line] = [
        claim + ":",
        "  "
        + Text(f"{result.opener}", "title")
        + ": "
        + figures(total, mean, weighted_mean, worst),
    ]
    if result.lost is not None:
        lines += _wins(game, result.lost)
    if request.worst_case and result.proved:
        lines.append(f"No smaller limit than {result.limit} has a strategy.")
    if game.clues:
        lines.append(Text("The figures count only the guesses still to play.", "quiet"))
    return [*lines, *_ranking(result), nodes]


def _wins(game: Game, lost: tuple[str, ...]) -> list[Line]:
    won = f"Wins {game.remaining - len(lost):,} of {counted(game.remaining, 'game')}."
    if not lost:
        return [won]
    return [
        won,
        Text(f"Lost {len(lost):,}: ", "bad") + sample(lost),
        Text("A lost game counts in the total until its secret is found.", "quiet"),
    ]


def _ranking(result: Optimum) -> list[Line]:
    ranked = [each for each in result.ranking if each.total is not None]
    if len(ranked) < 2:
        return []
    weighted = any(abs((each.mean or 0) - (each.weighted_mean or 0)) > 1e-9 for each in ranked)
    loses = any(each.lost for each in ranked)
    titles = ("", "opener", "total", "mean", "worst", "weighted" * weighted, "lost" * loses)
    rows: list[list[Line]] = [[Text(title, "quiet") for title in titles]]
    for place, each in enumerate(ranked, 1):
        numbers = (str(each.total), f"{each.mean:.4f}", str(each.worst))
        extras = (f"{each.weighted_mean:.4f}" * weighted, f"{len(each.lost or ()):,}" * loses)
        rows.append([Text(str(place), "quiet"), str(each.opener), *numbers, *extras])
    return ["", *table(rows, "><>>>>>"), ""]
