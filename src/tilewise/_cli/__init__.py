"""The command line: a thin layer over the library that loads only what a command needs."""

import sys
from collections.abc import Sequence
from importlib import import_module

from tilewise._cli import streams
from tilewise._cli.parsing import name_command, read_plainly
from tilewise._cli.request import Request, Status
from tilewise._util.errors import NoCandidatesError, TilewiseError


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status."""
    streams.prepare()
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
        return status
    except TilewiseError as error:
        streams.note(f"error: {error}")
        return Status.NO if isinstance(error, NoCandidatesError) else Status.BAD_INPUT
    except KeyboardInterrupt:
        streams.note("\nInterrupted.")
        return Status.INTERRUPTED
    except BrokenPipeError:
        streams.abandon()
        return Status.DONE
    except (OSError, MemoryError) as error:
        streams.note(f"error: {str(error) or 'out of memory'}")
        streams.abandon()
        return Status.BAD_INPUT


def _dispatch(arguments: Sequence[str]) -> int:
    name, rest = name_command(arguments)
    if name == "judge":  # Named late, as in `help judge`. It reads its own arguments.
        from tilewise._judge.command import main

        return main(rest)
    values = read_plainly(name, rest) if name else None
    if name is None or values is None:
        from tilewise._cli.usage import read_with_click

        outcome = read_with_click(name, rest)
        if isinstance(outcome, int):
            return outcome
        values = outcome
    assert name is not None  # With no command, click has shown help or an error.
    request = Request(name, values)
    status: int = import_module(f"tilewise._cli.commands.{name}").run(request)
    return status
