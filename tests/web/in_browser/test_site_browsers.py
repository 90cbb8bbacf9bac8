"""A smoke test of the site in Firefox, and in WebKit, which iPhones use."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from site_host import SUB_PATH
from web_player import PATIENCE

import tilewise

from .conftest import lacking

SMOKE = Path(__file__).parents[1] / "smoke"


@contextmanager
def running(command, home):
    for program in {command[0], *(word for word in command if word == "WebKitWebDriver")}:
        if not shutil.which(program):
            lacking(f"needs {program} on the PATH")
    env = os.environ | {"HOME": str(home)}
    with subprocess.Popen(command, env=env, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(host, home):
    # Whatever it would fetch for itself goes to the test's own host, which has none of it.
    proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
    for scheme in ("http", "ssl"):
        proxy |= {scheme: "127.0.0.1", f"{scheme}_port": host.server_port}
    settings = {f"network.proxy.{key}": value for key, value in proxy.items()} | {
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
    }
    lines = [f'user_pref("{key}", {json.dumps(value)});\n' for key, value in settings.items()]
    (home / "user.js").write_text("".join(lines))
    program = shutil.which("firefox-esr") or "firefox"
    with running([program, "--headless", "--profile", home, f"{host.origin}/index.html"], home):
        yield


@contextmanager
def webkit(host, home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
    with running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], home), driver:
        for _ in range(10 * PATIENCE):
            try:
                session = driver.post("/session", json={"capabilities": {}}).json()["value"]
                break
            except httpx.ConnectError:
                time.sleep(0.1)
        driver.post(
            f"/session/{session['sessionId']}/url", json={"url": f"{host.origin}/index.html"}
        )
        yield


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_it_advises_stops_a_search_and_works_offline(host, tmp_path, launch):
    advice = tilewise.suggest(tilewise.Game().after("raise=..y.G"), top=3)
    expected = {"left": "25 words left", "words": [each.word for each in advice]}
    host.extras = {f"/{path.name}": path for path in SMOKE.iterdir()}
    with launch(host, tmp_path):
        online = json.loads(host.reports.get(timeout=PATIENCE))
        print(online)
        assert online == expected | {"stopped": pytest.approx(0, abs=10)}
        host.broken = SUB_PATH
        assert json.loads(host.reports.get(timeout=PATIENCE)) == expected | {"remaining": 2}
