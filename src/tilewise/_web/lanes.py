"""Bounded pools of threads, so that light work never waits behind heavy work."""

import asyncio
import json
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import StreamingResponse

from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Progress
from tilewise._web.limits import MAX_SECONDS, MAX_WAITING, Refusal

STREAM = "application/x-ndjson"
TICK_SECONDS = 0.1
STOPPED = (499, "the work was stopped")

Result = TypeVar("Result")
Reply = TypeVar("Reply", bound=BaseModel)


class Lane:
    """Its threads are daemons, unlike an executor's, so Ctrl-C need not wait for a search."""

    def __init__(self, threads: int, closing: threading.Event) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = SimpleQueue()
        self._closing = closing
        self._waiting = 0
        for _ in range(threads):
            threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        while True:
            _fulfil(*self._jobs.get())

    async def run(self, work: Callable[[], Result]) -> Result:
        """Return `work()`. If this is cancelled while it waits its turn, it never starts."""
        if self._waiting >= MAX_WAITING:
            raise Refusal(429, f"{MAX_WAITING} requests are waiting already: try again shortly")
        future: Future[Result] = Future()
        self._jobs.put((future, work))
        self._waiting += 1
        try:
            return await asyncio.wrap_future(future)
        finally:
            self._waiting -= 1

    async def run_for(self, request: Request, work: Callable[[], Result]) -> Result:
        """Like `run`, but give up when the client leaves or the server closes."""
        task = asyncio.create_task(self.run(work))
        try:
            while not (await asyncio.wait([task], timeout=TICK_SECONDS))[0]:
                if self._closing.is_set() or await request.is_disconnected():
                    raise Refusal(*STOPPED)
            return task.result()
        finally:
            task.cancel()


def _fulfil(future: Future[Result], work: Callable[[], Result]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)


class Lanes:
    def __init__(self) -> None:
        self.closing = threading.Event()
        self.quick = Lane(4, self.closing)
        self.search = Lane(2, self.closing)
        self.long = Lane(2, self.closing)

    async def follow(
        self, request: Request, work: Callable[[Progress], Reply]
    ) -> Reply | StreamingResponse:
        """Do long work, streaming its progress to a client that accepts that."""
        watch = _Watch()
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
                if self.closing.is_set():
                    raise Refusal(*STOPPED)
                yield json.dumps({"done": watch.done, "total": watch.total}) + "\n"
            yield f'{{"reply": {task.result().model_dump_json()}}}\n'
        except (Refusal, TilewiseError) as error:
            yield json.dumps({"detail": str(error)}) + "\n"
        finally:
            watch.abandoned = True
            task.cancel()


class _Watch:
    """Records one job's progress, and ends the job when it is unwanted or overdue."""

    def __init__(self) -> None:
        self.done = self.total = 0
        self.abandoned = False

    def run(self, work: Callable[[Progress], Reply]) -> Reply:
        deadline = time.monotonic() + MAX_SECONDS

        def report(done: int, total: int) -> None:
            self.done, self.total = done, total
            if self.abandoned:
                raise Refusal(*STOPPED)
            if time.monotonic() > deadline:
                raise Refusal(
                    422,
                    f"this takes more than {MAX_SECONDS} seconds: "
                    "choose a shorter list or a simpler strategy, or use the command line",
                )

        report(0, 0)
        return work(report)
