"""Time ranking and simulation beside WordleGuesser, and measure their memory."""

import argparse
import random
import shlex
import string
import tempfile
from pathlib import Path

from measure import TILEWISE, median_run

ORIGINAL = "-s --guesses original"
# Our arguments, and the peer's for its first table.
TASKS = [
    (f"suggest {ORIGINAL} --by blend", "-s"),
    ("suggest -c 5000 --guesses original --by blend", ""),
    (f"simulate {ORIGINAL} --strategy entropy", "-s"),
]
BASELINE = "suggest --by entropy"  # The default lists, with no help from the opening book.


def peer_command(peer: str, arguments: str) -> list[str]:
    """The peer prompts for ever after its table, so it is ended at the first prompt."""
    return ["sh", "-c", f"{peer} {arguments} | grep -m 1 -i 'please enter'"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the command that runs WordleGuesser")
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--large", action="store_true", help="also rank 148,550 words")
    options = parser.parse_args()

    def ours(arguments: str, repeats: int = options.repeats):
        return median_run([TILEWISE, *shlex.split(arguments), "--json"], repeats)

    print("| command | CPU s | peak MB | peer's CPU s | peer / ours |\n|---|---|---|---|---|")
    for arguments, peer_arguments in TASKS:
        run = ours(arguments)
        peer = median_run(peer_command(options.peer, peer_arguments), options.repeats)
        print(
            f"| `{arguments}` | {run.cpu:.3f} | {run.megabytes:.0f} "
            f"| {peer.cpu:.2f} | {peer.cpu / run.cpu:.1f}× |"
        )

    baseline = ours(BASELINE)
    print("\n| command | CPU s | wall s | peak MB | CPU / first row |\n|---|---|---|---|---|")
    rows = [
        BASELINE,
        "suggest",
        "suggest crane=.....",
        "suggest audio=y....",
        "suggest fuzzy=.....",
    ]
    rows += [f"suggest --length {length}" for length in (4, 6, 7, 8, 9, 10, 11)]
    with tempfile.TemporaryDirectory() as folder:
        if options.large:
            rows.append(f"suggest --by blend --words {large_list(Path(folder))}")
        for arguments in rows:
            run = (
                baseline if arguments == BASELINE else ours(arguments, 1 if "/" in arguments else 3)
            )
            print(
                f"| `{arguments.replace(folder + '/', '')}` | {run.cpu:.2f} | {run.wall:.2f} "
                f"| {run.megabytes:.0f} | {run.cpu / baseline.cpu:.1f}× |"
            )


def large_list(folder: Path) -> Path:
    chance = random.Random(1)
    words: set[str] = set()
    while len(words) < 148_550:
        words.add("".join(chance.choices(string.ascii_lowercase, k=5)))
    path = folder / "148550-words.txt"
    path.write_text("\n".join(words))
    return path


if __name__ == "__main__":
    main()
