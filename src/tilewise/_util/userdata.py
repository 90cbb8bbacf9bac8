"""The folder where tilewise keeps a user's journal and past answers, and safe changes to files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from tilewise._util.errors import TilewiseError
from tilewise._util.files import DRAFT_STEM, FilePath

PATIENCE = 60  # Seconds to wait for another program's turn to end.


def data_path(name: str) -> str:
    """Return the path of a file in the user's data folder. Neither need exist."""
    from platformdirs import user_data_dir

    return os.path.join(user_data_dir("tilewise", appauthor=False), name)


def read_data(name: str) -> str:
    """Return such a file's text, or none if it is missing. Damage spoils only its own line."""
    path = data_path(name)
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise TilewiseError(f"cannot read {path}: {error.strerror}") from None


@contextmanager
def locked(path: FilePath) -> Iterator[None]:
    """Take turns with others who change this file: read it and `write_atomically` inside.

    Its folder is made if it is missing. Those who only read need no lock.
    """
    from filelock import FileLock, Timeout

    folder, name = os.path.split(os.path.realpath(path))
    lock = FileLock(os.path.join(folder, f".{name[:DRAFT_STEM]}.lock"), timeout=PATIENCE)
    try:
        os.makedirs(folder, exist_ok=True)
        lock.acquire()
    except OSError as error:
        cause = "another program is changing it" if isinstance(error, Timeout) else error.strerror
        raise TilewiseError(f"cannot write {os.fspath(path)}: {cause}") from error
    try:
        yield
    finally:
        lock.release()
