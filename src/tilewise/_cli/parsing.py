"""The grammar in the hands of argparse, which starts in a fraction of the time that click takes."""

import re
from argparse import (
    REMAINDER,
    SUPPRESS,
    Action,
    ArgumentError,
    ArgumentParser,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NoReturn

from tilewise import __version__
from tilewise._cli.grammar import COMMANDS, EVERYDAY, SECTIONS
from tilewise._cli.options import Command, Option
from tilewise._cli.request import Request
from tilewise._util.errors import TilewiseError

ABOUT = """Best guesses, game reviews and proved strategies for Wordle and its relatives.

With no command, tilewise helps you through a game that you play elsewhere, as
in `tilewise --today`. `tilewise COMMAND --help` lists a command's options."""

CLUES = "A CLUE is GUESS=MARKS, as in raise=..y.G (. grey, y yellow, G green)."


def parse(arguments: Sequence[str]) -> Request:
    """Read a command line. Help and the version end in SystemExit."""
    name, rest = name_command(list(arguments))
    command = COMMANDS[name]
    parser = _command_parser(name, command)
    values = vars(parser.parse_intermixed_args([name, *rest]))
    if fault := command.operand_fault(values["operands"], values):
        parser.error(fault)
    return Request(values.pop("command"), values)


def name_command(arguments: list[str]) -> tuple[str, list[str]]:
    """Return the command and its arguments. Options may come first; with no name it is assist."""
    if arguments and arguments[0] in COMMANDS:
        return arguments[0], arguments[1:]
    parser = _program_parser()
    operands = parser.parse_known_args(arguments)[0].operands
    if not operands or "=" in operands[0] or any("\n" in text for text in operands):
        return "assist", arguments
    name, *rest = operands
    if name == "help":
        return name_command([*rest, "--help"])
    if name not in COMMANDS:
        parser.error(f"no such command {name!r}. {_nearest(name, COMMANDS) or CLUES}")
    return name, arguments[: -len(operands)] + rest


class _Parser(ArgumentParser):
    def __init__(self, name: str, usage: str, description: str, epilog: str) -> None:
        layout = partial(RawDescriptionHelpFormatter, max_help_position=24, width=80)
        super().__init__(
            name,
            usage=f"{name} {usage}",
            description=description,
            epilog=epilog,
            formatter_class=layout,
            add_help=False,  # -h is for hard mode.
            allow_abbrev=False,
        )
        # Nerdle's tiles, as in `--without -+`, are no more an option than a negative number is.
        self._negative_number_matcher = re.compile(r"-[^-a-zA-Z]")

    def add_about(self) -> None:
        group = self.add_argument_group("About")
        version = f"tilewise {__version__}"
        group.add_argument("--help", action="help", help="Show this help.")
        group.add_argument(
            "-V", "--version", action="version", version=version, help="Show the version."
        )

    def error(self, message: str) -> NoReturn:
        if unknown := re.match(r"unrecognized arguments: (-[^ =]+)", message):
            advice = _nearest(unknown[1], self._option_string_actions)
            message = f"no such option {unknown[1]!r}. {advice}".strip()
        raise TilewiseError(f"{message}\nTry '{self.prog} --help'.")


class _Read(Action):
    """Reads an option's value, and refuses a second value where one would be dropped."""

    def __call__(
        self,
        parser: ArgumentParser,
        namespace: Namespace,
        values: object,
        option_string: object = None,
    ) -> None:
        option: Option = self.const
        try:
            value = option.read(str(values))
        except TilewiseError as error:
            raise ArgumentError(self, str(error)) from None
        if option.repeats:
            value = (*getattr(namespace, self.dest, ()), value)
        elif (first := getattr(namespace, self.dest, value)) != value:
            raise ArgumentError(self, f"it takes one value, and got both {first} and {value}")
        setattr(namespace, self.dest, value)


def _program_parser() -> _Parser:
    """It knows every option, so as to find the command's name after some of them."""
    rows = [f"  {name:<12}{command.summary}" for name, command in COMMANDS.items()]
    about = "\n".join([ABOUT, "", "Commands:", *rows])
    parser = _Parser("tilewise", "[COMMAND] [OPTIONS] [ARGUMENTS]", about, CLUES)
    options = [option for command in COMMANDS.values() for option in command.options]
    takes_value = {flag: bool(option.metavar) for option in options for flag in option.flags}
    for flag, valued in takes_value.items():
        parser.add_argument(flag, action="store" if valued else "store_true", help=SUPPRESS)
    parser.add_argument("operands", nargs=REMAINDER, help=SUPPRESS)
    parser.add_about()
    return parser


def _command_parser(name: str, command: Command) -> _Parser:
    about = [command.summary, CLUES * ("CLUE" in command.operands), command.details]
    parser = _Parser(
        f"tilewise {name}",
        f"[OPTIONS] {command.operands}",
        "\n\n".join(filter(None, about)),
        f"Example: tilewise {name} {command.example}",
    )
    groups = {title: parser.add_argument_group(title) for title in SECTIONS}
    for option in command.options:
        flag = option.flags[-1]
        add = partial(
            groups["Everyday options" if flag in EVERYDAY else option.section].add_argument,
            *option.flags,
            dest=option.name,
            default=SUPPRESS,
            help=SUPPRESS if flag in command.unlisted else option.summary.replace("%", "%%"),
        )
        if option.metavar:
            add(action=_Read, const=option, metavar=option.metavar)
        else:
            add(action="store_true")
    parser.add_argument("command", help=SUPPRESS)
    parser.add_argument("operands", nargs="*", help=SUPPRESS)
    parser.add_about()
    return parser


def _nearest(typed: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(typed.lower(), known, n=1, cutoff=0.7)
    return f"Did you mean {close[0]!r}?" if close else ""
