"""The page as a player uses it."""

import re
from urllib.parse import parse_qsl

from playwright.sync_api import expect

PATIENCE = 120  # Seconds. Only a failure waits this long.
GIVE = """([how, name, type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], name, { type }));
    const init = { dataTransfer: data, clipboardData: data, bubbles: true };
    document.body.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, init));
}"""
# As a reload with empty storage would, in a fraction of the time.
RESET = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const [{ VIEWS }, { desk, openDesks }, { readPreferences }] = await Promise.all(
        ["address", "state", "preferences"].map((name) => import(new URL(`${name}.js`, main))),
    );
    for (const view of VIEWS) desk(view).undo();
    localStorage.clear();
    sessionStorage.clear();
    history.replaceState(null, "", "#review?puzzle=any");
    readPreferences();
    openDesks();
    document.querySelector("dialog").close();
    document.querySelector(".fold[aria-expanded=true]")?.click();
    document.activeElement.blur();
}"""
ROWS = """(board) => [...board.querySelectorAll(".tiles")].flatMap((row) => {
    const tiles = [...row.children];
    const marks = tiles.map((tile) => ({ grey: ".", yellow: "y", green: "G" })[tile.dataset.mark]);
    return marks.every(Boolean) ? [`${row.textContent}=${marks.join("")}`] : [];
})"""


class Player:
    def __init__(self, browser, address):
        page = browser.new_page(
            permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce"
        )
        page.set_default_timeout(1000 * PATIENCE)
        expect.set_options(timeout=1000 * PATIENCE)
        self.page, self.address, self.faults = page, address, []
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("request", self._check_request)
        page.on("console", self._check_message)

    def _check_request(self, request):
        if not request.url.startswith((self.address, "blob:")):
            self.faults.append(request.url)

    def _check_message(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def start_afresh(self):
        """Undo what an earlier test may have left."""
        self.faults.clear()
        self.page.unroute_all()
        self.use_screen(1280)
        if not self.page.url.startswith(self.address):
            self.open("review?puzzle=any")
        self.page.evaluate(RESET)

    def use_screen(self, width, theme="light", contrast="no-preference", height=800):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.emulate_media(color_scheme=theme, contrast=contrast)

    def open(self, state):
        self.page.goto(f"{self.address}/#{state}")
        return self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def settle(self):
        """Wait until the page awaits no reply."""
        self.page.evaluate("new Promise((resolve) => setTimeout(resolve))")  # Queued events run.
        self.page.wait_for_selector("main:not([data-waiting])", state="attached")
        return self.page

    def type(self, text):
        self.page.keyboard.type(text)
        self.settle()

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()
        self.settle()

    def visit(self, view):
        self.page.get_by_role("navigation", name="Views").get_by_role("link", name=view).click()
        self.settle()

    def back(self):
        self.page.go_back()
        self.settle()

    def unfold_settings(self):
        if self.page.locator(".fold[aria-expanded=false]").count():
            self.click("Settings")

    def choose(self, setting, option):
        menu = self.page.get_by_role("combobox", name=setting)
        if not menu.is_visible():
            self.unfold_settings()
        menu.select_option(label=option)
        self.settle()

    def paste(self, text, *, wait=True):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")
        if wait:
            self.settle()

    def drop(self, name, content, how="drop"):
        """Drop a file on the page, or paste it."""
        kind = "image/png" if name.endswith(".png") else ""
        self.page.evaluate(GIVE, [how, name, kind, list(content)])
        self.settle()

    def drop_words(self, name, content):
        self.drop(name, content)
        self.click("Use it")

    def tile(self, row, place, board=0):
        return self.page.locator(f'[data-at="{row} {board} {place}"]')

    def rows(self, board=0):
        """The marked rows on show, as in `RAISE=..y.G`."""
        return self.page.locator(".board").nth(board).evaluate(ROWS)

    def candidates(self):
        return [text.split()[0] for text in self.page.locator(".chip").all_inner_texts()]

    def suggestions(self):
        return [text.lower() for text in self.page.locator(".suggestions .word").all_inner_texts()]

    @property
    def state(self):
        """The keys of the address, with grey marks as dots."""
        state = dict(parse_qsl(self.page.evaluate("location.hash").partition("?")[2]))
        for key in state.keys() & {"clues", "marks"}:
            state[key] = re.sub(r"x(?=[xyG,]*( |$))", ".", state[key])
        return state
