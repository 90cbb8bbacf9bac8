import os

from tilewise._cli import streams
from tilewise._cli.clues import game_after
from tilewise._cli.findings import report_dead_end
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._cli.view.position import heading
from tilewise._cli.view.report import report
from tilewise._cli.view.text import Line, Text
from tilewise._game import Game
from tilewise._game.frontend import is_dead_end, spelling_of
from tilewise._trees.report import summarise
from tilewise._trees.tree import Tree
from tilewise._trees.verify import Verdict, verify
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted

FAULTS_SHOWN = 20
CONCLUSIONS = {
    "optimal": "no strategy is better",
    "optimal for its opener": "no strategy with this opener is better",
    "no strategy": "no strategy finds every secret within the limit",
    "no strategy for its opener": "no strategy with its opener finds every secret within the limit",
}


def run(request: Request) -> int:
    path, clues = _operands(request)
    game = game_after(clues, request)
    tree = None
    if path is not None:
        tiles = spelling_of(game).tiles
        tree = Tree.read(path, language=request.language, encoding=request.encoding, tiles=tiles)
        streams.warn(*tree.warnings)
    if is_dead_end(game):
        figures = summarise([], None, None).to_json()
        certified = {} if request.certificate is None else {"certified": None}
        return report_dead_end(request, game, **figures, valid=False, **certified)
    with Meter("Checking claims") as meter:
        verdict = verify(game, tree, certificate=request.certificate, progress=meter)
    if verdict.faults and path and _is_certificate(path):
        raise TilewiseError(f"{path} is a certificate, not a tree: put --certificate before it")

    for fault in verdict.faults[:FAULTS_SHOWN]:
        streams.note(f"{path}: {fault}")
    if len(verdict.faults) > FAULTS_SHOWN:
        streams.note(f"{path}: and {len(verdict.faults) - FAULTS_SHOWN:,} more; --json has all")
    if tree and verdict.faults and len(tree.paths) * 2 < game.remaining:
        streams.note("Give the lists and clues that the tree was made for, such as -s.")
    if verdict.certificate_fault:
        streams.note(f"{request.certificate}: {verdict.certificate_fault}")
    if request.json:
        streams.print_json(verdict.to_json(), lists=game.lists)
    else:
        screen = request.screen()
        screen.print(heading(game), *report(screen, game, verdict.report), *_ending(game, verdict))
    return Status.DONE if verdict.valid and not verdict.certificate_fault else Status.NO


def _operands(request: Request) -> tuple[str | None, list[str]]:
    """Part the tree from the clues. A certificate that there is no strategy comes without one."""
    operands = request.operands
    if not operands or (
        request.certificate and "=" in operands[0] and not os.path.exists(operands[0])
    ):
        return None, operands
    return operands[0], operands[1:]


def _is_certificate(path: str) -> bool:
    from tilewise._trees.certificate import read_certificate

    try:
        return os.path.isfile(path) and bool(read_certificate(path))  # A pipe is read only once.
    except TilewiseError:
        return False


def _ending(game: Game, verdict: Verdict) -> list[Line]:
    lines: list[Line] = []
    if verdict.faults:
        lines.append(Text(f"The tree is invalid: {counted(len(verdict.faults), 'fault')}.", "bad"))
    elif verdict.report.lost:
        lines.append(Text(f"The tree passes the limit of {game.limit} guesses.", "bad"))
    elif verdict.report.tree:
        lines.append(Text("The tree is valid.", "good"))
    if verdict.certified:
        lines.append(Text(f"Certified: {CONCLUSIONS[verdict.certified]}.", "good"))
    elif verdict.certificate_fault:
        lines.append(Text("Not certified.", "bad"))
    return lines
