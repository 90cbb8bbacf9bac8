"""A game in the terminal."""

import contextlib

from tilewise._cli.hinter import Hinter
from tilewise._cli.prompt import ask, command_help, read_command, refuse_json, spelled
from tilewise._cli.request import Request, Status
from tilewise._cli.view import position, tiles
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, guess_count, side_by_side, widest
from tilewise._game import Game
from tilewise._game.frontend import is_plain, spelling_of
from tilewise._play.match import Match
from tilewise._rules import GREEN, GREY, YELLOW
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted

COMMANDS = {
    "hint": "a nudge; ask again for more. It costs no turn",
    "resign": "give up and see the secret",
    "help": "show this",
    "quit": "leave (or Ctrl-D)",
}
SQUARES = {
    "⬛": GREY,
    "🟨": YELLOW,
    "🟦": YELLOW,
    "🟩": GREEN,
    "🟧": GREEN,
    "\u3000": " ",
    "∞": "-",
}
EMPTY_ROWS = 6  # More would only push the prompt off the screen.


def run(request: Request) -> int:
    refuse_json(request, "play", "solve")
    secrets = " ".join(request.secret).replace(",", " ").split() if request.secret else None
    match = Match(request.new_game(), secrets=secrets, seed=request.seed)
    start, screen = match.game, request.screen()
    ways = ", ".join(spelled(name, start) for name in COMMANDS)
    screen.print(position.heading(start))
    screen.keep()
    with contextlib.suppress(EOFError):
        _take_turns(screen, match, [Text(_goal(start)) + Text(f" Commands: {ways}", "quiet")])
        screen.erase()
        screen.print(*_frame(screen, match), _ending(match))
        if match.over:
            share = match.share(high_contrast=request.high_contrast)
            plain = share if screen.unicode else share.translate(str.maketrans(SQUARES))
            screen.print("", *plain.split("\n"), "")
        _offer_review(screen, match, start)
    return Status.DONE


def _take_turns(screen: Screen, match: Match, message: list[Line]) -> None:
    """Go on until the game is over or given up. Quitting raises EOFError."""
    changed, hinter = True, Hinter()
    while not match.over:
        game = match.game
        if changed or screen.live:
            screen.erase()
            screen.print(*_frame(screen, match))
        screen.print(*message)
        limit = f" of {game.limit}" if game.limit else ""
        line = ask(screen, f"guess {len(game.clues) + 1}{limit}")
        changed, message = False, []
        try:
            match read_command(line, COMMANDS, game):
                case ("quit", _):
                    raise EOFError
                case ("resign", _):
                    return
                case ("hint", _):
                    message = [hinter.next_hint(game)]
                case ("help", _):
                    message = [_key(screen), *command_help(COMMANDS, game)]
                case None if line:
                    match.guess(line)
                    changed = True
        except TilewiseError as error:
            message = [Text(f"! {error}", "warn")]
        if changed and game.absurd:
            message = [f"The adversary still has {counted(match.game.remaining, 'word')}."]


def _goal(game: Game) -> str:
    if game.absurd:
        return "Corner the adversary, which dodges."
    words = "the word" if len(game.boards) == 1 else f"{len(game.boards)} words"
    return f"Find {words} of {counted(game.length, spelling_of(game).unit)}."


def _frame(screen: Screen, match: Match) -> list[Line]:
    game = match.game
    played = len(game.clues)
    height = played if match.over else max(played + 1, min(game.limit or 0, EMPTY_ROWS))
    keys = tiles.keyboard(screen, game)
    if len(game.boards) == 1 and screen.colour and screen.unicode:
        board = tiles.large_rows(screen, game, height)
        if len(board) + 5 <= screen.height and widest(board) + widest(keys) + 6 <= screen.width:
            spaced = [line for row in keys for line in (Text(), row)]
            return [*side_by_side([board, spaced], screen.width, gap=6), ""]
    board = tiles.history(screen, game, height, counts=False)
    return [*side_by_side([board, keys], screen.width, gap=6), ""]


def _key(screen: Screen) -> Text:
    meanings = {GREEN: "right place", YELLOW: "elsewhere in the word", GREY: "no more of it"}
    return sum(
        (tiles.tile(screen, "a", mark) + f" {meaning}  " for mark, meaning in meanings.items()),
        Text("  "),
    )


def _ending(match: Match) -> Text:
    secrets = ", ".join(match.secrets)
    if match.won:
        return Text(f"You found {secrets} in {guess_count(len(match.game.clues))}!", "good")
    if match.game.absurd:
        return Text(f"The adversary still had {counted(match.game.remaining, 'word')}.", "warn")
    named = "The word was" if len(match.secrets) == 1 else "The words were"
    return (
        Text("Out of guesses. " * match.over + f"{named} ", "warn") + Text(secrets, "title") + "."
    )


def _offer_review(screen: Screen, match: Match, start: Game) -> None:
    if not is_plain(start) or not match.game.clues:
        return
    reply = ask(screen, "Review this game? (Y/n)").lower().removeprefix(":")
    if reply in ("", "y", "yes", "review"):
        from tilewise._cli.commands.review import show_review

        show_review(screen, start.after(*match.game.clues), match.secrets[0])
