from collections.abc import Sequence

from tilewise._cli import streams
from tilewise._cli.given import given_rows
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._cli.view import review as view
from tilewise._cli.view.position import heading
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Text
from tilewise._coach.review import Review, review
from tilewise._coach.review.rows import SecretNeededError, secret_of
from tilewise._game import Game
from tilewise._game.frontend import lexicon_of, on_day, rules_of
from tilewise._util.errors import TilewiseError
from tilewise._util.files import is_same_file


def run(request: Request) -> int:
    if request.save and any(is_same_file(request.save, path) for path in request.list_files):
        raise TilewiseError(f"--save would add the game to the word list {request.save}")
    game = request.new_game()
    if game.absurd:
        rules_of(game).require_plain("review")
    if len(request.secret) > 1 and len(game.boards) == 1:
        raise TilewiseError("review takes one --secret for each board; give --boards for several")
    game, given = given_rows(game, request.operands, request)
    if given.puzzle is not None and request.puzzle is None:
        game = on_day(game, given.puzzle, request.past)
    guesses, marks = [row.guess or "" for row in given.rows], [row.marks for row in given.rows]
    named = ",".join(request.secret) if request.secret else None
    try:
        secret = secret_of(game, guesses, marks, named)
    except SecretNeededError as error:
        wanted = "secret" if len(game.boards) == 1 else "secrets"
        raise TilewiseError(error.ask(f"name the {wanted} with --secret")) from None
    result = _reviewed(game, guesses, secret)
    if request.json:
        streams.print_json(result.to_json(), lists=game.lists)
    elif request.share:
        print(result.share)
    else:
        screen = request.screen()
        screen.print(heading(game), *view.review(screen, game, result, request.full))
        if not request.full:
            screen.print(Text("--full explains every turn.", "quiet"))
    if request.stores:
        _store(request, game, result, given.puzzle)
    elif result.finished and (day := lexicon_of(game).day):
        _check_day(day.number, result.secret, request)
    return Status.DONE


def show_review(screen: Screen, played: Game, secrets: Sequence[str], full: bool) -> None:
    """Review a game that has just ended at a prompt."""
    game = played.restart()
    result = _reviewed(game, [clue.guess for clue in played.clues], ",".join(secrets))
    screen.print(*view.review(screen, game, result, full))


def _reviewed(game: Game, guesses: Sequence[str], secret: str) -> Review:
    with Meter("Reviewing") as meter:
        return review(game, guesses, secret=secret, progress=meter)


def _check_day(day: int, secret: str, request: Request) -> None:
    from tilewise._words.daily import known_answers
    from tilewise._words.daily.dates import wrong_day

    if remark := wrong_day(day, secret, known_answers(request.past)):
        streams.warn(remark)


def _store(request: Request, game: Game, result: Review, number: int | None) -> None:
    from tilewise._cli import keeping
    from tilewise._coach.journal.calendar import record

    if not result.finished:
        place = request.save or "your journal"
        streams.note(f"The game is unfinished, so it was not added to {place}.")
        return
    guesses = [turn.guess for turn in result.turns]
    played = record(game, guesses, result.secrets, request.puzzle, number)
    if request.keep:
        keeping.keep(request, game, played)
    if request.save is not None:
        keeping.save(request, game, played, request.save)
