"""The command line: a thin layer over the library that loads only what a command needs."""

import sys
from collections.abc import Sequence
from importlib import import_module

from tilewise._cli import streams
from tilewise._cli.parsing import parse
from tilewise._cli.request import Status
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
    try:
        request = parse(arguments)
    except SystemExit:  # Help or the version was shown.
        return Status.DONE
    status: int = import_module(f"tilewise._cli.commands.{request.command}").run(request)
    return status
