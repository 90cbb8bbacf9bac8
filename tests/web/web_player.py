"""The page as a player uses it."""

from urllib.parse import parse_qsl

from playwright.sync_api import expect

PATIENCE = 120  # Seconds. Only a failure waits this long.
DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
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
        if not request.url.startswith(self.address):
            self.faults.append(request.url)

    def _check_message(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def start_afresh(self):
        """Undo what an earlier test may have left. The address is the rest of the state."""
        self.faults.clear()
        self.page.unroute_all()
        self.use_screen(1280)
        self.open("review")
        self.page.evaluate("document.querySelector('dialog').close()")
        self.page.evaluate("document.activeElement.blur()")

    def use_screen(self, width, theme="light", contrast="no-preference"):
        self.page.set_viewport_size({"width": width, "height": 800})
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

    def choose(self, setting, option):
        self.page.get_by_role("combobox", name=setting).select_option(label=option)
        self.settle()

    def paste(self, text):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        before = self.page.evaluate("location.hash")
        self.page.keyboard.press("ControlOrMeta+v")
        expect(self.page).not_to_have_url(f"{self.address}/{before}")
        self.settle()

    def drop(self, name, content):
        self.page.evaluate(DROP, [name, list(content)])
        self.page.get_by_role("option", name=name, exact=True).wait_for(state="attached")
        self.settle()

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
        return dict(parse_qsl(self.page.evaluate("location.hash").partition("?")[2]))
