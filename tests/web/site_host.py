"""A plain file server for the static site, under a sub-path, which a test can slow or break."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import SimpleQueue

SUB_PATH = "/some/folder"
NO_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]
API = "await import(new URL('api.js', document.querySelector('script[type=module]').src))"


def with_api(page, function, argument=None):
    """Call a JavaScript function in the page, with the page's own api.js and the argument."""
    return page.evaluate(f"async (argument) => ({function})({API}, argument)", argument)


class Host(ThreadingHTTPServer):
    """It neither compresses nor lets anything be cached, so `sent` is the worst case."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = Path(folder)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = self.origin + SUB_PATH
        self.sent = []  # Each file's path and size.
        self.missed = []  # The paths that named no file.
        self.broken = self.held = None  # Text in the paths that get no answer, or a late one.
        self.released = threading.Event()
        self.extras = {}  # Files outside the site, by path.
        self.reports = SimpleQueue()  # The bodies posted to /report.

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        if host.held is not None and host.held in path:
            host.released.wait()
        if host.broken is not None and host.broken in path:
            return
        name = path.removeprefix(f"{SUB_PATH}/") or "index.html"
        file = host.extras.get(path) or (not name.startswith("/") and host.folder / name)
        with suppress(ConnectionError):
            if file and file.is_file():
                self._send(name, file)
            else:
                host.missed.append(path)
                self.send_error(404)

    def do_POST(self):
        if self.path == "/report":
            self.server.reports.put(self.rfile.read(int(self.headers["content-length"])))
        self.send_response(204 if self.path == "/report" else 405)
        self.end_headers()

    def _send(self, name, file):
        content = file.read_bytes()
        self.server.sent.append((name, len(content)))
        self.send_response(200)
        self.send_header("content-type", self.guess_type(file))
        self.send_header("content-length", len(content))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
