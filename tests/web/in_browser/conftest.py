import os
import shutil
from pathlib import Path

import pytest
from journal_player import erase_journals
from playwright.sync_api import expect, sync_playwright
from site_host import NO_NETWORK, Host, with_api
from web_player import PATIENCE, Player
from web_wire import Wire

AXE = Path(__file__).resolve().parents[3] / "node_modules/axe-core/axe.min.js"


def lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture
def on_small(small):
    """The settings of that game, as the address holds them."""
    return f"list=file&file={small['words']}"


@pytest.fixture(scope="package")
def browser():
    # The shell is the same engine without a window's own pages, and takes half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        lacking("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*NO_NETWORK, "--disable-gpu"])


@pytest.fixture(scope="session")
def site(pytestconfig):
    """The folder of a built site."""
    if (folder := pytestconfig.getoption("site")) is None:
        pytest.skip("needs a site: run scripts/build_site.py DIR, and pass --site DIR")
    return folder


@pytest.fixture(scope="package")
def page_address(request, address):
    """Where the page is: on the site if there is one, and otherwise on the server."""
    if (folder := request.config.getoption("site")) is None:
        yield address
    else:
        with Host(folder) as host:
            yield host.address


@pytest.fixture(scope="package")
def regular(browser, page_address):
    """Opening a window costs more than most tests do, so they share one."""
    player = Player(browser, page_address)
    Wire.install(player.page)
    return player


@pytest.fixture
def upload(request, upload):
    """The site's engine has only the files that its own page gave it."""
    if request.config.getoption("site") is None:
        return upload
    page = request.getfixturevalue("player").page

    def upload_to_both(content):
        upload(content)
        data = content.encode() if isinstance(content, str) else content
        script = "(api, bytes) => api.upload(new Blob([new Uint8Array(bytes)]))"
        return with_api(page, script, list(data))

    return upload_to_both


@pytest.fixture
def player(regular):
    """A script error or a request to another host fails the test."""
    regular.start_afresh()
    erase_journals(regular)
    yield regular
    assert regular.faults == []


@pytest.fixture
def wire(player):
    wire = Wire(player.page)
    yield wire
    wire.mend()
    wire.release()


@pytest.fixture
def server_only(pytestconfig):
    if pytestconfig.getoption("site"):
        pytest.skip("tests what only the HTTP server does")


@pytest.fixture(scope="session")
def axe():
    if not AXE.is_file():
        lacking("needs axe-core: run npm install --no-package-lock")
    return AXE.read_text(encoding="utf-8")


@pytest.fixture
def host(site):
    """A host of the site that no browser has visited."""
    with Host(site) as host:
        yield host


@pytest.fixture
def phone(host, browser):
    """A window with nothing stored. A script error or a request to another host fails the test."""
    with browser.new_context(viewport={"width": 390, "height": 760}, has_touch=True) as context:
        faults, addresses = [], []
        context.set_default_timeout(1000 * PATIENCE)
        expect.set_options(timeout=1000 * PATIENCE)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("request", lambda request: addresses.append(request.url.removeprefix("blob:")))
        yield context.new_page()
    assert faults + [each for each in addresses if not each.startswith(host.origin)] == []


@pytest.fixture
def screenshot(monkeypatch):
    """Draw a game's board as a PNG file."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "pictures")
    from drawn_boards import clues_of, draw, installed_fonts, saved

    if not installed_fonts():
        pytest.skip("needs the Liberation or DejaVu fonts")
    return lambda *words, **look: saved(draw(clues_of(*words), installed_fonts()[0], **look), "PNG")
