"""The static site in Chromium, beside one native thread: size, speed, memory and first advice.

It needs Linux, the extra `test`, and a site that scripts/build_site.py has just written.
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
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import tilewise

sys.path.append(str(Path(__file__).parents[1] / "tests/web"))
from site_host import NO_NETWORK, Host, with_api
from site_positions import games, positions

SETUP = {"puzzle": "today", "familiar": True}  # What the page opens with.
SLOWDOWN = 4
SLICE_SECONDS = 0.004
TIMED = """async (api, [route, question]) => {
    const start = performance.now();
    await api.post(route, question);
    return (performance.now() - start) / 1000;
}"""
# Notes when the page first shows a best guess, counted from the start of its navigation.
WATCH = """new MutationObserver(() => {
    if (document.querySelector(".suggestions .word")) window.advised ??= performance.now() / 1000;
}).observe(document, { childList: true, subtree: true })"""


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


def first_advice(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.goto(address)
    seconds: float = page.wait_for_function("() => window.advised", polling=100).json_value()
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
    page.wait_for_selector("main:not([data-waiting])", state="attached")
    with_api(page, "(api) => api.post('read', { game: {}, text: '' })")  # The engine has started.
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    return seconds


def measure_visits(browser: Browser, host: Host) -> None:
    print(f"{'Seconds to the first advice':32} first visit  later visit")
    states = {"the opener": "", "after two clues": "#assist?clues=raise=..y.G+cloud=....."}
    for slow, (name, state) in itertools.product((False, True), states.items()):
        host.sent.clear()
        with browser.new_context() as context, slowed(browser) if slow else nullcontext():
            context.set_default_timeout(300_000)
            context.add_init_script(WATCH)
            page = context.new_page()
            first = first_advice(page, f"{host.address}/{state}")
            size = sum(size for _, size in host.sent)
            later = first_advice(page, f"{host.address}/{state}")
        print(f"  {name + (', CPU slowed' if slow else ''):30} {first:11.2f} {later:12.2f}")
    print(f"A first visit downloads {size / 1e6:.2f} MB")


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


def measure_speed(browser: Browser, host: Host, count: int) -> None:
    game = tilewise.Game(**SETUP, threads=1)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{host.address}/licences/index.html")
        plain = megabytes(browser, "VmHWM")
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
        print(f"Peak memory of the tab: {megabytes(browser, 'VmHWM'):.0f} MB")
        print(f"  with only a page of text in it: {plain:.0f} MB")
        print(f"Memory at the end: {megabytes(browser, 'VmRSS'):.0f} MB")
        print(f"  without what other tabs share: {megabytes(browser, 'RssAnon'):.0f} MB")


def megabytes(browser: Browser, measure: str) -> float:
    """Return one of Linux's measures of resident memory, for the tab that has the most."""
    status = "".join(
        Path(f"/proc/{id_}/status").read_text() for id_ in processes(browser, "renderer")
    )
    return max(map(int, re.findall(rf"{measure}:\s*(\d+)", status))) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", metavar="DIR", type=Path)
    parser.add_argument("--positions", type=int, default=200, help="and a fifth as many reviews")
    parser.add_argument("--only", choices=["speed", "visits"])
    options = parser.parse_args()
    with Host(options.site) as host, sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path, args=NO_NETWORK)
        if options.only != "visits":
            measure_speed(browser, host, max(options.positions, 10))
        if options.only != "speed":
            measure_visits(browser, host)


if __name__ == "__main__":
    main()
