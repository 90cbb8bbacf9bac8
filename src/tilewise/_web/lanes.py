"""Bounded pools of threads, so that light work never waits behind heavy work."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import StreamingResponse

from tilewise._errors import TilewiseError
from tilewise._parallel import Progress
from tilewise._web.limits import MAX_SECONDS, MAX_WAITING, Refusal

STREAM = "application/x-ndjson"
TICK_SECONDS = 0.1
CLIENT_LEFT = 499  # The status that nobody receives.

Result = TypeVar("Result")
Reply = TypeVar("Reply", bound=BaseModel)


class Lane:
    def __init__(self, name: str, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads, name)
        self._waiting = 0

    async def run(self, work: Callable[[], Result]) -> Result:
        """Return `work()`. If this is cancelled while it waits its turn, it never starts."""
        if self._waiting >= MAX_WAITING:
            raise Refusal(429, f"{MAX_WAITING} requests are waiting already: try again shortly")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(work))
        finally:
            self._waiting -= 1

    async def run_for(self, request: Request, work: Callable[[], Result]) -> Result:
        """Like `run`, but give up when the client does."""
        task = asyncio.create_task(self.run(work))
        try:
            while not (await asyncio.wait([task], timeout=TICK_SECONDS / 5))[0]:
                if await request.is_disconnected():
                    raise Refusal(CLIENT_LEFT, "the client left")
            return task.result()
        finally:
            task.cancel()


class Lanes:
    def __init__(self) -> None:
        self.quick = Lane("quick", threads=4)
        self.search = Lane("search", threads=2)
        self.long = Lane("long", threads=2)
        self.closing = False

    async def follow(
        self, request: Request, work: Callable[[Progress], Reply]
    ) -> Reply | StreamingResponse:
        """Do long work, streaming its progress to a client that accepts that."""
        watch = _Watch(self)
        if STREAM in request.headers.get("accept", ""):
            return StreamingResponse(self._stream(watch, work), media_type=STREAM)
        try:
            return await self.long.run_for(request, lambda: watch.run(work))
        finally:
            watch.abandoned = True

    async def _stream(
        self, watch: "_Watch", work: Callable[[Progress], Reply]
    ) -> AsyncIterator[str]:
        task = asyncio.create_task(self.long.run(lambda: watch.run(work)))
        try:
            while not (await asyncio.wait([task], timeout=TICK_SECONDS))[0]:
                yield json.dumps({"done": watch.done, "total": watch.total}) + "\n"
            yield f'{{"reply": {task.result().model_dump_json()}}}\n'
        except (Refusal, TilewiseError) as error:
            yield json.dumps({"detail": str(error)}) + "\n"
        finally:
            watch.abandoned = True
            task.cancel()


class _Watch:
    """Records one job's progress, and ends the job when it is unwanted or overdue."""

    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self.done = self.total = 0
        self.abandoned = False

    def run(self, work: Callable[[Progress], Reply]) -> Reply:
        deadline = time.monotonic() + MAX_SECONDS

        def report(done: int, total: int) -> None:
            self.done, self.total = done, total
            if self.abandoned or self._lanes.closing:
                raise Refusal(CLIENT_LEFT, "the work was stopped")
            if time.monotonic() > deadline:
                raise Refusal(
                    422,
                    f"this takes more than {MAX_SECONDS} seconds: "
                    "choose a shorter list or a simpler strategy, or use the command line",
                )

        report(0, 0)
        return work(report)
