"""Many games, played by one strategy."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from tilewise._errors import TilewiseError, require_range
from tilewise._game import Game
from tilewise._lists import WordSource, read_words
from tilewise._parallel import Progress, parallel_map
from tilewise._report import Outcome, Report, summarise
from tilewise._rules import Clue, score
from tilewise._secrets import draw, require_fit, require_possible, widen_if_stuck
from tilewise._solve import play_out
from tilewise._strategy import Strategy, resolve
from tilewise._tree import Tree

GAMES_ON_SEVERAL_BOARDS = 200
MAX_GAMES = 1_000_000

_Path = tuple[str, ...]
_Branch = tuple[Game, list[str]]  # A position, and the secrets whose games reach it.


def simulate(
    game: Game,
    *,
    strategy: str | Strategy = "best",
    opener: str | None = None,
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
    if game.absurd:
        raise TilewiseError(
            "Absurdle has only one game, so there is nothing to simulate: use solve"
        )
    player = resolve(strategy, seed)
    if games is not None:
        require_range("games", games, 1, MAX_GAMES)
    (game if secrets is None else widen_if_stuck(game))._require_open()
    weights, warnings = _weighted_secrets(game, secrets, encoding)
    game = widen_if_stuck(game)
    first = player(game) if opener is None else game._playable(opener)
    threads = game.threads if isinstance(strategy, str) else 1
    if len(game.boards) > 1:
        drawn = _draw_games(weights, games or GAMES_ON_SEVERAL_BOARDS, seed)
        outcomes = _play_each(game, drawn, player, first, threads, progress)
        return summarise(outcomes, game.turns_left, None, warnings)
    if games is None:
        played = list(weights[0].items())
    else:  # The draw has already applied the weights.
        played = [(secret, 1) for (secret,) in _draw_games(weights, games, seed)]
    paths = _grow_tree(game, list(dict(played)), player, first, threads, progress)
    outcomes = [Outcome(secret, len(paths[secret]), weight) for secret, weight in played]
    return summarise(outcomes, game.turns_left, Tree(sorted(paths.values())), warnings)


def _weighted_secrets(
    game: Game, source: WordSource | None, encoding: str | None
) -> tuple[list[dict[str, int]], tuple[str, ...]]:
    """Return each board's secrets with their weights, and the warnings from reading them."""
    if source is None:
        words, weights = game._lexicon.secrets, game._lexicon.weights
        return [{words[i]: weights[i] for i in board._ids} for board in game.boards], ()
    language = game._lexicon.language
    words, warnings = read_words(source, length=game.length, language=language, encoding=encoding)
    lexicon = require_possible(game, words)._lexicon
    for board in game.boards:
        for word in words:
            require_fit(game, board.clues, word)
    weight_of = dict(zip(lexicon.secrets, lexicon.weights, strict=True))
    return [{word: weight_of[word] for word in words}] * len(game.boards), warnings


def _draw_games(
    weights: Sequence[dict[str, int]], count: int, seed: int | None
) -> list[tuple[str, ...]]:
    from random import Random

    return list(islice(draw(weights, Random(seed)), count))


def _play_each(
    game: Game,
    drawn: list[tuple[str, ...]],
    player: Strategy,
    first: str,
    threads: int,
    progress: Progress | None,
) -> list[Outcome]:
    """Play game by game: on several boards, hardly any two share a second position."""
    game = game._using(1) if threads > 1 else game

    def play(secrets: tuple[str, ...]) -> Outcome:
        return Outcome(" ".join(secrets), len(play_out(game, secrets, player, (first,))))

    return parallel_map(play, drawn, threads, progress)


def _grow_tree(
    game: Game,
    secrets: list[str],
    player: Strategy,
    first: str,
    threads: int,
    progress: Progress | None,
) -> dict[str, _Path]:
    """Return each secret's guesses. Every position is visited once, for all games that reach it."""
    game = game._using(1) if threads > 1 else game
    paths: dict[str, _Path] = {first: (first,)} if first in secrets else {}
    abandoned = threading.Event()

    def walk(top: _Branch) -> None:
        waiting = [top]
        while waiting and not abandoned.is_set():
            position, hidden = waiting.pop()
            guess = player(position)
            if guess in hidden:
                paths[guess] = (*(clue.guess for clue in position.clues[len(game.clues) :]), guess)
            waiting += _branches(position, guess, hidden)

    def report(*_groups: int) -> None:
        if progress:
            progress(len(paths), len(secrets))

    # Largest first, so that no thread is left alone with a long job at the end.
    tops = sorted(_branches(game, first, secrets), key=lambda top: -len(top[1]))
    try:
        parallel_map(walk, tops, threads, report)
    finally:
        abandoned.set()
    return paths


def _branches(position: Game, guess: str, hidden: list[str]) -> Iterator[_Branch]:
    """Part the games that `guess` does not end."""
    groups = defaultdict(list)
    for secret in hidden:
        if secret != guess:
            groups[score(guess, secret, position.scoring)].append(secret)
    expected = position._branches(guess) if groups else {}
    for marks, group in groups.items():
        yield expected.get(marks) or widen_if_stuck(position._with(Clue(guess, marks))), group
