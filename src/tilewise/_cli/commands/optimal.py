from tilewise._cli import streams
from tilewise._cli.clues import game_after
from tilewise._cli.findings import report_dead_end
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._game import Game
from tilewise._game.frontend import is_dead_end, rules_of
from tilewise._search.proof import Optimum, SearchInterrupted, SearchStatus, optimal


def run(request: Request) -> int:
    request.check_tree_path()
    game = game_after(request.operands, request)
    rules_of(game).require_plain("optimal")
    if is_dead_end(game):
        figures = dict.fromkeys(("opener", "total", "mean", "weighted_mean", "worst"))
        ranking: dict[str, object] = {"ranking": []} if request.top else {}
        return report_dead_end(request, game, **figures, proved=True, nodes=0, **ranking)
    try:
        result = _search(request, game)
        status = Status.NO if result.total is None else Status.DONE
    except SearchInterrupted as stop:
        result, status = stop.best, Status.INTERRUPTED
        resume = " The same command resumes from the checkpoint." if request.checkpoint else ""
        streams.note(f"\nInterrupted.{resume}")
    try:
        request.save_tree(result.tree)
    finally:
        _show(request, game, result, status == Status.INTERRUPTED)
    return status


def _search(request: Request, game: Game) -> Optimum:
    with Meter("Searching") as meter:

        def report(status: SearchStatus) -> None:
            best = f"best {status.best_opener} {status.best_mean:.4f}" if status.best_mean else ""
            limit = f"limit {status.limit}" if request.worst_case else ""
            detail = ", ".join(filter(None, [limit, best]))
            meter.update(status.done, status.total, status.seconds_left, detail)

        return optimal(
            game,
            opener=request.opener,
            top=request.top,
            beam=request.beam,
            worst_case=request.worst_case,
            memory=request.memory,
            checkpoint=request.checkpoint,
            scheduler=request.scheduler,
            progress=report,
            certificate=request.certificate,
        )


def _show(request: Request, game: Game, result: Optimum, interrupted: bool) -> None:
    if request.json:
        ranking = {"ranking": [each.to_json() for each in result.ranking]} if request.top else {}
        streams.print_json(result.to_json(), **ranking, lists=game.lists)
        return
    from tilewise._cli.view.optimum import optimum
    from tilewise._cli.view.position import heading

    request.screen().print(heading(game), *optimum(request, game, result, interrupted))
