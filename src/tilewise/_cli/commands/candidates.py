from tilewise._cli import streams
from tilewise._cli.findings import is_dead_end, other_fits_line, remaining_json, report_dead_end
from tilewise._cli.request import Request, Status


def run(request: Request) -> int:
    game = request.position(request.operands)
    result = {**remaining_json(game, with_words=True), "words": game.candidates}
    if is_dead_end(game):
        return report_dead_end(request, game, **result)
    if request.json:
        streams.print_json(result, lists=game.lists)
    else:
        streams.note(f"Lists: {game.lists}")
        if text := "\n\n".join("\n".join(board.candidates) for board in game._counted_boards):
            print(text, flush=True)
    if others := other_fits_line(game):
        streams.note(others)
    return Status.DONE
