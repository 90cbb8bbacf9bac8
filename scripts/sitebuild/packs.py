"""Packing Python and the engine for download. static/site/packs.js reads the format."""

import gzip
import json
import re
from collections import defaultdict
from pathlib import Path

from sitebuild import interpreter
from sitebuild.site import Site

REST = "the-rest"  # _web/worker.py opens this file for a module that the-rest.txt names.
# They change every day. Kept out of the engine's pack, they leave it and its snapshot valid.
DAILY = ("past-answers.txt", "openers.json", "witnesses.json")
LANGUAGE = re.compile(r"[a-z]{2}-\d+\b")
OTHER_LENGTH = re.compile(r"-(?!5\b)(\d|1[0-5])\b")
LARGE_BYTES = 50_000

Pack = dict[str, object]


def add_pack(site: Site, name: str, files: dict[str, bytes], *, offline: bool = True) -> Pack:
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    joined = b"".join([sizes.encode(), b"\n", *files.values()])
    packed = gzip.compress(joined, mtime=0)
    # Not .gz, which some servers would tell the browser to unzip.
    path = site.add_file(f"packs/{name}.bin", packed, offline=offline)
    return {"path": path, "size": len(packed), "unpacked": len(joined)}


def add_engine(site: Site, stage: Path, modules: set[str]) -> dict[str, object]:
    """The engine's pack has tilewise and the `modules` that it loads. Others wait until opened.

    All but other lengths and languages are still stored on the first visit, for use offline.
    """
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, content in files_in(stage).items():
        packs[_pack_of(path, len(content), modules)][path] = content
    waiting = [path.removesuffix(".pyc").removesuffix("/__init__") for path in packs["rest"]]
    packs["engine"][f"{REST}.txt"] = " ".join(waiting).replace("/", ".").encode()
    first = {name: add_pack(site, name, packs.pop(name)) for name in ("python", "engine", "daily")}
    rest = add_pack(site, "rest", packs.pop("rest") | {REST: b""})
    later = {REST: rest}
    for name, files in packs.items():
        offline = not name.startswith(("language", "length"))
        later |= dict.fromkeys(files, add_pack(site, name, files, offline=offline))
    return {**first, "later": later}


def _pack_of(path: str, size: int, modules: set[str]) -> str:
    stem = Path(path).stem
    if path in interpreter.FILES:
        return "python"
    if not path.startswith(("tilewise/", "kernels.")):
        return "engine" if path in modules else "rest"
    if path.endswith((".pyc", ".wasm")):
        return "engine"
    if Path(path).name in DAILY:
        return "daily"
    if language := LANGUAGE.match(stem):
        return f"language-{language[0]}"
    if length := OTHER_LENGTH.search(stem):
        return f"length{length[0]}"
    return f"data-{stem}" if size > LARGE_BYTES and "/_words/" not in path else "engine"


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
