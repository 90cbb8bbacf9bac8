"""Finished tasks on disk. docs/optimal.md describes the format."""

import contextlib
import glob
import hashlib
import json
import os
import time
from collections.abc import Callable

from tilewise._game.position import Position
from tilewise._search.proof.results import Objective
from tilewise._search.proof.tasks import Finding
from tilewise._util.errors import TilewiseError
from tilewise._util.files import FilePath, write_atomically

FORMAT = "tilewise checkpoint"
VERSION = 1
SECONDS_BETWEEN_SAVES = 1.0

Findings = dict[str, dict[str, Finding]]
"""By stage, then by task name."""


class Checkpoint:
    """Opens the folder's checkpoint, or starts one. Another problem's or run's is refused."""

    changed = False  # Set by whoever adds to `findings`.
    failure: TilewiseError | None = None  # Why the last save failed, if it did.

    def __init__(
        self,
        folder: FilePath,
        position: Position,
        opener: str | None,
        beam: int | None,
        worst_case: bool,
        objective: Objective,
    ) -> None:
        self._path = os.path.join(folder, "checkpoint.json")
        self._problem = _describe(position, opener, beam, worst_case)
        if objective != "guesses":
            self._problem["objective"] = objective
        with contextlib.ExitStack() as stack:
            try:
                os.makedirs(folder, exist_ok=True)
                stack.callback(_lock(folder))
                self.findings = self._load() if os.path.exists(self._path) else {}
                for draft in glob.glob(f"{glob.escape(self._path)}.*.tmp"):  # Of a killed run.
                    os.unlink(draft)
            except OSError as error:
                cause = "it is not a folder" if os.path.isfile(folder) else error.strerror
                raise TilewiseError(
                    f"cannot keep a checkpoint in {os.fspath(folder)}: {cause}"
                ) from None
            self.save()
            if self.failure:
                raise self.failure
            self._held = stack.pop_all()

    def close(self) -> None:
        """Leave the folder to the next run."""
        self._held.close()

    def save_if_due(self) -> None:
        if self.changed and time.monotonic() >= self._saved_at + SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        """Write the file, or note the failure: the search can go on, and the disk may clear."""
        content = {
            "format": FORMAT,
            "version": VERSION,
            "problem": self._problem,
            "checksum": _digest(self.findings),
            "findings": self.findings,
        }
        try:
            write_atomically(self._path, json.dumps(content, separators=(",", ":")))
            self.changed, self.failure = False, None
        except TilewiseError as error:
            self.failure = error
        self._saved_at = time.monotonic()

    def _load(self) -> Findings:
        with open(self._path, "rb") as file:
            data = file.read()
        try:
            content = json.loads(data)
            if content["format"] != FORMAT:
                raise self._refusal("is not a tilewise checkpoint")
            if content["version"] != VERSION:
                raise self._refusal(f"has format version {content['version']!r}, not {VERSION}")
            ours, theirs = self._problem, content["problem"]
            if differences := [k for k in {**ours, **theirs} if ours.get(k) != theirs.get(k)]:
                raise self._refusal(
                    f"is of another problem (it differs in {', '.join(differences)})"
                )
            if content["checksum"] != _digest(content["findings"]):
                raise self._refusal("is damaged (its checksum is wrong)")
            return {
                stage: {
                    name: Finding(cost, None if plan is None else list(map(tuple, plan)))
                    for name, (cost, plan) in findings.items()
                }
                for stage, findings in content["findings"].items()
            }
        except TilewiseError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise self._refusal("is damaged, or is not a tilewise checkpoint") from None

    def _refusal(self, cause: str) -> TilewiseError:
        return TilewiseError(f"{self._path} {cause}; it was left as it is, so name another folder")


def _lock(folder: FilePath) -> Callable[[], None]:
    """Keep other runs out until the result is called or this process dies."""
    from filelock import FileLock, Timeout

    lock = FileLock(os.path.join(folder, ".lock"), blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise TilewiseError(
            f"the checkpoint in {os.fspath(folder)} is in use by another run"
        ) from None
    return lock.release


def _describe(
    position: Position, opener: str | None, beam: int | None, worst_case: bool
) -> dict[str, object]:
    """Return the problem's fingerprint: all that a finding depends on."""
    lexicon = position.lexicon
    return {
        "guesses": _digest(lexicon.guesses),
        "answers": _digest([lexicon.secrets, lexicon.weights]),
        "clues": [str(clue) for clue in position.clues],
        "mode": position.mode,
        "scoring": position.scoring,
        "limit": None if worst_case else position.limit,
        "opener": opener,
        "beam": beam,
    }


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, separators=(",", ":")).encode()).hexdigest()
