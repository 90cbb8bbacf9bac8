"""Listening on loopback."""

import errno
import socket
import sys
import threading
import webbrowser
from types import FrameType

import uvicorn

from tilewise._util.errors import TilewiseError
from tilewise._web import heap
from tilewise._web.app import create_app
from tilewise._web.lanes import Lanes

HOST = "127.0.0.1"
USUAL_PORT = 9673  # WORD on a keypad. Links and stored files belong to a port, so it is steady.


class Server(uvicorn.Server):
    def __init__(self) -> None:
        self._lanes = Lanes()
        self._trimmed_after = 0  # Requests.
        super().__init__(uvicorn.Config(create_app(self._lanes), log_level="warning", ws="none"))

    async def on_tick(self, counter: int) -> bool:
        state = self.server_state
        if not state.tasks and state.total_requests != self._trimmed_after:
            self._trimmed_after = state.total_requests
            heap.trim()
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._lanes.closing.set()  # Otherwise Ctrl-C would wait for every reply.
        super().handle_exit(sig, frame)


def listen(port: int | None) -> socket.socket:
    if port is None:
        try:
            return listen(USUAL_PORT)
        except TilewiseError:
            return listen(0)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = "is busy" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
        raise TilewiseError(f"port {port} {cause}: choose another with --port") from None
    # Connections inherit this. Without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(port: int | None, open_browser: bool) -> None:
    heap.keep_small()
    # A light request takes the GIL a dozen times, waiting this long behind a heavy one.
    sys.setswitchinterval(0.0005)
    with listen(port) as listener:
        server = Server()
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        print(f"tilewise is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            # A terminal browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run([listener])
