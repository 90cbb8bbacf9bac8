from collections.abc import Sequence

from tilewise._cli import streams
from tilewise._cli.clues import in_mode_of, paired, read_clue, take_share
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._cli.view import review as view
from tilewise._cli.view.position import heading
from tilewise._cli.view.screen import Screen
from tilewise._game import Game
from tilewise._game.frontend import (
    marks_for,
    read_word,
    rules_of,
)
from tilewise._play.review import Review, review
from tilewise._rules import Clue, is_win
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import sample


def run(request: Request) -> int:
    if len(request.secret) > 1:
        raise TilewiseError("review takes one --secret")
    game = request.new_game()
    rules_of(game).require_plain("review")
    arguments, share = take_share(request.operands)
    if share:
        game = in_mode_of(share, game, request)
        clues: Sequence[Clue | None] = game.after(*paired(arguments, share)).clues
    else:
        clues = [read_clue(game, text, request) if "=" in text else None for text in arguments]
    guesses = [read_word(game, text.partition("=")[0]) for text in arguments]
    secret = read_word(game, request.secret[0]) if request.secret else _secret(game, guesses, clues)
    _check_marks(game, clues, secret)
    result = _reviewed(game, guesses, secret)
    if request.json:
        streams.print_json(result.to_json(), lists=game.lists)
    else:
        screen = request.screen()
        screen.print(heading(game), *view.review(screen, game, result))
    return Status.DONE


def show_review(screen: Screen, played: Game, secret: str) -> None:
    """Review a game that has just ended at a prompt."""
    game = played.restart()
    result = _reviewed(game, [clue.guess for clue in played.clues], secret)
    screen.print(*view.review(screen, game, result))


def _reviewed(game: Game, guesses: Sequence[str], secret: str) -> Review:
    with Meter("Reviewing") as meter:
        return review(game, guesses, secret=secret, progress=meter)


def _secret(game: Game, guesses: Sequence[str], clues: Sequence[Clue | None]) -> str:
    """Take the last guess, unless its marks say that the game was lost."""
    if clues[-1] is None or is_win(clues[-1].marks):
        return guesses[-1]
    end = game.after(*filter(None, clues))
    if end.remaining == 1:
        return end.candidates[0]
    fits = f"; it may be {sample(end.candidates)}" if end.remaining else ""
    raise TilewiseError(f"the last guess did not win, so name the secret with --secret{fits}")


def _check_marks(game: Game, clues: Sequence[Clue | None], secret: str) -> None:
    for number, clue in enumerate(clues, 1):
        if clue and (marks := marks_for(game, clue.guess, secret)) != clue.marks:
            raise TilewiseError(
                f"row {number} has {clue.marks}, but {clue.guess} against {secret} gives {marks}"
            )
