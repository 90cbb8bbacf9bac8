import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from web_player import Player
from web_wire import Wire

AXE = Path(__file__).resolve().parents[3] / "node_modules/axe-core/axe.min.js"
NO_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]


def lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture
def on_small(small):
    """The settings of that game, as the address holds them."""
    return f"list=file&file={small['words']}"


@pytest.fixture(scope="package")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        lacking("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=NO_NETWORK)


@pytest.fixture(scope="package")
def regular(browser, address):
    """Opening a window costs more than most tests do, so they share one."""
    player = Player(browser, address)
    Wire.install(player.page)
    return player


@pytest.fixture
def player(regular):
    """A script error or a request to another host fails the test."""
    regular.start_afresh()
    yield regular
    assert regular.faults == []


@pytest.fixture
def wire(player):
    wire = Wire(player.page)
    yield wire
    wire.mend()
    wire.release()


@pytest.fixture
def server_only():
    """For a test of something that only the HTTP server does."""


@pytest.fixture(scope="session")
def axe():
    if not AXE.is_file():
        lacking("needs axe-core: run npm install --no-package-lock")
    return AXE.read_text(encoding="utf-8")
