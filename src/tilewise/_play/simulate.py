"""Many games, played by one strategy."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._play.host import answer, draw, require_fit, require_possible
from tilewise._play.solve import play_out
from tilewise._play.strategy import Player, Strategy, resolve, with_routine
from tilewise._rules import Clue
from tilewise._trees.report import Outcome, Report, summarise
from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError, require_range
from tilewise._util.parallel import Progress, parallel_map
from tilewise._words import WordSource, read_words

GAMES_ON_SEVERAL_BOARDS = 200
MAX_GAMES = 1_000_000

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

    The strategy is not told `secrets`. A callable is asked once for each position, from this
    thread. Several boards are always drawn, and give no tree. `encoding` is for a secrets file.
    """
    position = position_of(game)
    if not position.rules.secrets:
        raise TilewiseError(
            "Absurdle has only one game, so there is nothing to simulate: use solve"
        )
    player = resolve(strategy, seed)
    if games is not None:
        require_range("games", games, 1, MAX_GAMES)
    (position if secrets is None else position.unstuck()).require_open()
    weights, warnings = _weighted_secrets(position, secrets, encoding)
    position = position.unstuck()
    player = with_routine(position, opener, player)
    first = player(position)
    threads = position.threads if isinstance(strategy, str) else 1
    if len(position.boards) > 1:
        drawn = _draw_games(weights, games or GAMES_ON_SEVERAL_BOARDS, seed)
        outcomes = _play_each(position, drawn, player, first, threads, progress)
        return summarise(outcomes, position.turns_left, None, warnings)
    if games is None:
        played = list(weights[0].items())
    else:  # The draw has already applied the weights.
        played = [(secret, 1) for (secret,) in _draw_games(weights, games, seed)]
    paths = _grow_tree(position, list(dict(played)), player, first, threads, progress)
    outcomes = [Outcome(secret, len(paths[secret]), weight) for secret, weight in played]
    return summarise(outcomes, position.turns_left, Tree(sorted(paths.values())), warnings)


def _weighted_secrets(
    position: Position, source: WordSource | None, encoding: str | None
) -> tuple[list[dict[str, int]], tuple[str, ...]]:
    """Return each board's secrets with their weights, and the warnings from reading them."""
    if source is None:
        words, weights = position.lexicon.secrets, position.lexicon.weights
        return [{words[i]: weights[i] for i in board.ids} for board in position.boards], ()
    spelling = position.spelling
    words, warnings = read_words(
        source,
        length=position.length,
        language=spelling.language,
        tiles=spelling.tiles,
        encoding=encoding,
    )
    lexicon = require_possible(position, words).lexicon
    for board in position.boards:
        for word in words:
            require_fit(position, board.clues, word)
    return [{word: lexicon.weight_of[word] for word in words}] * len(position.boards), warnings


def _draw_games(
    weights: Sequence[dict[str, int]], count: int, seed: int | None
) -> list[tuple[str, ...]]:
    from random import Random

    return list(islice(draw(weights, Random(seed)), count))


def _play_each(
    position: Position,
    drawn: list[tuple[str, ...]],
    player: Player,
    first: str,
    threads: int,
    progress: Progress | None,
) -> list[Outcome]:
    """Play game by game: on several boards, hardly any two share a second position."""
    position = position.using(1) if threads > 1 else position

    def play(secrets: tuple[str, ...]) -> Outcome:
        rest = play_out(answer(position, first, secrets), secrets, player)
        return Outcome(" ".join(secrets), 1 + len(rest))

    return parallel_map(play, drawn, threads, progress)


def _grow_tree(
    position: Position,
    secrets: list[str],
    player: Player,
    first: str,
    threads: int,
    progress: Progress | None,
) -> dict[str, _Path]:
    """Return each secret's guesses. Every position is visited once, for all games that reach it."""
    position = position.using(1) if threads > 1 else position
    paths: dict[str, _Path] = {first: (first,)} if first in secrets else {}
    abandoned = threading.Event()

    def walk(top: _Branch) -> None:
        waiting = [top]
        while waiting and not abandoned.is_set():
            now, hidden = waiting.pop()
            guess = player(now)
            if guess in hidden:
                paths[guess] = (*(clue.guess for clue in now.clues[len(position.clues) :]), guess)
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
