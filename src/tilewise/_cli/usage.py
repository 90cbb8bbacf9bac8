"""The grammar in click's hands: help, the version, usage errors and the rarer spellings."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

import click

from tilewise import __version__
from tilewise._cli.grammar import COMMANDS, DAILY, LISTS, OUTPUT, RULES, SHARED, Command, Option
from tilewise._cli.parsing import Values
from tilewise._cli.request import Status
from tilewise._util.errors import TilewiseError

ABOUT = """Best guesses, game reviews and proved strategies for Wordle and its relatives.

With no command, tilewise helps you through a game that you play elsewhere.
`tilewise COMMAND --help` lists a command's options."""

CLUES = "A CLUE is GUESS=MARKS, as in raise=..y.G (. grey, y yellow, G green)."

_with_version = click.version_option(__version__, "-V", "--version", message="tilewise %(version)s")


def read_with_click(name: str | None, arguments: Sequence[str]) -> Values | int:
    """Return a command's values, or the exit status once help or an error has been shown."""
    command = _Program("tilewise", help=ABOUT) if name is None else _Command(name, COMMANDS[name])
    path = f"tilewise {name or ''}".strip()
    try:
        context = _with_version(command).make_context(path, list(arguments))
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        error.show()
        return Status.BAD_INPUT
    given = {key: value for key, value in context.params.items() if value not in (None, ())}
    return {**given, "operands": context.args}


class _Program(click.Command):
    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return ["[COMMAND]", "[OPTIONS]", "[ARGUMENTS]"]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args[0].startswith("-"):
            close = get_close_matches(args[0].lower(), COMMANDS, n=1, cutoff=0.7)
            advice = f"Did you mean {close[0]!r}?" if close else CLUES
            ctx.fail(f"No such command {args[0]!r}. {advice}")
        return super().parse_args(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, command.summary) for name, command in COMMANDS.items()])
        _write_options(formatter, SHARED)


class _Command(click.Command):
    allow_extra_args = True

    def __init__(self, name: str, grammar: Command) -> None:
        super().__init__(
            name,
            params=[_parameter(option) for option in grammar.options],
            help=grammar.summary + (f"\n\n{CLUES}" if "CLUE" in grammar.operands else ""),
            epilog=f"Example: tilewise {name} {grammar.example}",
        )
        self.grammar = grammar

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return ["[OPTIONS]", *self.grammar.operands.split()]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        operands = super().parse_args(ctx, args)
        if fault := self.grammar.operand_fault(operands, ctx.params):
            ctx.fail(fault)
        return operands

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        _write_options(formatter, self.grammar.options)


def _parameter(option: Option) -> click.Option:
    if option.metavar is None:
        return click.Option([*option.flags, option.name], is_flag=True, default=None)

    def convert(context: click.Context, parameter: click.Parameter, given: Any) -> object:
        try:
            if option.repeats:
                return tuple(map(option.read, given))
            return None if given is None else option.read(given)
        except TilewiseError as error:
            raise click.BadParameter(str(error)) from error

    return click.Option([*option.flags, option.name], multiple=option.repeats, callback=convert)


def _write_options(formatter: click.HelpFormatter, options: Sequence[Option]) -> None:
    own = [option for option in options if option not in SHARED]
    about = (Option("-V --version", "Show the version."), Option("--help", "Show this help."))
    sections = {
        "Options": own,
        "Everyday play": DAILY,
        "Word lists": LISTS,
        "Rules": RULES,
        "General": OUTPUT + about,
    }
    for title, members in sections.items():
        rows = [
            (f"{', '.join(option.flags)} {option.metavar or ''}".ljust(19), option.summary)
            for option in members
            if option in options or option in about
        ]
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)
