from tilewise._advice.suggest import rate
from tilewise._cli.commands import suggest
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._util.errors import TilewiseError


def run(request: Request) -> int:
    if request.pairs and request.operands:
        raise TilewiseError("--pairs searches for two words; leave it out to rate your own")
    if request.pairs:
        _search_pairs(request)
    elif request.operands:
        game = request.new_game()
        words = " ".join(request.operands).replace(",", " ").split()
        suggest.show(request, game, [rate(game, *words)])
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
