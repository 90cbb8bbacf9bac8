from tilewise._cli import streams
from tilewise._cli.clues import game_after
from tilewise._cli.findings import other_fits_line, remaining_json, report_dead_end
from tilewise._cli.request import Request, Status
from tilewise._game.frontend import is_dead_end


def run(request: Request) -> int:
    game = game_after(request.operands, request)
    result = {**remaining_json(game, with_words=True), "words": game.candidates}
    if is_dead_end(game):
        return report_dead_end(request, game, **result)
    if request.json:
        streams.print_json(result, lists=game.lists)
    else:
        streams.note(f"Lists: {game.lists}")
        unsolved = [board for board in game.boards if not board.solved or len(game.boards) == 1]
        if text := "\n\n".join("\n".join(board.candidates) for board in unsolved):
            print(text, flush=True)
    if others := other_fits_line(game):
        streams.note(others)
    return Status.DONE
