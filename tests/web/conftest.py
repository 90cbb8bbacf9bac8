import threading
from pathlib import Path

import httpx
import pytest
from web_player import PATIENCE

from tilewise._web.server import Server, listen

FAMILIES = """
    batch catch hatch latch match patch watch eight fight light might night right sight tight
    crane crate grate irate plate slate chant clamp blimp mount count raise eerie whelm flown
"""


def pytest_addoption(parser):
    parser.addoption(
        "--site",
        metavar="DIR",
        type=Path,
        help="run the browser tests against the site that scripts/build_site.py wrote there",
    )


@pytest.fixture(scope="session")
def address():
    with listen(0) as listener:
        server = Server()
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def client(address):
    with httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False) as client:
        yield client


@pytest.fixture
def ask(client):
    def ask(route, status=200, **question):
        response = client.post(f"/api/{route}", json=question)
        assert response.status_code == status, response.text
        return response.json()

    return ask


@pytest.fixture
def upload(client):
    return lambda content: client.post("/api/lists", content=content).json()["id"]


@pytest.fixture
def small_words():
    return FAMILIES.split()


@pytest.fixture
def small(upload, small_words):
    """A game on a list so short that every search is instant."""
    return {"words": upload("\n".join(small_words))}
