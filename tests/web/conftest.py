import os
import shutil
import threading
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright
from web_player import Player

from tilewise._web.server import Server, listen

AXE = Path(__file__).resolve().parents[2] / "node_modules/axe-core/axe.min.js"
NO_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]
FAMILIES = """
    batch catch hatch latch match patch watch eight fight light might night right sight tight
    crane crate grate irate plate slate chant clamp blimp mount count raise eerie whelm flown
"""


def lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def address():
    with listen(0) as listener:
        server = Server()
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def client(address):
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture
def ask(client):
    def ask(route, status=200, **question):
        response = client.post(f"/api/{route}", json=question)
        assert response.status_code == status, response.text
        return response.json()

    return ask


@pytest.fixture
def upload(client):
    return lambda content: client.post("/api/lists", content=content).json()["id"]


@pytest.fixture
def small_words():
    return FAMILIES.split()


@pytest.fixture
def small(upload, small_words):
    """A game on a list so short that every search is instant."""
    return {"words": upload("\n".join(small_words))}


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        lacking("needs Chromium on the PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=NO_NETWORK)


@pytest.fixture
def new_player(browser, address):
    """Open the page in a fresh profile. A script error or a foreign request fails the test."""
    players = []

    def new_player(width=1280, **options):
        context = browser.new_context(
            viewport={"width": width, "height": 800},
            permissions=["clipboard-read", "clipboard-write"],
            reduced_motion="reduce",
            **options,
        )
        players.append(Player(context.new_page(), address))
        return players[-1]

    yield new_player
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(scope="session")
def axe():
    if not AXE.is_file():
        lacking("needs axe-core: run npm install --no-package-lock")
    return AXE.read_text(encoding="utf-8")
