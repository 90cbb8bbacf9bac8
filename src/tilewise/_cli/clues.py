"""Clues given as arguments: `raise=..y.G`, or bare guesses beside the game's share text."""

import sys
from collections.abc import Sequence

from tilewise._cli import streams
from tilewise._cli.request import Request
from tilewise._game import Game
from tilewise._game.frontend import in_mode
from tilewise._rules import Clue
from tilewise._rules.notation import Share, is_share_header, parse_clue, parse_share
from tilewise._util.errors import TilewiseError

HARD_STAR = "The share text has the star of hard mode, so that mode is on."


def read_clue(game: Game, text: str, request: Request) -> Clue:
    return parse_clue(
        text,
        length=game.length,
        boards=len(game.boards),
        notation=request.notation,
        language=request.language,
    )


def game_after(arguments: Sequence[str], request: Request) -> Game:
    """Return a new game, after the clues that the arguments give."""
    game = request.new_game()
    rest, share = take_share(arguments)
    if share is None:
        return game.after(*(read_clue(game, text, request) for text in rest))
    game = in_mode_of(share, game, request)
    return game.after(*paired(rest, share))


def take_share(arguments: Sequence[str]) -> tuple[list[str], Share | None]:
    """Part the share text, which is an argument or `-` for standard input, from the rest."""
    rest: list[str] = []
    pasted: list[str] = []
    for argument in arguments:
        guess, _, text = argument.partition("=")
        if argument == "-":
            pasted.append(sys.stdin.read())
        elif guess.isalpha() and _is_share(text):
            rest.append(guess)
            pasted.append(text)
        else:
            (pasted if _is_share(argument) else rest).append(argument)
    return rest, parse_share("\n".join(pasted)) if pasted else None


def _is_share(text: str) -> bool:
    return is_share_header(text) or "\n" in text.strip()


def paired(guesses: Sequence[str], share: Share) -> list[tuple[str, str]]:
    if len(guesses) != len(share.rows):
        raise TilewiseError(
            f"give one guess for each row of the share text: it has {len(share.rows)}, "
            f"and you gave {len(guesses)}"
        )
    return list(zip(guesses, share.rows, strict=True))


def in_mode_of(share: Share, game: Game, request: Request) -> Game:
    if share.hard and (hard := in_hard_mode(game, request)):
        streams.note(HARD_STAR)
        return hard
    return game


def in_hard_mode(game: Game, request: Request) -> Game | None:
    """Return the game in hard mode, or None if its mode is already settled."""
    if request.mode or game.mode != "normal" or len(game.boards) > 1:
        return None
    return in_mode(game, "hard")
