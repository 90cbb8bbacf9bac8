"""Asking for lines, from a person or from a pipe, and telling commands from guesses."""

import contextlib
import sys
import time
from collections.abc import Collection, Mapping
from difflib import get_close_matches

from tilewise._cli.request import Request
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Text, table
from tilewise._game import Game
from tilewise._game.frontend import spelling_of
from tilewise._rules.languages import quoted
from tilewise._util.errors import TilewiseError

PASTE_SECONDS = 0.1  # A line that comes sooner after its prompt was not typed there.
ALIASES = {"exit": "quit", "q": "quit", "?": "help", "u": "undo", "ls": "list"}


def refuse_json(request: Request, command: str, instead: str) -> None:
    if request.json:
        raise TilewiseError(f"{command} is interactive, so it has no --json; {instead} has")


def ask(screen: Screen, question: str) -> str:
    """Return the next line, or raise EOFError. Piped lines are echoed, to read like a dialogue."""
    question = f"{question}> "
    typed = sys.stdin.isatty()
    if typed and screen.on_terminal:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (loading it gives `input` line editing)
    try:
        line = input(question)
    except EOFError:
        print()
        raise
    line = " ".join(line.replace("\ufeff", "").split())
    if typed and screen.on_terminal:
        screen.echoed(question + line)
    else:
        screen.print(line)
    return line


class Listener:
    """Asks for lines, and tells those that were pasted along with the line before."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._was_pasted = self._had_begun = False

    def ask(self, question: str) -> tuple[str, bool]:
        if not sys.stdin.isatty():
            return ask(self._screen, question), True
        # A paste's last line has no line break, so it waits at the prompt until Enter is pressed.
        self._had_begun, asked = False, time.monotonic()
        if self._was_pasted and self._screen.on_terminal:
            with contextlib.suppress(ImportError, AttributeError):
                import readline

                readline.set_pre_input_hook(self._look_for_text)
        line = ask(self._screen, question)
        is_tail = self._was_pasted and self._had_begun
        self._was_pasted = time.monotonic() - asked < PASTE_SECONDS
        return line, self._was_pasted or is_tail

    def _look_for_text(self) -> None:
        from select import select

        self._had_begun = bool(select([sys.stdin], [], [], 0)[0])


def read_command(
    line: str, names: Collection[str], game: Game, guess_expected: bool = True
) -> tuple[str, str] | None:
    """Return a command's name and argument, or None if the line may be a guess."""
    typed, _, argument = line.removeprefix(":").strip().partition(" ")
    name = ALIASES.get(typed.lower(), typed.lower())
    if line.startswith(":") and ":" not in typed:  # Chat apps write squares as :name:.
        if name not in names:
            close = get_close_matches(name, names, n=1)
            advice = f"Did you mean :{close[0]}?" if close else ":help lists them."
            raise TilewiseError(f"There is no command {quoted(':' + typed)}. {advice}")
        return name, argument
    if name not in names or (guess_expected and could_be_guess(typed.lower(), game)):
        return None
    return name, argument


def could_be_guess(name: str, game: Game) -> bool:
    return spelling_of(game).size(name) == game.length and any(
        letter in game.alphabet for letter in name
    )


def spelled(name: str, game: Game) -> str:
    """Write a command the shortest way that works in this game."""
    return ":" * could_be_guess(name.split()[0], game) + name


def command_help(commands: Mapping[str, str], game: Game) -> list[Text]:
    rows = [("", Text(spelled(use, game), "title"), job) for use, job in commands.items()]
    return table(rows, "<<<")


def complain(screen: Screen, error: TilewiseError) -> None:
    screen.print(Text(f"! {error}", "warn"))
