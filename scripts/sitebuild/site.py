"""The files of a site, and putting them in a folder."""

import hashlib
import json
import os
import shutil
from pathlib import Path

from sitebuild.tools import BuildError

CONTENTS = "contents.json"  # Names what a build wrote, so that the next may remove just that.
ENTRIES = ("index.html", "manifest.json", "service-worker.js")


def digest(*parts: bytes) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


class Site:
    """A path that holds its content's hash never changes its meaning, so versions cannot mix."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.offline: list[str] = []  # Stored on the first visit.
        self.later: list[str] = []  # Files and folders that are stored when first used.

    def add_file(self, name: str, content: bytes, *, offline: bool) -> str:
        stem, suffix = os.path.splitext(name)
        path = f"{stem}-{digest(content)}{suffix}"
        self.files[path] = content
        (self.offline if offline else self.later).append(path)
        return path

    def add_folder(self, name: str, files: dict[str, bytes], *, offline: bool) -> str:
        folder = f"{name}-{digest(*map(str.encode, files), *files.values())}/"
        inside = {folder + path: content for path, content in files.items()}
        self.files |= inside
        if offline:
            self.offline += inside
        else:
            self.later.append(folder)
        return folder

    @property
    def offline_size(self) -> int:
        return sum(len(self.files[path]) for path in [*self.offline, *ENTRIES])

    def write(self, folder: Path) -> None:
        """The files that name the others come last, so a folder being served is always whole."""
        earlier = _contents(folder)
        names = {path.partition("/")[0] for path in self.files}
        _write(folder / CONTENTS, json.dumps(sorted(names | earlier)).encode())
        for path in sorted(self.files, key=ENTRIES.__contains__):
            _write(folder / path, self.files[path])
        for path in folder.iterdir():
            if path.name in earlier - names:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        for path in (folder / "packs").iterdir():
            if f"packs/{path.name}" not in self.files:
                path.unlink()
        _write(folder / CONTENTS, json.dumps(sorted(names)).encode())


def require_replaceable(folder: Path) -> None:
    """Hidden files, such as those of Git, are no obstacle, and stay."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is not a folder")
    if any(folder.glob("[!.]*")) and "index.html" not in _contents(folder):
        raise BuildError(f"{folder} holds files that are not a tilewise site: name a new folder")


def _contents(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / CONTENTS).read_bytes()))
    except (FileNotFoundError, TypeError, ValueError):
        return set()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content)
    draft.replace(path)
