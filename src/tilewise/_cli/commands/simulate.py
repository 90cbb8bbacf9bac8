from tilewise._cli import streams
from tilewise._cli.outputs import check_outputs, save_tree
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._game import Game
from tilewise._game.frontend import is_plain, read_word
from tilewise._play.simulate import simulate
from tilewise._trees.report import Report
from tilewise._util.errors import TilewiseError


def run(request: Request) -> int:
    check_outputs(request)
    game = request.new_game()
    if request.bot is not None:
        from tilewise._cli.trial import run_trial

        run_trial(request, game, request.bot)
        return Status.DONE
    if request.log is not None:
        raise TilewiseError("--log records the turns of a --bot; --tree writes a strategy's")
    if request.tree is not None and not is_plain(game):
        raise TilewiseError("--tree needs one board and a fixed secret: each line is one secret")
    with Meter("Playing") as meter:
        result = simulate(
            game,
            strategy=request.strategy,
            opener=request.openers,
            secrets=request.secrets,
            games=request.games,
            seed=request.seed,
            encoding=request.encoding,
            progress=meter,
        )
    streams.warn(*result.warnings)
    try:
        save_tree(request, result.tree)
    finally:
        _show(request, game, result)
    return Status.DONE


def _show(request: Request, game: Game, result: Report) -> None:
    if request.json:
        streams.print_json(result.to_json(), lists=game.lists)
        return
    from tilewise._cli.view.position import heading
    from tilewise._cli.view.report import report

    screen = request.screen()
    routine = " ".join(read_word(game, word) for word in request.openers)
    opening = f", opening {routine}" if routine else ""
    screen.print(
        heading(game), f"Strategy: {request.strategy}{opening}", *report(screen, game, result)
    )
