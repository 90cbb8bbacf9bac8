import sys

from tilewise._cli import streams
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._cli.view import history as view
from tilewise._cli.view.position import heading
from tilewise._coach.history import history
from tilewise._words.files.text import MAX_BYTES

MOST_WARNINGS = 50


def run(request: Request) -> int:
    [path] = request.operands
    game = request.new_game()
    source = sys.stdin.buffer.read(MAX_BYTES + 1) if path == "-" else path
    with Meter("Reviewing games") as meter:
        result = history(game, source, past=request.past, encoding=request.encoding, progress=meter)
    for warning in result.warnings[:MOST_WARNINGS]:
        streams.note(f"warning: {path}, {warning}")
    if (more := len(result.warnings) - MOST_WARNINGS) > 0:
        streams.note(f"warning: {more:,} more lines were left out; --json lists them all")
    if request.json:
        streams.print_json(result.to_json(), lists=game.lists)
    else:
        screen = request.screen()
        screen.print(heading(game), *view.history(screen, game, result))
    return Status.DONE
