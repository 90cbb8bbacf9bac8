from tilewise._cli import findings, streams
from tilewise._cli.clues import game_after
from tilewise._cli.request import Request, Status
from tilewise._game import Game
from tilewise._game.frontend import is_dead_end, lexicon_of
from tilewise._rules.patterns import pattern_length


def run(request: Request) -> int:
    lists = (request.answers, request.guesses, request.words, request.puzzle, request.length)
    like, request.like = request.like, None  # Applied below, so that it may leave no word.
    if like and not (request.solutions or any(lists)):
        request.length = pattern_length(like, request.spelling)
    game = findings.carry_on(game_after(request.operands, request))
    boards = _words_by_board(request, game, like)
    words = [word for board in boards for word in board]
    result = {**findings.remaining_json(game, boards), "words": words}
    if is_dead_end(game):
        return findings.report_dead_end(request, game, **result)
    if request.json:
        streams.print_json(result, **findings.day_json(game, words), lists=game.lists)
    else:
        streams.note(f"Lists: {game.lists}")
        if words:
            print("\n\n".join("\n".join(board) for board in boards if board), flush=True)
    if game.remaining and not words:
        streams.note("No candidate has those letters.")
        return Status.NO
    used = None if request.json else findings.used_line(game, words, len(words) <= findings.FEW)
    slips = findings.slip_lines(request, findings.slips(game))
    for remark in filter(None, [used, findings.other_fits_line(game), *slips]):
        streams.note(remark)
    return Status.DONE


def _words_by_board(request: Request, game: Game, like: str | None) -> list[tuple[str, ...]]:
    """A solved board has no words, unless it is the only one."""
    alone = len(game.boards) == 1
    boards = [board.candidates if alone or not board.solved else () for board in game.boards]
    if like is None and not (request.with_letters or request.without):
        return boards
    from tilewise._words.finder import find

    having, without = " ".join(request.with_letters), " ".join(request.without)
    found = find(lexicon_of(game), like, having, without)
    return [tuple(filter(found.__contains__, board)) for board in boards]
