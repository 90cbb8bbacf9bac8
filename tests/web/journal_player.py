"""What the tests of Review, History and the journal do on the page."""

from pathlib import Path

STORE = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { stored, storedNames } = await import(new URL("journal/store.js", main));
    return Object.fromEntries(storedNames().map((name) => [name, stored(name).lines]));
}"""
ERASE = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const [store, { endWarning }, { endOutcome }] = await Promise.all(
        ["journal/store", "journal/persistence", "views/history/outcome"].map(
            (name) => import(new URL(`${name}.js`, main)),
        ),
    );
    const erase = (done) => (indexedDB.deleteDatabase("tilewise.journals").onsuccess = done);
    if (!store.storedNames().length) return;
    await store.inTurn(() => new Promise(erase));
    await store.openJournals();
    localStorage.removeItem("tilewise.answers");
    endWarning();
    endOutcome();
}"""


def erase_journals(player):
    player.page.evaluate(ERASE)


def journals(player):
    """The lines of each journal that has any, by its name."""
    return {name: lines for name, lines in player.settle().evaluate(STORE).items() if lines}


def kept(player):
    """The lines of the only journal."""
    [lines] = journals(player).values() or [[]]
    return lines


def fill(player, guesses=None, secret=None, day=None):
    for label, text in {"Your guesses": guesses, "secret": secret, "The day": day}.items():
        if text is not None:
            player.page.locator(".field", has_text=label).locator("input").fill(text)


def pick(player, label, files):
    chosen = [
        {"name": name, "mimeType": "image/png" if "png" in name else "text/plain", "buffer": data}
        for name, data in files.items()
    ]
    player.page.locator("label", has_text=label).locator("input").set_input_files(chosen)
    player.settle()


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.page.get_by_role("button", name=button).first.click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def fits_a_phone(page, axe):
    page.evaluate(axe)
    assert page.evaluate("axe.run().then(({ violations }) => violations)") == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
