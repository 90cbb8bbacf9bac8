"""The static site in Chromium: first advice, Explore, size, memory, and speed beside the library.

It needs Linux, the extra `test`, and sites that scripts/build_site.py has just written. Given two
sites, it measures them by turns and compares them.
"""

import argparse
import itertools
import os
import re
import shutil
import signal
import statistics
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright
from playwright.sync_api import TimeoutError as TooLate

import tilewise

sys.path.append(str(Path(__file__).parents[1] / "tests/web"))
from site_host import NO_NETWORK, Host, with_api
from site_positions import games, positions

SETUP = {"puzzle": "today", "familiar": True}  # What the page opens with.
TWO_CLUES = "#assist?clues=raise=..y.G+cloud=....."
REVIEWED = ["crane sloth fluke", "adieu story mount", "slate prion spawn"]
SLOWDOWN = 4
SLICE_SECONDS = 0.004
EXPLORE_SECONDS = 20  # A longer wait is counted as this.
TIMED = """async (api, [route, question]) => {
    const start = performance.now();
    await api.post(route, question);
    return (performance.now() - start) / 1000;
}"""
# Notes when the page first shows each thing, counted from the start of its navigation.
WATCH = """new MutationObserver(() => {
    const now = performance.now() / 1000;
    if (document.querySelector(".suggestions .word")) window.advised ??= now;
    if (document.querySelector(".branches tbody tr")) window.explored ??= now;
}).observe(document, { childList: true, subtree: true })"""
EXPLORE = "() => (location.hash = '#explore', performance.now() / 1000)"

Figures = dict[str, float]


def processes(browser: Browser, kind: str) -> list[int]:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in found if process["type"] == kind]


@contextmanager
def slowed(browser: Browser) -> Iterator[None]:
    """Pause the whole browser for three parts in four. Its own throttle would spare the worker."""
    group = os.getpgid(processes(browser, "browser")[0])
    assert group != os.getpgrp()
    done = threading.Event()

    def throttle() -> None:
        while not done.is_set():
            start = time.perf_counter()
            time.sleep(SLICE_SECONDS)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((SLOWDOWN - 1) * (time.perf_counter() - start))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def peak_megabytes(browser: Browser) -> float:
    """Return the most resident memory that any tab has had."""
    status = "".join(
        Path(f"/proc/{id_}/status").read_text() for id_ in processes(browser, "renderer")
    )
    return max(map(int, re.findall(r"VmHWM:\s*(\d+)", status))) * 1024 / 1e6


def sent_megabytes(host: Host) -> float:
    return sum(size for _, size in host.sent) / 1e6


def new_tab(context: BrowserContext) -> Page:
    page = context.new_page()
    page.wait_for_timeout(2000)  # The browser is busy with the window's own parts.
    return page


def first_advice(page: Page, address: str) -> float:
    page.goto(address, wait_until="commit")
    return page.wait_for_function("() => window.advised", polling=50).json_value()


def settle(page: Page) -> None:
    """Wait until the site is stored and the engine idle. Then forget the game."""
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
    page.wait_for_selector("main:not([data-waiting])", state="attached")
    page.evaluate("localStorage.clear(), sessionStorage.clear()")


def measure_visits(browser: Browser, folder: Path) -> Figures:
    """A first visit, then a later one in a new tab, which also reviews and explores."""
    figures = {}
    with Host(folder) as host, browser.new_context() as context:
        context.set_default_timeout(300_000)
        context.add_init_script(WATCH)
        address, page = f"{host.address}/{TWO_CLUES}", new_tab(context)
        with slowed(browser):
            figures["first visit: advice after two clues, s"] = first_advice(page, address)
            figures["  downloaded by then, MB"] = sent_megabytes(host)
        settle(page)
        figures["  downloaded in all, MB"] = sent_megabytes(host)
        figures["  the tab's peak memory, MB"] = peak_megabytes(browser)
        page.close()
        page = new_tab(context)
        with slowed(browser):
            figures["later visit: advice after two clues, s"] = first_advice(page, address)
            settle(page)
            questions = [{"game": SETUP, "guesses": game.split()} for game in REVIEWED]
            reviews = [with_api(page, TIMED, ["review", question]) for question in questions]
            figures["  a review, s"] = statistics.median(reviews)
            figures["  the tab's peak memory after reviews, MB"] = peak_megabytes(browser)
            start, waited = page.evaluate(EXPLORE), EXPLORE_SECONDS
            with suppress(TooLate):
                shown = page.wait_for_function("() => window.explored", timeout=1000 * waited)
                waited = shown.json_value() - start
            figures[f"  Explore's first groups, s (at most {EXPLORE_SECONDS})"] = waited
    return figures


def compare_visits(browser: Browser, folders: list[Path], repeats: int) -> None:
    runs: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _, folder in itertools.product(range(repeats), folders):
        for name, figure in measure_visits(browser, folder).items():
            runs[name][folder].append(figure)
    title = f"CPU slowed {SLOWDOWN} times; middle of {repeats}"
    print(f"{title:44}", *(f"{folder.name:>14}" for folder in folders))
    for name, sites in runs.items():
        ours, *others = map(statistics.median, sites.values())
        compared = (f"{other:14.2f}  ({other / ours:.2f} times)" for other in others)
        print(f"{name:44} {ours:14.2f}", *compared)


def compare(page: Page, route: str, cases: list[tuple[dict, Callable[[], object]]]) -> None:
    """Time each question in the site, and then its call in this process. The first warms up."""
    site, native = [], []
    for question, call in cases:
        site.append(with_api(page, TIMED, [route, {"game": SETUP, **question}]))
        start = time.perf_counter()
        call()
        native.append(time.perf_counter() - start)
    print(f"{f'{route}, {len(cases) - 1} times':32}     site ms    native ms  ratio")
    for name, rank in (("median", 9), ("95th percentile", 18)):
        ours, theirs = (statistics.quantiles(each[1:], n=20)[rank] for each in (site, native))
        print(f"  {name:30} {1000 * ours:11.1f} {1000 * theirs:12.1f} {ours / theirs:6.2f}")


def measure_speed(browser: Browser, folder: Path, count: int) -> None:
    game = tilewise.Game(**SETUP, threads=1)
    with Host(folder) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{host.address}/")
        suggestions = [
            ({"clues": clues}, lambda clues=clues: tilewise.suggest(game.after(*clues)))
            for clues in positions(SETUP, count + 1)
        ]
        compare(page, "suggest", suggestions)
        won = (clues for clues in games(SETUP, seed=1) if game.after(*clues).won)
        played = [[clue.guess for clue in clues] for clues in itertools.islice(won, count // 5 + 1)]
        reviews = [
            ({"guesses": words}, lambda words=words: tilewise.review(game, words))
            for words in played
        ]
        compare(page, "review", reviews)
        print(f"Peak memory of the tab: {peak_megabytes(browser):.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", metavar="DIR", type=Path)
    parser.add_argument("other", metavar="OTHER", type=Path, nargs="?", help="a site to compare")
    parser.add_argument("--short", action="store_true", help="one pair of visits, and no more")
    parser.add_argument("--positions", type=int, default=200, help="and a fifth as many reviews")
    options = parser.parse_args()
    folders = list(filter(None, [options.site, options.other]))
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path, args=NO_NETWORK)
        compare_visits(browser, folders, 1 if options.short else 3)
        for folder in [] if options.short else folders:
            print(f"\n{folder.name} at full speed")
            measure_speed(browser, folder, max(options.positions, 10))


if __name__ == "__main__":
    main()
