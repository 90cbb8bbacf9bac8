"""The site as an app: a first visit, offline, updates, sharing, and what can go wrong."""

import importlib
import json
import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect
from site_host import with_api
from web_player import PATIENCE

SCRIPTS = Path(__file__).resolve().parents[3] / "scripts"
GAME = "#assist?list=original&clues=raise=..y.G"
LEFT = "25 words left"
ASK = """(api, game) => api.post("suggest", { game, top: 1 }).then(
    ({ suggestions }) => suggestions[0].word, (error) => error.message)"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
}"""

SNAPSHOT = """async (action) => {
    const cache = await caches.open((await caches.keys())[0]);
    const address = (await cache.keys()).find(({ url }) => url.endsWith("/snapshot"));
    if (!address) return "absent";
    const kept = await cache.match(address);
    const headers = new Headers(kept.headers);
    if (action === "check") return headers.has("marked") ? "marked" : "new";
    headers.set("marked", "yes");
    let memory = await kept.arrayBuffer();
    if (action === "cut") memory = memory.slice(0, 9e6);
    if (action === "another browser") headers.set("functions", "1");
    if (action === "zeros") {  // It passes every check, and then crashes.
        memory = new ArrayBuffer(memory.byteLength);
        headers.set("checksum", "0");
    }
    await cache.put(address, new Response(memory, { headers }));
}"""


def install(phone, host, state=GAME):
    phone.goto(f"{host.address}/{state}")
    phone.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def shows(phone, text):
    expect(phone.locator("main")).to_contain_text(text)


def description(folder):
    html = (folder / "index.html").read_text("utf-8")
    return json.loads(re.search(r'<script id="build".*?>(.*?)</script>', html)[1])


def test_a_first_visit_is_small_and_then_the_site_works_offline(phone, host):
    install(phone, host, "")
    names, sizes = zip(*host.sent, strict=True)
    assert sum(sizes[: names.index("service-worker.js")]) <= 5.5e6  # Before the first advice.
    assert sum(sizes) <= 7.4e6
    assert not [name for name in names if re.match("packs/(length|language)", name)]
    spanish = with_api(phone, ASK, {"language": "es"})
    four = with_api(phone, ASK, {"length": 4, "common": 50})
    host.broken = ""
    phone.context.set_offline(True)
    phone.goto("about:blank")
    phone.goto(f"{host.address}/?from=chat{GAME}")
    shows(phone, LEFT)
    assert with_api(phone, ASK, {}) == "salet"
    assert len(with_api(phone, ASK, {"mode": "hard"})) == 5
    assert with_api(phone, ASK, {"length": 4, "common": 50}) == four
    assert with_api(phone, ASK, {"language": "es"}) == spanish
    assert "not on this device yet" in with_api(phone, ASK, {"length": 6})
    assert "not on this device yet" in with_api(phone, ASK, {"language": "fr"})
    assert with_api(phone, ASK, {}) == "salet"


def test_a_players_own_files_are_read_offline(phone, host):
    install(phone, host)
    host.broken = ""
    phone.reload()
    words = [
        "árbol",
        "señor",
        "niños",
        "cañón",
        "dueño",
        "sueño",
        "baños",
        "años",
        "españa",
        "mañana",
        "pequeño",
    ]
    file = list("\n".join(words).encode("cp1252"))
    script = """async (api, bytes) => {
        const words = await api.upload(new Blob([new Uint8Array(bytes)]));
        const { boards } = await api.post("position", { game: { words, language: "es" } });
        const text = "1 March 2026, stare, cloud, fluke";
        return [boards[0].candidates, (await api.post("history", { game: {}, text })).games];
    }"""
    candidates, games = with_api(phone, script, file)
    assert "señor" in [each["word"] for each in candidates]
    assert len(games) == 1


def test_a_later_visit_starts_from_a_snapshot_and_survives_a_bad_one(phone, host):
    def visit():
        phone.reload()
        shows(phone, LEFT)
        assert with_api(phone, ASK, {}) == "salet"

    def wait_until(state):
        while phone.evaluate(SNAPSHOT, "check") != state:
            assert time.monotonic() < deadline
            phone.wait_for_timeout(100)

    deadline = time.monotonic() + 5 * PATIENCE
    install(phone, host)
    wait_until("new")
    phone.evaluate(SNAPSHOT, "mark")
    visit()
    assert phone.evaluate(SNAPSHOT, "check") == "marked"  # Python did not start afresh.
    for damage in ("cut", "another browser", "zeros"):
        phone.evaluate(SNAPSHOT, damage)
        visit()
        wait_until("new")


def test_the_opening_advice_and_typing_need_no_engine(phone, host, site):
    host.held = "/packs/"
    openings = description(site)["openings"]
    phone.clock.set_fixed_time(f"{openings['last']}T12:00:00")
    phone.goto(f"{host.address}/")
    exchanges = json.loads((site / openings["path"] / f"{openings['last']}.json").read_bytes())
    (advice,) = [each for each in exchanges if each["route"] == "suggest"]
    best = advice["reply"]["suggestions"][0]["word"]
    shows(phone, re.compile(best, re.IGNORECASE))
    shows(phone, "14,855 words left")
    expect(phone.get_by_role("progressbar").first).to_be_visible()
    phone.keyboard.type("fuzzy")
    expect(phone.locator(".board").first).to_contain_text("FUZZY", ignore_case=True)
    assert with_api(phone, "(api) => api.engine().state") == "loading"
    host.released.set()
    assert with_api(phone, ASK, advice["question"]["game"]) == best


