from tilewise._cli import streams
from tilewise._cli.request import Request, Status
from tilewise._cli.view.looks import look_of
from tilewise._cli.view.position import heading
from tilewise._cli.view.text import Text
from tilewise._game import Game
from tilewise._game.frontend import rules_of
from tilewise._play.solve import Playthrough, solve
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted


def run(request: Request) -> int:
    game = request.new_game()
    groups = _secrets_by_game(request, game)
    results = [
        solve(game, *secrets, strategy=request.strategy, opener=request.openers, seed=request.seed)
        for secrets in groups
    ]
    if request.json:
        streams.print_json({"games": [each.to_json() for each in results]}, lists=game.lists)
        return Status.DONE
    screen = request.screen()
    screen.print(heading(game))
    for result in results:
        played = (result.widened and game.widened()) or game
        screen.print(
            "", *look_of(screen, played.after(*result.clues)).board(), _ending(game, result)
        )
        if result.widened:
            screen.print("The answer list ran out, so the bot turned to every accepted word.")
    return Status.DONE


def _secrets_by_game(request: Request, game: Game) -> list[list[str]]:
    secrets, boards = " ".join(request.operands).replace(",", " ").split(), rules_of(game).secrets
    if not secrets:
        from tilewise._play.match import Match

        return [list(Match(game, seed=request.seed).secrets)]
    if not boards:
        raise TilewiseError("with --absurd the adversary picks the secret, so give none")
    if len(secrets) % boards:
        raise TilewiseError(f"each game takes {boards} secrets, one a board; got {len(secrets)}")
    return [secrets[first : first + boards] for first in range(0, len(secrets), boards)]


def _ending(game: Game, result: Playthrough) -> Text:
    found = f"{', '.join(result.secrets)} in {counted(len(result.guesses), 'guess')}"
    if not result.won:
        return Text(f"Lost: found {found}, past the limit of {game.limit}.", "bad")
    shortest = " No shorter win exists." if result.proved else ""
    return Text(f"Found {found}.", "good") + shortest
