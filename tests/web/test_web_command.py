import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest
from web_player import PATIENCE

from tilewise import TilewiseError, _web
from tilewise._web import server
from tilewise._web.route import STREAM

COMMAND = [sys.executable, "-m", "tilewise", "web", "--no-browser", "--port"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_a_busy_port_is_explained(busy_port):
    done = subprocess.run([*COMMAND, str(busy_port)], **PIPES, timeout=PATIENCE)
    assert done.returncode == 2
    assert f"port {busy_port} is busy" in done.stderr


def test_without_a_port_a_free_one_on_loopback_is_found(busy_port, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", busy_port)
    with server.listen(None) as listener:
        host, port = listener.getsockname()
    assert host == "127.0.0.1"
    assert port != busy_port


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    with pytest.raises(TilewiseError, match=r"needs fastapi.*\[web\]"):
        _web.serve(port=0, open_browser=False)


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_ends_it_quietly_even_while_it_works():
    def allow_interrupts():  # A background job inherits SIGINT as ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen([*COMMAND, "0"], **PIPES, preexec_fn=allow_interrupts) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            options = {"headers": {"accept": STREAM}, "timeout": PATIENCE, "trust_env": False}
            question = {"guess": "fuzzy"}
            with httpx.stream("POST", f"{address}api/explore", json=question, **options) as reply:
                lines = reply.iter_lines()
                next(lines)
                process.send_signal(signal.SIGINT)
                assert "stopped" in list(lines)[-1]
            assert process.wait(PATIENCE) == 130
            assert "Traceback" not in process.stderr.read()
        finally:
            process.kill()
