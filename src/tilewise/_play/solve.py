"""One game, played by a strategy."""

from dataclasses import dataclass

from tilewise._advice.variant import adviser
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._play.host import answer, read_secrets
from tilewise._play.strategy import Player, Strategy, resolve
from tilewise._rules import Clue


@dataclass(frozen=True)
class Playthrough:
    """The guesses from the game's position on, each with its clue and the candidates it left.

    A game that passes the limit goes on until its secrets are found, and is not `won`.
    """

    secrets: tuple[str, ...]
    guesses: tuple[str, ...]
    clues: tuple[Clue, ...]
    remaining: tuple[int, ...]
    won: bool
    proved: bool = False  # In Absurdle: no win is shorter, given the opener if one was fixed.
    widened: bool = False  # Nothing on the answer list fitted, so the bot turned to every word.

    def to_json(self) -> dict[str, object]:
        return {
            "secrets": list(self.secrets),
            "guesses": list(self.guesses),
            "marks": [clue.marks for clue in self.clues],
            "remaining": list(self.remaining),
            "won": self.won,
            "proved": self.proved,
            "widened": self.widened,
        }


def solve(
    game: Game,
    *secrets: str,
    strategy: str | Strategy = "best",
    opener: str | None = None,
    seed: int | None = None,
) -> Playthrough:
    """Play to the end against one secret a board, or with none against Absurdle's adversary.

    The strategy is not told the secrets. `seed` fixes the choices of `random`.
    """
    position = position_of(game)
    player = resolve(strategy, seed)
    secrets = read_secrets(position, secrets)
    position.unstuck().require_open()
    script: tuple[str, ...] = () if opener is None else (position.playable(opener),)
    fewest = None
    if not secrets and strategy == "best":
        script, fewest = _plan_absurd(position, script)
    positions = play_out(position, secrets, player, script)
    end = positions[-1]
    clues = end.clues[len(position.clues) :]
    return Playthrough(
        secrets=secrets or (clues[-1].guess,),
        guesses=tuple(clue.guess for clue in clues),
        clues=clues,
        remaining=tuple(each.remaining for each in positions),
        won=end.turns_left is None or end.turns_left >= 0,
        proved=len(clues) == fewest,
        widened=end.lexicon is not position.lexicon,
    )


def _plan_absurd(
    position: Position, script: tuple[str, ...]
) -> tuple[tuple[str, ...], float | None]:
    """Add the best next guess to the script. Return the shortest win's length too, if proved."""
    opened = answer(position, script[0], ()) if script else position
    if opened.won:
        return script, 1
    [first] = adviser(opened).rank("best", 1)
    rest = first.expected_guesses if first.exact else None
    return (*script, first.word), rest and len(script) + rest


def play_out(
    position: Position, secrets: tuple[str, ...], player: Player, script: tuple[str, ...]
) -> list[Position]:
    """Play the script, then let the player finish. Return the position after each guess."""
    positions: list[Position] = []
    scripted = iter(script)
    position = position.unstuck()
    while not position.won:
        position = answer(position, next(scripted, None) or player(position), secrets).unstuck()
        positions.append(position)
    return positions
