"""The page's server: its delay over the library's own time, and a minute under load."""

import argparse
import itertools
import re
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
from measure import TILEWISE

import tilewise
from tilewise._web import heap

OPENERS = ("raise", "adieu", "crane", "stare", "house")
CLIENTS = 20

Clues = list[str]


@contextmanager
def server() -> Iterator[tuple[str, int]]:
    """Run `tilewise web`, and give its address and process id."""
    command = [TILEWISE, "web", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield re.findall(r"http://\S+", process.stdout.readline())[0], process.pid
        finally:
            process.terminate()


def connect(address: str) -> httpx.Client:
    return httpx.Client(base_url=f"{address}api/", timeout=60, trust_env=False)


def positions(game: tilewise.Game, count: int) -> list[Clues]:
    """Return distinct positions from the third guess on.

    They are reached by entropy, so that nothing `best` remembers favours this process.
    """
    found: dict[tuple[str, ...], None] = {}
    for seed, opener in enumerate(itertools.cycle(OPENERS)):
        secrets = tilewise.Match(game, seed=seed).secrets
        clues = tilewise.solve(game, *secrets, strategy="entropy", opener=opener).clues
        found |= dict.fromkeys(tuple(map(str, clues[:n])) for n in range(2, len(clues)))
        if len(found) >= count:
            break
    return [list(clues) for clues in found][:count]


def p95(seconds: list[float]) -> float:
    return 1000 * statistics.quantiles(seconds, n=20)[-1]


def measure_delay(game: tilewise.Game, address: str, sample: list[Clues]) -> None:
    """Time each position both ways, and take turns to go first, as the second finds a warm CPU."""
    heap.keep_small()  # The server's settings for memory, which change how long a search takes.
    own, replies = [], []
    with connect(address) as client:

        def call(clues: Clues) -> list[str]:
            return [each.word for each in tilewise.suggest(game.after(*clues))]

        def request(clues: Clues) -> list[str]:
            reply = client.post("suggest", json={"clues": clues}).json()
            return [each["word"] for each in reply["suggestions"]]

        ways = [(call, own), (request, replies)]
        for clues in sample:
            advised = []
            for way, seconds in ways:
                start = time.perf_counter()
                advised.append(way(clues))
                seconds.append(time.perf_counter() - start)
            assert advised[0] == advised[1]
            ways.reverse()
    own, replies = own[1:], replies[1:]  # The first loads the lists.
    added = [reply - call for call, reply in zip(own, replies, strict=True)]
    print(f"Suggestions from the third guess on, {len(own)} positions: median, 95th percentile")
    for name, seconds in (("library call", own), ("reply", replies), ("added to a call", added)):
        print(f"  {name:21} {1000 * statistics.median(seconds):7.1f} ms {p95(seconds):7.1f} ms")


def load(address: str, sample: list[Clues], seconds: float) -> Counter[bool]:
    """Keep every client asking what the page asks. Count the requests by success."""
    deadline = time.monotonic() + seconds

    def visit(number: int) -> Counter[bool]:
        outcomes: Counter[bool] = Counter()
        with connect(address) as client:
            for clues in itertools.cycle(sample[number::CLIENTS]):
                for route, more in [
                    ("position", {}),
                    ("suggest", {}),
                    ("split", {"guess": "count"}),
                ]:
                    try:
                        outcomes[client.post(route, json={"clues": clues, **more}).is_success] += 1
                    except httpx.HTTPError:
                        outcomes[False] += 1
                if time.monotonic() > deadline:
                    break
        return outcomes

    with ThreadPoolExecutor(CLIENTS) as pool:
        return sum(pool.map(visit, range(CLIENTS)), Counter())


def megabytes(pid: int) -> float:
    """Return the server's resident memory at rest."""
    time.sleep(0.5)
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) * 1024 / 1e6


def measure_load(address: str, pid: int, sample: list[Clues], seconds: float) -> None:
    warm_up = load(address, sample, seconds / 4)  # Starts every thread.
    before = megabytes(pid)
    outcomes = load(address, sample, seconds)
    after = megabytes(pid)
    print(f"{CLIENTS} clients for {seconds:g} s")
    print(f"  requests              {outcomes.total():7,}")
    print(f"  errors                {outcomes[False] + warm_up[False]:7,}")
    print(f"  memory before         {before:7.1f} MB")
    print(f"  memory after          {after:7.1f} MB ({after - before:+.1f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    game = tilewise.Game()
    sample = positions(game, max(options.positions, CLIENTS) + 1)
    with server() as (address, pid):
        measure_delay(game, address, sample)
        measure_load(address, pid, sample, options.seconds)


if __name__ == "__main__":
    main()
