"""Time a proof, the same proof with its certificate, and the check, each on one thread."""

import argparse
import json
import tempfile
from pathlib import Path

from measure import TILEWISE, run

ORIGINAL = ["-s", "--guesses", "original"]
PROBLEMS = {
    "normal": (ORIGINAL, 7920),
    "hard": ([*ORIGINAL, "--hard"], 8122),
    "primel": (["--words", "primel"], 28858),
}


def measure(name: str, folder: Path) -> None:
    lists, total = PROBLEMS[name]
    options = [*lists, "--threads", "1", "--json"]
    tree, certificate = folder / "tree", folder / "certificate"
    plain = run([TILEWISE, "optimal", *options])
    options += ["--certificate", str(certificate)]
    written = run([TILEWISE, "optimal", *options, "--tree", str(tree)])
    checked = run([TILEWISE, "verify", str(tree), *options])
    verdict = json.loads(checked.output)
    if (verdict["total"], verdict["certified"]) != (total, "optimal"):
        raise SystemExit(f"{name}: expected a certified total of {total}, got {verdict}")
    cells = [name, f"{total:,}", f"{certificate.stat().st_size / 1e6:.1f}", f"{plain.cpu:.0f}"]
    cells += [f"{each.cpu:.0f} ({each.cpu / plain.cpu:.2f}×)" for each in (written, checked)]
    cells.append(f"{written.megabytes:.0f}, {checked.megabytes:.0f}")
    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problem", choices=PROBLEMS, nargs="?", default="normal")
    problem = parser.parse_args().problem
    print("| problem | total | file MB | plain proof | with certificate | check | peak MB |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        measure(problem, Path(scratch))
