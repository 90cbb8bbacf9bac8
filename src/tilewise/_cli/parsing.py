"""Reading well-formed command lines without click, which loads slower than most commands run.

Anything else, help and mistakes included, goes to `usage`. A test checks that the two agree.
"""

from collections.abc import Sequence

from tilewise._cli.grammar import COMMANDS
from tilewise._util.errors import TilewiseError

Values = dict[str, object]
"""The options given, by name, and the other arguments under "operands"."""


def name_command(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """Return the command and its arguments. Options may come first; with no name it is assist.

    The command is None if the line is about the program as a whole, or names no known command.
    """
    with_value = {
        flag
        for command in COMMANDS.values()
        for option in command.options
        for flag in option.flags
        if option.metavar
    }
    rest = list(arguments)
    tokens = enumerate(rest)
    for place, token in tokens:
        if token in COMMANDS:
            return rest.pop(place), rest
        if token in ("--help", "-V", "--version"):
            return None, [token]
        if token == "help":
            name, _ = name_command([*rest[place + 1 :], "--help"])
            return name, ["--help"]
        if token in with_value or (token[1:].isalpha() and f"{token[0]}{token[-1]}" in with_value):
            next(tokens, None)
        elif not token.startswith("-"):
            has_marks = "=" in token or any("\n" in shared for shared in rest)
            return ("assist", rest) if has_marks else (None, [token])
    return "assist", rest


def read_plainly(name: str, arguments: Sequence[str]) -> Values | None:
    """Return the values of a command's arguments, or None to leave them to click."""
    command = COMMANDS[name]
    options = {flag: option for option in command.options for flag in option.flags}
    operands: list[str] = []
    values: Values = {"operands": operands}
    repeated: dict[str, tuple[object, ...]] = {}
    tokens = iter(arguments)
    for token in tokens:
        flag, _, attached = token.partition("=") if token.startswith("--") else (token, "", "")
        option = options.get(flag if attached else token)
        if not token.startswith("-"):
            operands.append(token)
        elif option is None or (attached and option.metavar is None):
            return None
        elif option.metavar is None:
            values[option.name] = True
        else:
            try:
                value = option.read(attached or next(tokens))
            except (StopIteration, TilewiseError):
                return None
            if option.repeats:
                repeated[option.name] = value = (*repeated.get(option.name, ()), value)
            values[option.name] = value
    return None if command.operand_fault(operands, values) else values
