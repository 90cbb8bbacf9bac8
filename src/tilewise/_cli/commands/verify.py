from tilewise._cli import streams
from tilewise._cli.clues import game_after
from tilewise._cli.findings import report_dead_end
from tilewise._cli.request import Request, Status
from tilewise._cli.view.position import heading
from tilewise._cli.view.report import report
from tilewise._cli.view.text import Text
from tilewise._game.frontend import is_dead_end
from tilewise._trees.report import summarise
from tilewise._trees.tree import Tree
from tilewise._trees.verify import verify
from tilewise._util.wording import counted

FAULTS_SHOWN = 20


def run(request: Request) -> int:
    path, *clues = request.operands
    game = game_after(clues, request)
    tree = Tree.read(path, language=request.language, encoding=request.encoding)
    if is_dead_end(game):
        return report_dead_end(request, game, **summarise([], None, None).to_json(), valid=False)
    verdict = verify(game, tree)
    for fault in verdict.faults[:FAULTS_SHOWN]:
        streams.note(f"{path}: {fault}")
    if len(verdict.faults) > FAULTS_SHOWN:
        streams.note(f"{path}: and {len(verdict.faults) - FAULTS_SHOWN:,} more; --json has all")
    if verdict.faults and len(tree.paths) * 2 < game.remaining:
        streams.note("Give the lists and clues that the tree was made for, such as -s.")
    if request.json:
        streams.print_json(verdict.to_json(), lists=game.lists)
    else:
        if verdict.faults:
            ending = Text(f"The tree is invalid: {counted(len(verdict.faults), 'fault')}.", "bad")
        elif verdict.report.lost:
            ending = Text(f"The tree passes the limit of {game.limit} guesses.", "bad")
        else:
            ending = Text("The tree is valid.", "good")
        screen = request.screen()
        screen.print(heading(game), *report(screen, game, verdict.report), ending)
    return Status.DONE if verdict.valid else Status.NO
