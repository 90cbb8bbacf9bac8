"""One game, played by a strategy."""

from dataclasses import dataclass

from tilewise._game import Game
from tilewise._rules import Clue
from tilewise._secrets import answer, read_secrets, widen_if_stuck
from tilewise._strategy import Strategy, resolve
from tilewise._suggest import suggest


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
    player = resolve(strategy, seed)
    secrets = read_secrets(game, secrets)
    widen_if_stuck(game)._require_open()
    script: tuple[str, ...] = () if opener is None else (game._playable(opener),)
    fewest = None
    if game.absurd and strategy == "best":
        script, fewest = _plan_absurd(game, script)
    positions = play_out(game, secrets, player, script)
    end = positions[-1]
    clues = end.clues[len(game.clues) :]
    return Playthrough(
        secrets=secrets or (clues[-1].guess,),
        guesses=tuple(clue.guess for clue in clues),
        clues=clues,
        remaining=tuple(position.remaining for position in positions),
        won=end.turns_left is None or end.turns_left >= 0,
        proved=len(clues) == fewest,
        widened=end._lexicon is not game._lexicon,
    )


def _plan_absurd(game: Game, script: tuple[str, ...]) -> tuple[tuple[str, ...], float | None]:
    """Add the best next guess to the script. Return the shortest win's length too, if proved."""
    opened = answer(game, script[0], ()) if script else game
    if opened.won:
        return script, 1
    [first] = suggest(opened, top=1)
    rest = first.expected_guesses if first.exact else None
    return (*script, first.word), rest and len(script) + rest


def play_out(
    game: Game, secrets: tuple[str, ...], player: Strategy, script: tuple[str, ...]
) -> list[Game]:
    """Play the script, then let the player finish. Return the position after each guess."""
    positions: list[Game] = []
    scripted = iter(script)
    game = widen_if_stuck(game)
    while not game.won:
        game = widen_if_stuck(answer(game, next(scripted, None) or player(game), secrets))
        positions.append(game)
    return positions
