from collections.abc import Sequence

from tilewise._advice.ranking import Suggestion
from tilewise._advice.suggest import suggest
from tilewise._cli import streams
from tilewise._cli.clues import game_after
from tilewise._cli.findings import (
    carry_on,
    day_json,
    other_fits_line,
    remaining_json,
    report_dead_end,
    slip_lines,
    slips,
)
from tilewise._cli.request import Request, Status
from tilewise._game import Game
from tilewise._game.frontend import is_dead_end

TOP = 10


def run(request: Request) -> int:
    game = carry_on(game_after(request.operands, request))
    if is_dead_end(game):
        return report_dead_end(request, game, **remaining_json(game), suggestions=[])
    rows = suggest(game, top=request.top or TOP, by=request.by or "best")
    show(request, game, rows)
    if rows and not request.json:
        from tilewise._cli.view.table import remarks

        request.screen().print(*remarks(game, rows, request.by))
    return Status.DONE


def show(request: Request, game: Game, rows: Sequence[Suggestion], **more: object) -> None:
    """Print a position and its suggestions. `more` is for the JSON."""
    asides = [*filter(None, [other_fits_line(game)]), *slip_lines(request, slips(game))]
    if request.json:
        listed = [row.to_json() for row in rows]
        day = day_json(game, [row.word for row in rows])
        streams.print_json(
            remaining_json(game), suggestions=listed, **more, **day, lists=game.lists
        )
        if asides:
            streams.note("\n".join(asides))
        return
    from tilewise._cli.view import position, table
    from tilewise._cli.view.looks import look_of

    screen = request.screen()
    screen.print(position.heading(game))
    if game.won:
        screen.print("The game is won: there is nothing left to guess.")
        return
    screen.print(*look_of(screen, game).candidates(), *asides)
    if rows:
        screen.print("", *table.suggestions(screen, game, rows, request.by))
