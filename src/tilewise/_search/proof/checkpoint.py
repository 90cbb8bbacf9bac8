"""Finished tasks on disk. docs/optimal.md describes the format."""

import glob
import hashlib
import json
import os
import time

from tilewise._game.position import Position
from tilewise._search.proof.tasks import Finding
from tilewise._util.errors import TilewiseError
from tilewise._util.files import FilePath, write_atomically

FORMAT = "tilewise checkpoint"
VERSION = 1
SECONDS_BETWEEN_SAVES = 1.0

Findings = dict[str, dict[str, Finding]]
"""By limit, then by task name."""


class Checkpoint:
    """Opens the folder's checkpoint, or starts one. Another problem's is refused."""

    changed: bool  # Set by whoever adds to `findings`.

    def __init__(
        self,
        folder: FilePath,
        position: Position,
        opener: str | None,
        beam: int | None,
        worst_case: bool,
    ) -> None:
        self._path = os.path.join(folder, "checkpoint.json")
        self._problem = _describe(position, opener, beam, worst_case)
        try:
            os.makedirs(folder, exist_ok=True)
            self.findings = self._load() if os.path.exists(self._path) else {}
            for draft in glob.glob(f"{glob.escape(self._path)}.*.tmp"):  # Left by a killed run.
                os.unlink(draft)
        except OSError as error:
            cause = "it is not a folder" if os.path.isfile(folder) else error.strerror
            raise TilewiseError(
                f"cannot keep a checkpoint in {os.fspath(folder)}: {cause}"
            ) from None
        self.save()

    def save_if_due(self) -> None:
        if self.changed and time.monotonic() >= self._saved_at + SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        content = {
            "format": FORMAT,
            "version": VERSION,
            "problem": self._problem,
            "checksum": _digest(self.findings),
            "findings": self.findings,
        }
        write_atomically(self._path, json.dumps(content, separators=(",", ":")))
        self._saved_at = time.monotonic()
        self.changed = False

    def _load(self) -> Findings:
        with open(self._path, "rb") as file:
            data = file.read()
        try:
            content = json.loads(data)
            if content["format"] != FORMAT:
                raise self._refusal("is not a tilewise checkpoint")
            if content["version"] != VERSION:
                raise self._refusal(f"has format version {content['version']!r}, not {VERSION}")
            if differences := [k for k, v in self._problem.items() if content["problem"][k] != v]:
                raise self._refusal(
                    f"is of another problem (it differs in {', '.join(differences)})"
                )
            if content["checksum"] != _digest(content["findings"]):
                raise self._refusal("is damaged (its checksum is wrong)")
            return {
                limit: {
                    name: Finding(cost, None if plan is None else list(map(tuple, plan)))
                    for name, (cost, plan) in findings.items()
                }
                for limit, findings in content["findings"].items()
            }
        except TilewiseError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise self._refusal("is damaged, or is not a tilewise checkpoint") from None

    def _refusal(self, cause: str) -> TilewiseError:
        return TilewiseError(f"{self._path} {cause}; it was left as it is, so name another folder")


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
