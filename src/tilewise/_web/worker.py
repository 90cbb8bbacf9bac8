"""The table of routes in a browser. static/site/worker.js calls `serve` for each request."""

import json
import math
import os
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from tilewise._util.errors import TilewiseError
from tilewise._web import advising, positions
from tilewise._web.games import Games
from tilewise._web.limits import Refusal, status_of
from tilewise._web.route import Route
from tilewise._words.daily import pools

ABSENT_FILE = 424  # The text is a path: download that file, and ask again.
OUT_OF_MEMORY = 507
PAUSE_SECONDS = 0.1  # Between calls to the page, which are slow.
REST = os.path.join(os.path.dirname(os.__file__), "the-rest")

_FIRST_ROUTES = {route.name: route for route in (*positions.ROUTES, *advising.ROUTES)}
_games = Games()


class Answer(NamedTuple):
    status: int
    text: str  # The reply as JSON, or why there is none.


class Rest:
    """Asked last for a module. Those that the first advice does not need come in a later pack."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        with open(f"{REST}.txt") as modules:
            if name in modules.read().split():
                os.stat(REST)  # Until it has come, this asks for it.


def prepare() -> None:
    """Load what nearly every visit needs. Later visits start from a snapshot taken after this.

    The past answers are not there yet, so the snapshot outlives the day.
    """
    question = {"game": {"familiar": True}, "clues": ["stare=GGG.."], "top": 1}
    answer("suggest", json.dumps(question), None, lambda _: True)
    pools.original_answers()
    pools.other_words()
    sys.meta_path.append(Rest)


def serve(name: str) -> None:
    """Answer the request that lies in the current folder, and leave the reply there."""
    try:
        content = _taken("content") if os.path.exists("content") else None
        status, text = answer(name, _taken("question").decode(), content, _carry_on)
    except MemoryError:
        status, text = OUT_OF_MEMORY, ""
    with open("reply", "wb") as reply:
        reply.write(f"{status} {text}".encode(errors="replace"))


def _taken(name: str) -> bytes:
    with open(name, "rb") as file:
        os.remove(name)
        return file.read()


def _carry_on(share: float) -> bool:
    """The page is a device. It takes the percentage done, and gives 0 to stop the work."""
    with open("/dev/page", "r+b", buffering=0) as page:
        page.write(bytes([int(100 * share)]))
        return page.read(1) != b"\0"


def answer(
    name: str, question: str, content: bytes | None, carry_on: Callable[[float], bool]
) -> Answer:
    """Answer one request. `carry_on` is told the share done, and says whether to go on."""
    share = 0.0
    next_call = time.monotonic() + PAUSE_SECONDS

    def record(done: int, total: int) -> None:
        nonlocal share
        share = done / total if total else 0.0

    def wanted() -> bool:
        nonlocal next_call
        if time.monotonic() >= next_call:
            going = carry_on(share)
            next_call = time.monotonic() + PAUSE_SECONDS if going else -math.inf
            return going
        return True

    try:
        if content is None:
            job = _route(name).accept(_games, question.encode())
        else:
            job = _route(name).accept(_games, content, question)
        return Answer(200, job.run(wanted, record))
    except (Refusal, TilewiseError) as error:
        return Answer(status_of(error), str(error))
    except FileNotFoundError as error:
        return Answer(ABSENT_FILE, error.filename)


def _route(name: str) -> Route:
    if name in _FIRST_ROUTES:
        return _FIRST_ROUTES[name]
    from tilewise._web.routes import ROUTES  # A third of the engine, which advice does not need.

    if name not in ROUTES:
        raise Refusal(404, f"there is no route {json.dumps(name)}")
    return ROUTES[name]
