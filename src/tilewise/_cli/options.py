"""What an option and a command are, and how an option's value is read."""

import re
from collections.abc import Callable, Mapping

from tilewise._util.errors import TilewiseError

# A screenshot holds the guesses, and a certificate that no strategy exists has no tree.
STAND_INS = ("image", "certificate")


class Option:
    """`spelling` is as help shows it, such as "-c --common N". With no value it is a switch."""

    def __init__(
        self,
        spelling: str,
        summary: str,
        read: Callable[[str], object] = str,
        repeats: bool = False,
        name: str | None = None,
    ) -> None:
        self.flags = spelling.split()
        self.metavar = None if self.flags[-1].startswith("-") else self.flags.pop()
        self.name = name or self.flags[-1].removeprefix("--").replace("-", "_")
        self.summary = summary
        self.read = read
        self.repeats = repeats
        self.section = "Options"


class Command:
    """`operands` is as help shows them: "[CLUE...]" is any number, "GUESS..." one or more.

    Help leaves out the `unlisted` options. They are parsed only for the command to say why it
    has no use for them.
    """

    def __init__(
        self,
        operands: str,
        summary: str,
        *options: Option,
        example: str = "",
        details: str = "",
        unlisted: str = "",
    ) -> None:
        self.operands = operands
        self.required = [name for name in operands.split() if not name.startswith("[")]
        self.summary = summary
        self.options = options
        self.example = example
        self.details = details
        self.unlisted = unlisted.split()

    def operand_fault(self, operands: list[str], values: Mapping[str, object]) -> str | None:
        excused = any(values.get(name) is not None for name in STAND_INS)
        if len(operands) < len(self.required) and not excused:
            return f"missing {self.required[len(operands)].rstrip('.')}"
        most = len(self.operands.split())
        if len(operands) > most and "..." not in self.operands:
            return f"unexpected argument {operands[most]!r}"
        return None


def section(title: str, *options: Option) -> tuple[Option, ...]:
    for option in options:
        option.section = title
    return options


def whole(text: str) -> int:
    if not re.fullmatch(r"[-+]?([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})", text.strip()):
        raise TilewiseError(f"{text!r} is not a whole number")
    return int(text.replace(",", ""))


def positive(text: str) -> int:
    if (number := whole(text)) < 1:
        raise TilewiseError(f"it must be at least 1, not {number}")
    return number


def size(text: str) -> int:
    """Read a number of bytes such as 512M, 2GB or 1.5GiB. Every unit is a power of 1,024."""
    found = re.fullmatch(r"([0-9]{1,20}(?:\.[0-9]+)?) ?(?:([kmgt])i?)?b?", text.strip().lower())
    if not found:
        raise TilewiseError(f"{text!r} is not a size such as 512M or 2GB")
    return int(float(found[1]) * 1024 ** " kmgt".index(found[2] or " "))


def one_of(choices: tuple[str, ...]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise TilewiseError(f"{text!r} is not one of {', '.join(choices)}")
        return text.lower()

    return read
