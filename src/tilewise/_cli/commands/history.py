import contextlib
import os
import sys
from typing import NamedTuple

from tilewise._cli import streams
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._cli.view import history as view
from tilewise._cli.view.position import heading
from tilewise._coach.history import read_file
from tilewise._coach.history.notes import Notebook, kept_notebook
from tilewise._coach.history.records import Record, Reviewer
from tilewise._coach.history.summary import summarise
from tilewise._coach.played import PlayedGame
from tilewise._game import Game
from tilewise._reading.text import MAX_BYTES
from tilewise._util.errors import TilewiseError

MOST_WARNINGS = 50


class Reviewed(NamedTuple):
    games: list[PlayedGame]
    records: dict[PlayedGame, Record]
    warnings: list[str]
    reviewer: Reviewer


def run(request: Request) -> int:
    game = request.new_game()
    games, records, warnings, _ = reviewed(game, request)
    result = summarise(games, records, warnings)
    if request.json:
        streams.print_json(result.to_json(), lists=game.lists)
    else:
        screen = request.screen()
        screen.print(heading(game), *view.history(screen, game, result))
    return Status.DONE


def reviewed(game: Game, request: Request) -> Reviewed:
    """Read the history that the command names, and review the games that are new in it."""
    [path], past = request.operands or [_journal(game)], request.past
    source = sys.stdin.buffer.read(MAX_BYTES + 1) if path == "-" else path
    games, warnings = read_file(game, source, past, request.encoding)
    for warning in warnings[:MOST_WARNINGS] if games else ():
        streams.note(f"warning: {path}, {warning}")
    if games and (more := len(warnings) - MOST_WARNINGS) > 0:
        streams.note(f"warning: {more:,} more lines were left out; history --json lists them all")
    unkept = contextlib.nullcontext(Notebook(game, past)) if path == "-" else None
    with unkept or kept_notebook(game, past, path) as notebook, Meter("Reviewing games") as meter:
        return Reviewed(games, notebook.records(games, meter), warnings, notebook.reviewer)


def _journal(game: Game) -> str:
    from tilewise._coach.journal.files import journal_path

    if not os.path.exists(path := journal_path(game)):
        raise TilewiseError(
            "your journal has no such games yet: add one with review --keep, or name a history file"
        )
    return path
