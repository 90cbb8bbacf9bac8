"""Delaying and failing the page's requests, whether they go to a server or to a worker."""

# The rules live in sessionStorage, so that they outlast a reload.
SCRIPT = """{
    const applies = (rule, route) => [route, "*"].includes(sessionStorage.getItem(`wire.${rule}`));
    window.wire = { asked: [], held: [] };
    window.tilewiseWire = async (route, question) => {
        wire.asked.push({ route, question });
        if (applies("hold", route)) await new Promise((go) => wire.held.push({ route, go }));
        if (!applies("fail", route)) return;
        const main = document.querySelector("script[type=module]").src;
        const { Failure, UNREACHABLE } = await import(new URL("api.js", main));
        throw new Failure(UNREACHABLE, "the engine does not answer");
    };
}"""


class Wire:
    def __init__(self, page):
        self._page = page
        page.evaluate("void (wire.asked = [])")

    @staticmethod
    def install(page):
        page.add_init_script(SCRIPT)

    def hold(self, route="*"):
        """Make later requests to a route wait."""
        self._page.evaluate("(route) => sessionStorage.setItem('wire.hold', route)", route)

    def wait_for(self, route):
        """Wait until a request to the route is being held."""
        held = "(route) => wire.held.some((each) => each.route === route)"
        self._page.wait_for_function(held, arg=route)

    def pass_new(self):
        """Let new requests through, and keep holding the old ones."""
        self._page.evaluate("sessionStorage.removeItem('wire.hold')")

    def release(self):
        self.pass_new()
        self._page.evaluate("for (const { go } of wire.held.splice(0)) go()")

    def fail(self, route="*"):
        self._page.evaluate("(route) => sessionStorage.setItem('wire.fail', route)", route)

    def mend(self):
        self._page.evaluate("sessionStorage.removeItem('wire.fail')")

    def asked(self, route):
        """The questions put to a route in this test, since the page last loaded."""
        asked = self._page.evaluate("wire.asked")
        return [each["question"] for each in asked if each["route"] == route]