@pytest.fixture
def newer(site, tmp_path, monkeypatch):
    """The same engine behind a page whose scripts have changed."""
    monkeypatch.syspath_prepend(SCRIPTS)
    builder = importlib.import_module("sitebuild.page")
    static = shutil.copytree(builder.STATIC, tmp_path / "static")
    with (static / "js/api.js").open("a") as script:
        script.write("export const newer = true;\n")
    monkeypatch.setattr(builder, "STATIC", static)
    built = builder.Site()
    for pack in site.glob("packs/*"):
        name = f"packs/{pack.stem.rpartition('-')[0]}.bin"
        built.add_file(name, pack.read_bytes(), offline=not re.search("length|language", name))
    builder.add_page(built, description(site))
    built.write(tmp_path / "newer")
    return tmp_path / "newer"


def test_an_update_comes_whole_or_not_at_all_and_keeps_what_was_stored(phone, host, newer):
    def is_newer():
        phone.reload()
        shows(phone, LEFT)
        loaded = phone.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        assert len(set(re.findall(r"/app-\w+/", " ".join(loaded)))) == 1
        return with_api(phone, "(api) => Boolean(api.newer)")

    install(phone, host)
    file = with_api(phone, "(api) => api.upload(new Blob(['crane']))")
    phone.evaluate("localStorage.setItem('kept', 'yes')")
    host.folder, host.broken = newer, "/js/main.js"
    assert phone.evaluate(UPDATE) == "redundant"
    assert not is_newer()

    host.broken = None
    host.sent.clear()
    while phone.evaluate(UPDATE) != "activated":  # The page's own attempt may still be failing.
        pass
    assert not [name for name, _ in host.sent if name.startswith("packs/")]
    assert with_api(phone, ASK, {}) == "salet"  # The old page, which is still open.
    host.broken = ""
    assert is_newer()
    assert with_api(phone, ASK, {"words": file}) == "crane"
    assert phone.evaluate("localStorage.getItem('kept')") == "yes"


def test_the_app_can_be_installed_and_shared_to(phone, host):
    install(phone, host)
    tools = phone.context.new_cdp_session(phone)
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    manifest = json.loads(manifest["data"])
    for icon in manifest["icons"]:
        measure = """async (src) => {
            const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
            return `${width}x${height}`;
        }"""
        assert phone.evaluate(measure, icon["src"]) == icon["sizes"]
    share = """({ action, method, enctype, params }) => {
        const form = Object.assign(document.createElement("form"), { action, method, enctype });
        const text = document.createElement("textarea");
        form.append(Object.assign(text, { name: params.text, value: "fuzzy ⬛⬛⬛⬛🟩" }));
        document.body.append(form);
        form.submit();
    }"""
    host.broken = ""
    with phone.expect_navigation():
        phone.evaluate(share, manifest["share_target"])
    expect(phone.locator(".board").first).to_contain_text("FUZZY", ignore_case=True)
    assert with_api(phone, "(api) => api.takeShared()") is None


@pytest.mark.parametrize("body", ["new FormData()", "'no form'"])
def test_a_share_that_lost_its_picture_still_reaches_the_page(phone, host, body):
    install(phone, host)
    phone.evaluate(f"fetch('share', {{ method: 'POST', body: {body} }}).then(() => {{}})")
    assert with_api(phone, "(api) => api.takeShared()") == {"text": "", "files": []}


def test_no_request_fails(phone, host, site):
    failed = []
    phone.context.on("response", lambda reply: reply.ok or failed.append(reply.url))
    phone.set_viewport_size({"width": 1280, "height": 800})  # Only a wide header has the logo.
    install(phone, host, "")
    for view in ("play", "review", "history", "explore?clues=raise=..y.G", "assist?length=6"):
        phone.goto(f"{host.address}/#{view}")
        phone.wait_for_selector("main:not([data-waiting])")
    assert phone.evaluate("[...document.images].every((image) => image.naturalWidth)")
    phone.goto(f"{host.address}/licences/index.html")
    assert failed + host.missed == []


def test_a_failed_download_is_explained_and_the_game_is_kept(phone, host):
    host.broken = "/packs/engine"
    phone.goto(f"{host.address}/{GAME}")
    shows(phone, "could not be downloaded")
    expect(phone.locator(".board").first).to_contain_text("RAISE", ignore_case=True)
    host.broken = None
    phone.get_by_role("button", name="Try again").first.click()
    shows(phone, LEFT)


def test_a_page_that_did_not_load_whole_says_so(phone, host):
    host.broken = "/js/engine/"
    phone.goto(f"{host.address}/")
    expect(phone.get_by_role("alert")).to_contain_text("did not finish loading")


def test_an_old_browser_is_told_so(phone, host):
    phone.add_init_script("delete globalThis.WebAssembly")
    phone.goto(f"{host.address}/{GAME}")
    shows(phone, "too old")


def test_lack_of_memory_is_explained_and_the_engine_starts_again(phone, host):
    phone.goto(f"{host.address}/#play?list=original&seed=1")  # No search leaves memory to spare.
    with_api(phone, "(api) => api.post('read', { game: {}, text: '' })")
    (worker,) = phone.workers
    worker.evaluate("void (WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); })")
    fill = """async (api) => {
        for (let byte = 0; byte < 8; byte++) {
            const file = new Uint8Array(8e6).fill(byte).buffer;
            const outcome = await api.upload(file).catch((error) => error);
            if (outcome.message) return outcome.message;
        }
    }"""
    assert "ran out of memory" in with_api(phone, fill)
    assert with_api(phone, ASK, {}) == "salet"
    assert "seed=1" in phone.url


def test_the_licences_are_listed(site):
    links = re.findall(r'<a href="(.*?)"', (site / "licences/index.html").read_text("utf-8"))
    assert {"tilewise.txt", "Pyodide.txt", "msgspec.txt", "words-license-scowl.txt"} <= set(links)
    assert all((site / "licences" / link).stat().st_size for link in links)
