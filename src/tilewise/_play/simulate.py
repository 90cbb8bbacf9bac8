"""Many games, played by one strategy."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._play.schedule import Fixture, schedule
from tilewise._play.solve import play_out
from tilewise._play.strategy import Player, Strategy, last_turn, resolve, with_routine
from tilewise._rules import Clue
from tilewise._trees.report import Report, summarise
from tilewise._trees.tree import Tree
from tilewise._util.parallel import Progress, parallel_map
from tilewise._words import WordSource

_Path = tuple[str, ...]
_Branch = tuple[Position, list[str]]  # A position, and the secrets whose games reach it.


def simulate(
    game: Game,
    *,
    strategy: str | Strategy = "best",
    opener: str | Sequence[str] | None = None,
    secrets: WordSource | None = None,
    games: int | None = None,
    seed: int | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Play every candidate, or every word of `secrets`, or `games` of them drawn by weight.

    The strategy is not told `secrets`. A callable is asked from this thread: afresh in each drawn
    game, and otherwise once for each position. Several boards are always drawn. `encoding` is for
    a secrets file.
    """
    position = position_of(game)
    afresh = len(position.boards) > 1 or (games is not None and callable(strategy))
    player = resolve(strategy, seed, may_repeat=afresh)
    fixtures, warnings = schedule(position, secrets, games, seed, encoding)
    position = position.unstuck()
    player, last = with_routine(position, opener, player), last_turn(position, strategy)
    threads = position.threads if isinstance(strategy, str) else 1
    if not callable(strategy):
        player = _opening_once(position, player)
    position = position.using(1) if threads > 1 else position
    if afresh:
        paths = parallel_map(
            lambda each: _path(position, play_out(position, each.secrets, player, last)[-1]),
            fixtures,
            threads,
            progress,
        )
    else:
        hidden = list(dict.fromkeys(each.secrets[0] for each in fixtures))
        found = _grow_tree(position, hidden, player, last, threads, progress)
        paths = [found[each.secrets[0]] for each in fixtures]
    outcomes = [each.outcome(len(path)) for each, path in zip(fixtures, paths, strict=True)]
    is_tree = len(position.boards) == 1 and _all_found(fixtures, paths)
    if is_tree and afresh:
        is_tree = _never_varies(position, set(paths))
    tree = Tree(sorted(set(paths))) if is_tree else None
    return summarise(outcomes, position.turns_left, tree, warnings)


def _opening_once(start: Position, player: Player) -> Player:
    """A built-in player always opens alike, and its first choice is worth every thread."""
    first = player(start)
    return lambda now: first if now.clues == start.clues else player(now)


def _path(start: Position, end: Position) -> _Path:
    return tuple(clue.guess for clue in end.clues[len(start.clues) :])


def _all_found(fixtures: list[Fixture], paths: list[_Path]) -> bool:
    return all(each.secrets == path[-1:] for each, path in zip(fixtures, paths, strict=True))


def _never_varies(position: Position, paths: set[_Path]) -> bool:
    """Say whether the same marks always led to the same guess, as in a tree."""
    chosen: dict[tuple[str, ...], str] = {}
    for path in paths:
        marks = tuple(position.score(guess, path[-1]) for guess in path)
        if any(chosen.setdefault(marks[:turn], guess) != guess for turn, guess in enumerate(path)):
            return False
    return True


def _grow_tree(
    position: Position,
    secrets: list[str],
    player: Player,
    last: float,
    threads: int,
    progress: Progress | None,
) -> dict[str, _Path]:
    """Return each secret's guesses. Every position is visited once, for all games that reach it."""
    first = player(position)
    paths: dict[str, _Path] = {first: (first,)} if first in secrets else {}
    abandoned = threading.Event()

    def walk(top: _Branch) -> None:
        waiting = [top]
        while waiting and not abandoned.is_set():
            now, hidden = waiting.pop()
            if len(now.clues) >= last:
                paths.update(dict.fromkeys(hidden, _path(position, now)))
                continue
            guess = player(now)
            if guess in hidden:
                paths[guess] = (*_path(position, now), guess)
            waiting += _branches(now, guess, hidden)

    def report(*_groups: int) -> None:
        if progress:
            progress(len(paths), len(secrets))

    # Largest first, so that no thread is left alone with a long job at the end.
    tops = sorted(_branches(position, first, secrets), key=lambda top: -len(top[1]))
    try:
        parallel_map(walk, tops, threads, report)
    finally:
        abandoned.set()
    return paths


def _branches(position: Position, guess: str, hidden: list[str]) -> Iterator[_Branch]:
    """Part the games that `guess` does not end."""
    groups = defaultdict(list)
    for secret in hidden:
        if secret != guess:
            groups[position.score(guess, secret)].append(secret)
    expected = position.branches(guess) if groups else {}
    for marks, group in groups.items():
        yield expected.get(marks) or position.after(Clue(guess, marks)).unstuck(), group
