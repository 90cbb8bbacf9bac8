"""Writing files so that a crash never leaves half of one."""

import contextlib
import os
import shutil
import sys

from tilewise._util.errors import TilewiseError

FilePath = str | os.PathLike[str]

DRAFT_STEM = 40  # Characters of a file's name in its draft's, which must not grow too long.


def require_writable(path: FilePath) -> None:
    """Fail now, so that long work is not done for a file that cannot be written."""
    name = os.fspath(path)
    if not name or "\0" in name:
        raise TilewiseError(f"cannot write {name!r}: that is no file name")
    try:
        cause = _obstacle(name)
    except OSError as error:
        cause = error.strerror
    if cause:
        raise TilewiseError(f"cannot write {name}: {cause}")


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """Replace the file whole or not at all. Text is written as UTF-8."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if descriptor := _standard_stream(path):
            # Opened afresh it would have a place of its own, and one text would cover the other.
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            with open(descriptor, "wb", closefd=False) as file:
                file.write(data)
        elif _is_stream(path):
            with open(path, "ab") as file:
                file.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise TilewiseError(f"cannot write {os.fspath(path)}: {error.strerror}") from error


def is_same_file(one: str, other: str) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.isfile(one) and os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)


def _obstacle(path: str) -> str | None:
    if os.path.isdir(path) or not os.path.basename(path):
        return "it is a folder"
    if _standard_stream(path):
        return None
    with contextlib.suppress(FileNotFoundError):
        os.stat(path)  # Fails on a name that is too long, or a loop of links.
        if not os.access(path, os.W_OK):
            return "permission denied"
    if _is_stream(path):
        return None if os.path.exists(path) else "it is not open"
    if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
        return "its folder does not exist"
    # Only trying tells of a read-only disk, or of a folder that takes no new files.
    draft = _draft_of(os.path.realpath(path))
    open(draft, "xb").close()
    os.unlink(draft)
    return None


def _standard_stream(path: FilePath) -> int | None:
    """Return the descriptor of standard output or error, if it leads to this very file."""
    for descriptor in (1, 2):
        with contextlib.suppress(OSError):
            status = os.fstat(descriptor)
            if status.st_ino and os.path.samestat(status, os.stat(path)):
                return descriptor
    return None


def _is_stream(path: FilePath) -> bool:
    """Say whether the path is a pipe, a device or an open descriptor, which cannot be replaced."""
    descriptors = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")
    if os.path.abspath(path).startswith(descriptors):
        return True
    return os.path.exists(path) and not os.path.isfile(path)


def _draft_of(path: str) -> str:
    folder, name = os.path.split(path)
    return os.path.join(folder, f"{name[:DRAFT_STEM]}.{os.urandom(4).hex()}.tmp")


def _replace(path: str, data: bytes) -> None:
    draft = _draft_of(path)
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(path):
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(draft)
