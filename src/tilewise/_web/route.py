"""A route: the way from a request's bytes to its reply, on the server and in the browser alike."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, partial
from typing import Any, get_type_hints

import msgspec

from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Cancelled, Progress, check_wanted, while_wanted
from tilewise._web.games import Games, require_rankable
from tilewise._web.limits import MAX_BODY_BYTES, MAX_SECONDS, STOPPED, Refusal

STREAM = "application/x-ndjson"
FEW_CANDIDATES = 40  # So few are searched at once.


class Lane(IntEnum):
    """How heavy a job is. Lighter work never waits behind heavier work."""

    QUICK = 0
    SEARCH = 1
    LONG = 2


@dataclass(frozen=True)
class Route:
    """The handler's annotations give the types of the question and the reply.

    Besides `question` it may take, by name: the `game` that the question describes, the store
    of `games`, `progress`, and a body of raw bytes as `content`. Its docstring describes the route.
    """

    name: str
    handler: Callable[..., object]
    lane: Lane = Lane.QUICK
    max_bytes: int = MAX_BODY_BYTES
    body_name: str = "a request"

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.handler)

    @property
    def question(self) -> Any:
        return self._hints.get("question")

    @property
    def reply(self) -> Any:
        return self._hints["return"]

    @property
    def takes_bytes(self) -> bool:
        return "content" in self._hints

    def require_size(self, size: int) -> None:
        if size > (most := self.max_bytes):
            limit = f"{most >> 20} MiB" if most >= 2**20 else f"{most >> 10} KiB"
            raise Refusal(413, f"{self.body_name} may be at most {limit}")

    def accept(self, games: Games, body: bytes, query: str = "") -> "Job":
        """Check a request and set up its game. With a raw body, `query` holds the JSON."""
        self.require_size(len(body))
        wanted = self._hints
        given: dict[str, Any] = {}
        if self.takes_bytes:
            given["content"], body = body, (query or "{}").encode()
        if self.question:
            given["question"] = _read(body, self.question)
        lane = self.lane
        if "games" in wanted:
            given["games"] = games
        if "game" in wanted:
            given["game"] = game = games.of(given["question"])
            if lane is not Lane.QUICK:
                require_rankable(game)
            if lane is Lane.SEARCH and game.remaining <= FEW_CANDIDATES:
                lane = Lane.QUICK
        return Job(lane, partial(self.handler, **given), reports="progress" in wanted)


@dataclass(frozen=True)
class Job:
    lane: Lane
    work: Callable[..., object]
    reports: bool

    def run(self, wanted: Callable[[], bool], progress: Progress) -> str:
        """Return the reply as JSON. The work ends soon after it is unwanted or overdue."""
        deadline = time.monotonic() + MAX_SECONDS

        def goes_on() -> bool:
            if self.lane is Lane.LONG and time.monotonic() > deadline:
                raise Refusal(
                    422,
                    f"this takes more than {MAX_SECONDS} seconds: "
                    "choose a shorter list or a simpler strategy",
                )
            return wanted()

        def report(done: int, total: int) -> None:
            progress(done, total)
            check_wanted()

        try:
            with while_wanted(goes_on):
                check_wanted()
                reply = self.work(progress=report) if self.reports else self.work()
        except Cancelled:
            raise Refusal(*STOPPED) from None
        return msgspec.json.encode(reply).decode()


def _read(body: bytes, question: Any) -> object:
    try:
        return msgspec.json.decode(body, type=question)
    except msgspec.ValidationError as error:
        fault, _, place = str(error).partition(" - at `$.")
        raise TilewiseError(f"{place.rstrip('`') or 'the request'}: {fault}") from None
    except msgspec.DecodeError as error:
        raise TilewiseError(f"the request: {error}") from None
    except UnicodeDecodeError:
        raise Refusal(400, "the request is not UTF-8 text") from None
