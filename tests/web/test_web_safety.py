import itertools
import json
import string
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import httpx
import pytest
from web_player import PATIENCE

from tilewise._play.explore import Explorer
from tilewise._util.parallel import check_wanted
from tilewise._web import advising, games, lanes, limits, route


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:80", "origin": "http://localhost:80"}, 200),
        ({"host": "[::1]"}, 200),
        ({"host": "example.com"}, 403),
        ({"host": "localhost.example.com"}, 403),
        ({"origin": "https://example.com"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_only_the_pages_own_host_and_origin_get_in(client, headers, status):
    assert client.get("/", headers=headers).status_code == status
    assert client.post("/api/position", json={}, headers=headers).status_code == status


@pytest.mark.parametrize("key", games.LIST_KEYS)
def test_a_request_cannot_name_a_file(ask, key, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, status in [("words.txt", 422), ("f" * 32, 404)]:
        (tmp_path / name).write_text("crane\nslate\n")
        assert "crane" not in ask("position", status, game={key: name})["detail"]
        assert f"game.{key}" in ask("position", 422, game={key: str(tmp_path / name)})["detail"]


def test_a_file_cannot_stand_in_for_a_bundled_list(ask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "nyt-2309").write_text("crane\nslate\n")
    assert ask("position", game={"answers": "nyt-2309"}, top=0)["remaining"] == 2309


def test_only_the_pages_files_are_served(client):
    assert client.get("/static/%2e%2e/app.py").status_code == 404
    script = client.get("/static/js/main.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert "default-src 'self'" in script.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("name", "limit"), [("position", limits.MAX_BODY_BYTES), ("lists", limits.MAX_FILE_BYTES)]
)
@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(client, name, limit, chunked):
    body = b" " * (limit + 1)
    response = client.post(f"/api/{name}", content=iter([body]) if chunked else body)
    assert response.status_code == 413
    assert "at most" in response.json()["detail"]


def test_a_long_list_is_refused(ask, upload):
    words = map("".join, itertools.product(string.ascii_lowercase, repeat=4))
    file = upload("\n".join(itertools.islice(words, limits.MAX_WORDS + 1)))
    assert "60,000 words" in ask("position", 413, game={"words": file})["detail"]


def test_too_much_work_is_refused(ask, small, monkeypatch):
    assert "clues" in ask("position", 422, clues=["crane=....."] * 65)["detail"]
    monkeypatch.setattr(route, "MAX_SECONDS", -1)
    assert "takes more than" in ask("explore", 422, game=small)["detail"]
    monkeypatch.setattr(games, "MAX_SCORINGS", 899)
    assert "900 pairs" in ask("suggest", 422, game=small)["detail"]


def test_the_oldest_upload_makes_room(ask, upload):
    first, *_, last = [upload(f"crane\nslate{' ' * n}") for n in range(limits.MAX_FILES + 1)]
    assert "upload it again" in ask("position", 404, game={"words": first})["detail"]
    assert ask("position", game={"words": last})["remaining"] == 2


@pytest.mark.parametrize(
    "body", [b"{", b"\xff", b"[]", b'{"clues": ["\\ud800"]}', b'{"\\ud800": 1}']
)
def test_a_malformed_body_gets_a_message(client, body):
    response = client.post(
        "/api/position", content=body, headers={"content-type": "application/json"}
    )
    assert response.status_code in (400, 422)
    assert isinstance(response.json()["detail"], str)


@pytest.fixture
def endless(monkeypatch):
    """Make exploring last until it is released or called off."""
    release, ended = threading.Event(), threading.Event()

    def wait_then_go_on(explorer, seconds, progress, go_on=Explorer.go_on):
        try:
            while not release.wait(0.01):
                progress(1, 4)
            go_on(explorer, seconds, progress)
        finally:
            ended.set()

    monkeypatch.setattr(Explorer, "go_on", wait_then_go_on)
    yield release, ended
    release.set()


def test_heavy_requests_fill_only_their_own_lane(ask, client, small, endless, monkeypatch):
    monkeypatch.setattr(lanes, "MAX_WAITING", 6)
    release, _ = endless
    with ThreadPoolExecutor(7) as pool:
        heavy = []
        for _ in range(7):
            heavy.append(pool.submit(client.post, "/api/explore", json={"game": small}))
            assert ask("suggest", game=small, by="entropy")["suggestions"]
        assert next(as_completed(heavy)).result().status_code == 429
        assert ask("position", game=small)["remaining"] == 30
        release.set()
    assert sorted(each.result().status_code for each in heavy) == [200] * 6 + [429]


def test_progress_streams_and_work_stops_when_the_client_leaves(client, small, endless):
    _, ended = endless
    headers = {"accept": route.STREAM}
    with client.stream("POST", "/api/explore", json={"game": small}, headers=headers) as response:
        assert {"done": 1, "total": 4} in map(json.loads, response.iter_lines())
    assert ended.wait(PATIENCE)


def test_a_search_for_suggestions_stops_when_the_client_leaves(client, small, monkeypatch):
    ended = threading.Event()

    def search_until_unwanted(game, **_):
        try:
            while True:
                time.sleep(0.01)
                check_wanted()
        finally:
            ended.set()

    ask_for = {"json": {"game": small}}
    client.post("/api/position", **ask_for)  # Reads the file.
    monkeypatch.setattr(advising, "suggest", search_until_unwanted)
    with pytest.raises(httpx.ReadTimeout):
        client.post("/api/suggest", **ask_for, timeout=1)
    assert ended.wait(PATIENCE)
