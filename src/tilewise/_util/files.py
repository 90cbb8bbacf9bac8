"""Writing files so that a crash never leaves half of one."""

import contextlib
import os
import shutil

from tilewise._util.errors import TilewiseError

FilePath = str | os.PathLike[str]


def require_writable(path: FilePath) -> None:
    """Fail now, so that long work is not done for a file that cannot be written."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path):
        cause = "it is a folder"
    elif _is_stream(path):
        return
    elif not os.path.isdir(folder):
        cause = "its folder does not exist"
    elif not all(os.access(each, os.W_OK) for each in (folder, path) if os.path.exists(each)):
        cause = "permission denied"
    else:
        return
    raise TilewiseError(f"cannot write {os.fspath(path)}: {cause}")


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """Replace the file whole or not at all. Text is written as UTF-8."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if _is_stream(path):
            with open(path, "ab") as stream:
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise TilewiseError(f"cannot write {os.fspath(path)}: {error.strerror}") from error


def _is_stream(path: FilePath) -> bool:
    """Say whether the path is a pipe, a device or an open descriptor, which cannot be replaced."""
    descriptors = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")
    if os.path.abspath(path).startswith(descriptors):
        return True
    return os.path.exists(path) and not os.path.isfile(path)


def _replace(path: str, data: bytes) -> None:
    draft = f"{path}.{os.urandom(4).hex()}.tmp"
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
