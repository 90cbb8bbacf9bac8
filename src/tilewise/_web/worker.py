"""The table of routes in a browser. static/site/worker.js calls `answer` for each request."""

import json
import math
import time
from collections.abc import Callable
from typing import NamedTuple, Protocol

from tilewise._util.errors import TilewiseError
from tilewise._web.games import Games
from tilewise._web.limits import Refusal, status_of
from tilewise._web.routes import ROUTES

ABSENT_FILE = 424  # The text is a path: download that file, and ask again.
OUT_OF_MEMORY = 507
PAUSE_SECONDS = 0.1  # Between calls to the page, which are slow.

_games = Games()


class Buffer(Protocol):
    """A JavaScript ArrayBuffer."""

    def to_bytes(self) -> bytes: ...


class Answer(NamedTuple):
    status: int
    text: str  # The reply as JSON, or why there is none.


def answer(
    name: str, question: str, content: Buffer | None, carry_on: Callable[[float], bool]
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
        if name not in ROUTES:
            raise Refusal(404, f"there is no route {json.dumps(name)}")
        if content is None:
            job = ROUTES[name].accept(_games, question.encode())
        else:
            job = ROUTES[name].accept(_games, content.to_bytes(), question)
        return Answer(200, job.run(wanted, record))
    except (Refusal, TilewiseError) as error:
        return Answer(status_of(error), str(error))
    except FileNotFoundError as error:
        return Answer(ABSENT_FILE, error.filename)
    except MemoryError:
        return Answer(OUT_OF_MEMORY, "")
