import contextlib
import os
from collections.abc import Sequence
from typing import NamedTuple

from tilewise._cli import streams
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._cli.view import history as view
from tilewise._cli.view.chat import chat as chat_view
from tilewise._cli.view.position import heading
from tilewise._coach.chat import Chat, chat_of
from tilewise._coach.history.notes import Notebook, kept_notebook
from tilewise._coach.history.records import Record, Reviewer
from tilewise._coach.history.summary import summarise
from tilewise._coach.history.whole import decoded, read_file
from tilewise._coach.played import PlayedGame
from tilewise._game import Game
from tilewise._reading.text import Decoded
from tilewise._util.errors import TilewiseError

MOST_WARNINGS = 50


class Reviewed(NamedTuple):
    games: list[PlayedGame]
    records: dict[PlayedGame, Record]
    warnings: list[str]
    reviewer: Reviewer


def run(request: Request) -> int:
    game = request.new_game()
    path, file = opened(game, request)
    if chat := chat_of(game, file, request.past):
        return _show_chat(chat, path, request)
    games, records, warnings, _ = reviewed(game, request, path, file)
    result = summarise(games, records, warnings)
    if request.json:
        streams.print_json(result.to_json(), lists=game.lists)
    else:
        screen = request.screen()
        screen.print(heading(game), *view.history(screen, game, result, request.full))
    return Status.DONE


def _show_chat(chat: Chat, path: str, request: Request) -> int:
    _warn(path, chat.warnings)
    if request.json:
        streams.print_json(chat.to_json())
    else:
        screen = request.screen()
        screen.print(*chat_view(screen, chat, request.full))
    return Status.DONE


def opened(game: Game, request: Request) -> tuple[str, Decoded]:
    """Return the path and the text of the history that the command names."""
    if not request.operands:  # The journal is written as UTF-8, and detecting that takes a while.
        return (path := _journal(game)), decoded(game, path, request.encoding or "utf-8")
    [path] = request.operands
    return path, decoded(game, streams.piped() if path == "-" else path, request.encoding)


def reviewed(game: Game, request: Request, path: str, file: Decoded) -> Reviewed:
    """Read a history, and review the games that are new in it."""
    past = request.past
    games, warnings = read_file(game, file, past)
    _warn(path, warnings if games else ())
    unkept = contextlib.nullcontext(Notebook(game, past)) if path == "-" else None
    with unkept or kept_notebook(game, past, path) as notebook, Meter("Reviewing games") as meter:
        return Reviewed(games, notebook.records(games, meter), warnings, notebook.reviewer)


def _warn(path: str, warnings: Sequence[str]) -> None:
    for warning in warnings[:MOST_WARNINGS]:
        streams.warn(f"{'standard input' if path == '-' else path}, {warning}")
    if (more := len(warnings) - MOST_WARNINGS) > 0:
        streams.warn(f"there are {more:,} more; history --json lists them all")


def _journal(game: Game) -> str:
    from tilewise._coach.journal.files import journal_path

    if not os.path.exists(path := journal_path(game)):
        raise TilewiseError(
            "your journal has no such games yet: add one with review --keep, or name a history file"
        )
    return path
