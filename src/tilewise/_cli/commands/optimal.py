from tilewise._cli import streams
from tilewise._cli.clues import game_after
from tilewise._cli.findings import report_dead_end
from tilewise._cli.outputs import check_outputs, save_tree
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._game import Game
from tilewise._game.frontend import is_dead_end, rules_of
from tilewise._search.proof import Optimum, SearchInterrupted, SearchStatus, UnsavedWork, optimal


def run(request: Request) -> int:
    check_outputs(request)
    game = game_after(request.operands, request)
    rules_of(game).require_plain("optimal")
    if is_dead_end(game):
        empty: dict[str, object] = dict.fromkeys(
            ("opener", "total", "mean", "weighted_mean", "worst")
        )
        empty |= {"ranking": []} if request.top else {}
        empty |= {"lost": []} if request.objective == "wins" else {}
        return report_dead_end(request, game, **empty, proved=True, nodes=0)
    failure = None
    try:
        result = _search(request, game)
        status = Status.NO if result.total is None else Status.DONE
        if request.certificate:
            streams.note(f"Wrote the certificate to {request.certificate}.")
    except UnsavedWork as error:
        result, status, failure = error.best, Status.BAD_INPUT, error
    except SearchInterrupted as stop:
        result, status = stop.best, Status.INTERRUPTED
        resume = " The same command resumes from the checkpoint." if request.checkpoint else ""
        streams.note(f"\nInterrupted.{resume}")
        if request.certificate:
            streams.note(f"There is no certificate, so {request.certificate} was not written.")
        if stop.__cause__:
            streams.note(f"error: {stop.__cause__}")
    try:
        save_tree(request, result.tree)
    finally:
        _show(request, game, result, status == Status.INTERRUPTED)
        if failure:
            streams.note(f"error: {failure}")
    return status


def _search(request: Request, game: Game) -> Optimum:
    warned: set[str] = set()
    with Meter("Searching") as meter:

        def report(status: SearchStatus) -> None:
            if status.warning and status.warning not in warned:
                warned.add(status.warning)
                streams.warn(f"{status.warning}; the search goes on")
            meter.update(status.done, status.total, status.seconds_left, _detail(request, status))

        return optimal(
            game,
            opener=request.opener,
            top=request.top,
            beam=request.beam,
            objective=request.objective,
            worst_case=request.worst_case,
            memory=request.memory,
            checkpoint=request.checkpoint,
            certificate=request.certificate,
            scheduler=request.scheduler,
            progress=report,
        )


def _detail(request: Request, status: SearchStatus) -> str:
    parts = [
        status.stage if status.stage != "searching" else "",
        f"limit {status.limit}" if request.worst_case else "",
        f"best {status.best_opener} {status.best_mean:.4f}" if status.best_mean else "",
        f"{status.best_lost:,} lost" if status.best_lost else "",
    ]
    return ", ".join(filter(None, parts))


def _show(request: Request, game: Game, result: Optimum, interrupted: bool) -> None:
    if request.json:
        ranking = {"ranking": [each.to_json() for each in result.ranking]} if request.top else {}
        streams.print_json(result.to_json(), **ranking, lists=game.lists)
        return
    from tilewise._cli.view.optimum import optimum
    from tilewise._cli.view.position import heading

    request.screen().print(heading(game), *optimum(request, game, result, interrupted))
