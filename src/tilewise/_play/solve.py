"""One game, played by a strategy."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Annotated

from tilewise._advice.variant import adviser
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._play.host import answer, read_secrets
from tilewise._play.strategy import Player, Strategy, last_turn, resolve, with_routine
from tilewise._rules import Clue
from tilewise._util.results import Json, Result


@dataclass(frozen=True)
class Playthrough(Result):
    """The guesses from the game's position on, each with its clue and the candidates it left.

    A game that passes the limit goes on until its secrets are found, and is not `won`.
    """

    secrets: tuple[str, ...]
    guesses: tuple[str, ...]
    clues: Annotated[tuple[Clue, ...], Json.NEVER]
    remaining: tuple[int, ...]
    won: bool
    proved: bool = False  # In Absurdle: no win is shorter, given the opener if one was fixed.
    widened: bool = False  # Nothing on the answer list fitted, so the bot turned to every word.

    _json_properties = ("marks",)

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(clue.marks for clue in self.clues)

    def __repr__(self) -> str:
        return f"<Playthrough: {' '.join(self.guesses)}; {'won' if self.won else 'lost'}>"


def solve(
    game: Game,
    *secrets: str,
    strategy: str | Strategy = "best",
    opener: str | Sequence[str] | None = None,
    seed: int | None = None,
) -> Playthrough:
    """Play to the end against one secret a board, or with none against Absurdle's adversary.

    The strategy is not told the secrets. Several words as `opener` are a routine.
    `seed` fixes the choices of `random`.
    """
    position = position_of(game)
    player = resolve(strategy, seed)
    secrets = read_secrets(position, secrets)
    position.unstuck().require_open()
    shortest = _ShortestWin() if not secrets and strategy == "best" else None
    player = with_routine(position, opener, shortest or player)
    positions = play_out(position, secrets, player, last_turn(position, strategy))
    end = positions[-1]
    clues = end.clues[len(position.clues) :]
    return Playthrough(
        secrets=secrets or ((clues[-1].guess,) if end.won else ()),
        guesses=tuple(clue.guess for clue in clues),
        clues=clues,
        remaining=tuple(each.remaining for each in positions),
        won=end.won and (end.turns_left is None or end.turns_left >= 0),
        proved=shortest is not None and shortest.length in (None, len(end.clues)),
        widened=end.lexicon is not position.lexicon,
    )


class _ShortestWin:
    """Plays against the adversary, and keeps what its first search proved."""

    length: float | None = None  # Of the whole game; infinite if nothing was proved.

    def __call__(self, position: Position) -> str:
        if self.length is not None:
            return adviser(position).choose("best")
        [first] = adviser(position).rank("best", 1)
        rest = first.expected_guesses if first.exact else None
        self.length = len(position.clues) + (rest or inf)
        return first.word


def play_out(
    position: Position, secrets: tuple[str, ...], player: Player, last: float = inf
) -> list[Position]:
    """Let the player finish, or reach the `last` turn, and return the position after each guess."""
    positions: list[Position] = []
    position = position.unstuck()
    while not position.won and len(position.clues) < last:
        position = answer(position, player(position), secrets).unstuck()
        positions.append(position)
    return positions
