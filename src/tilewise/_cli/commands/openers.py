from tilewise._advice.suggest import rate
from tilewise._cli.commands import suggest
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._util.errors import TilewiseError


def run(request: Request) -> int:
    if request.pairs and request.operands:
        raise TilewiseError("--pairs searches for two words; leave it out to rate your own")
    if request.each and not request.operands:
        raise TilewiseError("--each rates your own words, as in: openers --each stare adieu")
    if request.pairs:
        _search_pairs(request)
    elif request.operands:
        game = request.new_game()
        words = " ".join(request.operands).replace(",", " ").split()
        rows = [rate(game, word) for word in words] if request.each else [rate(game, *words)]
        suggest.show(request, game, rows)
    else:
        suggest.run(request)
    return Status.DONE


def _search_pairs(request: Request) -> None:
    from tilewise._advice.pairs.search import opening_pairs

    game = request.new_game()
    top, by = request.top or suggest.TOP, request.by or "blend"
    with Meter("Searching pairs") as meter:
        found = opening_pairs(game, top=top, by=by, progress=meter)
    suggest.show(request, game, found.suggestions, exhaustive=found.exhaustive)
    if not request.json:
        print(
            "The search was exhaustive."
            if found.exhaustive
            else "The search was not exhaustive: a better pair may exist."
        )
