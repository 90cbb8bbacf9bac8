"""A game in the terminal."""

import contextlib

from tilewise._cli.hinter import Hinter
from tilewise._cli.prompt import ask, command_help, read_command, refuse_json, spelled
from tilewise._cli.request import Request, Status
from tilewise._cli.view import position, tiles
from tilewise._cli.view.looks import look_of
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, side_by_side, widest
from tilewise._game import Game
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
        _take_turns(
            screen,
            match,
            [Text(look_of(screen, start).goal()) + Text(f" Commands: {ways}", "quiet")],
        )
        screen.erase()
        screen.print(*_frame(screen, match), _ending(screen, match))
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
                    changed, message = True, look_of(screen, match.game).after_guess()
        except TilewiseError as error:
            message = [Text(f"! {error}", "warn")]


def _frame(screen: Screen, match: Match) -> list[Line]:
    game = match.game
    played = len(game.clues)
    height = played if match.over else max(played + 1, min(game.limit or 0, EMPTY_ROWS))
    keys = tiles.keyboard(screen, game)
    look = look_of(screen, game)
    large = look.large_board(height)
    if (
        large
        and len(large) + 5 <= screen.height
        and widest(large) + widest(keys) + 6 <= screen.width
    ):
        spaced = [line for row in keys for line in (Text(), row)]
        return [*side_by_side([large, spaced], screen.width, gap=6), ""]
    board = look.board(height, counts=False)
    return [*side_by_side([board, keys], screen.width, gap=6), ""]


def _key(screen: Screen) -> Text:
    meanings = {GREEN: "right place", YELLOW: "elsewhere in the word", GREY: "no more of it"}
    return sum(
        (tiles.tile(screen, "a", mark) + f" {meaning}  " for mark, meaning in meanings.items()),
        Text("  "),
    )


def _ending(screen: Screen, match: Match) -> Text:
    if match.won:
        secrets = look_of(screen, match.game).spelled(match.secrets)
        found = f"{', '.join(secrets)} in {counted(len(match.game.clues), 'guess')}"
        return Text(f"You found {found}!", "good")
    revealed = look_of(screen, match.game).reveal(match.secrets)
    return Text("Out of guesses. " * match.over, "warn") + revealed


def _offer_review(screen: Screen, match: Match, start: Game) -> None:
    if start.absurd or not match.game.clues:
        return
    reply = ask(screen, "Review this game? (Y/n/full)").lower().removeprefix(":")
    if reply in ("", "y", "yes", "review", "f", "full"):
        from tilewise._cli.commands.review import show_review

        show_review(screen, start.after(*match.game.clues), match.secrets, reply.startswith("f"))
