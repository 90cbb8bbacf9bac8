"""Time exact searches beside Alex Selby's solver, and check that the totals agree."""

import argparse
import json
import re
import shlex
import statistics
import tempfile
from pathlib import Path

from measure import TILEWISE, median_run, run

from tilewise import Game

OPTIMAL = [TILEWISE, "optimal", "-s", "--guesses", "original", "--json"]
TASKS = [
    ("salet", "normal", 6),
    ("reast", "normal", 6),
    ("crane", "normal", 6),
    ("raise", "normal", 6),
    ("salet", "hard", 6),
    ("palet", "hard", 5),
]
PEER_SAMPLE = 40


def compare(peer: list[str], tasks: list[tuple[str, str, int]], repeats: int) -> None:
    print("| opener | mode | limit | total | CPU s | peer's CPU s | peer / ours |")
    print("|---|---|---|---|---|---|---|")
    ratios = []
    for opener, mode, limit in tasks:
        options = ["--opener", opener, "--mode", mode, "--limit", str(limit), "--threads", "1"]
        ours = median_run([*OPTIMAL, *options], repeats)
        theirs = run([*peer, f"-w{opener}", f"-g{limit}", *["-H"] * (mode == "hard")])
        total = json.loads(ours.output)["total"]
        if not re.search(rf"Best first guess score = {total}\b", theirs.output.decode()):
            raise SystemExit(f"the peer does not agree with {total} for {opener}")
        ratios.append(theirs.cpu / ours.cpu)
        print(
            f"| {opener} | {mode} | {limit} | {total} | {ours.cpu:.2f} | {theirs.cpu:.2f} "
            f"| {ratios[-1]:.1f}× |",
            flush=True,
        )
    print(f"\nGeometric mean: {statistics.geometric_mean(ratios):.1f}×")


def scaling() -> None:
    """Rank the openers of a third of the answers, which keeps thousands of them in play."""
    with tempfile.TemporaryDirectory() as folder:
        answers = Path(folder, "answers")
        answers.write_text("\n".join(Game(answers="original").candidates[1::3]))
        command = [TILEWISE, "optimal", "--answers", str(answers), "--guesses", "original"]
        one, two = (run([*command, "--json", "--threads", count]) for count in "12")
    print(f"One thread {one.wall:.1f} s, two {two.wall:.1f} s: {one.wall / two.wall:.2f}×")


def stalls(folder: Path, long_list: str | None) -> None:
    """Time the cases in which the peer stalls."""
    twins = [w for w in Game().candidates if re.fullmatch(".(ills|acks|ower|aste)|sha.e", w)]
    (folder / "twins").write_text("\n".join(twins))
    (folder / "few").write_text("\n".join(Game(guesses="original").legal_guesses[3::7]))
    cases = {"57 near-twins": ["--answers", f"{folder}/twins", "--guesses", f"{folder}/few"]}
    if long_list:
        cases["tarse on the long list"] = ["--answers", long_list, "--opener", "tarse"]
    runs = [(name, mode, cases[name]) for name in cases for mode in ("normal", "hard")]
    runs.append(("fuzzy", "normal", ["-s", "--guesses", "original", "--opener", "fuzzy"]))
    for name, mode, options in runs:
        ours = run([TILEWISE, "optimal", *options, "--mode", mode, "--threads", "1", "--json"])
        total = json.loads(ours.output)["total"]
        print(f"| {name} | {mode} | {total} | {ours.cpu:.1f} |", flush=True)


def peer_full_proof(peer: list[str], folder: Path) -> None:
    """Extrapolate the peer's time from evenly spaced openers, each to be refuted at 7920."""
    guesses = Game(guesses="original").legal_guesses
    sample = folder / "sample"
    sample.write_text("\n".join(guesses[:: len(guesses) // PEER_SAMPLE][:PEER_SAMPLE]) + "\n")
    start_up = run([*peer, "-wsalet.GGGGB"]).cpu
    each = (run([*peer, f"-t{sample}", "-b7920"]).cpu - start_up) / PEER_SAMPLE
    print(f"The peer's full proof, from {PEER_SAMPLE} openers: {each * len(guesses):.0f} CPU s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the command that runs the peer")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--openers", nargs="+", help="time these in normal mode instead")
    parser.add_argument("--part", choices=["tasks", "threads", "stalls", "peer"], default="tasks")
    parser.add_argument("--long-list", help="the peer's file of 3,158 answers, for the stalls")
    options = parser.parse_args()
    game = Game(answers="original", guesses="original")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "guesses").write_text("\n".join(game.legal_guesses) + "\n")
        (folder / "answers").write_text("\n".join(game.candidates) + "\n")
        peer = [*shlex.split(options.peer), f"-a{folder}/guesses", f"-h{folder}/answers"]
        if options.part == "tasks":
            others = [(opener, "normal", 6) for opener in options.openers or []]
            compare(peer, others or TASKS, options.repeats)
        elif options.part == "threads":
            scaling()
        elif options.part == "stalls":
            stalls(folder, options.long_list)
        else:
            peer_full_proof(peer, folder)


if __name__ == "__main__":
    main()
