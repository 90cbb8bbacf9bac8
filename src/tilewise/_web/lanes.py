"""Bounded pools of threads, so that light work never waits behind heavy work."""

import asyncio
import json
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import aclosing
from queue import SimpleQueue
from typing import Any, TypeVar

from starlette.requests import Request

from tilewise._util.errors import TilewiseError
from tilewise._web.limits import MAX_WAITING, STOPPED, Refusal
from tilewise._web.route import Job, Lane

TICK_SECONDS = 0.1
THREADS = {Lane.QUICK: 4, Lane.SEARCH: 2, Lane.LONG: 2}

Result = TypeVar("Result")


class Pool:
    """Its threads are daemons, unlike an executor's, so Ctrl-C need not wait for a search."""

    def __init__(self, threads: int) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = SimpleQueue()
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


def _fulfil(future: Future[Result], work: Callable[[], Result]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)


class Lanes:
    def __init__(self) -> None:
        self.closing = threading.Event()
        self.pools = {lane: Pool(threads) for lane, threads in THREADS.items()}

    async def reply(self, job: Job, request: Request) -> str:
        """Return the job's reply, or give up when the client leaves."""
        async with aclosing(self._follow(job)) as news:
            async for item in news:
                if isinstance(item, str):
                    return item
                if await request.is_disconnected():
                    break
        raise Refusal(*STOPPED)

    async def stream(self, job: Job) -> AsyncIterator[str]:
        """Yield lines of progress, and then one with the reply or the refusal."""
        try:
            async with aclosing(self._follow(job)) as news:
                async for item in news:
                    line = f'{{"reply": {item}}}' if isinstance(item, str) else json.dumps(item)
                    yield f"{line}\n"
        except (Refusal, TilewiseError) as error:
            yield json.dumps({"detail": str(error)}) + "\n"

    async def _follow(self, job: Job) -> AsyncGenerator[dict[str, int] | str, None]:
        """Yield the progress at every tick, and last the reply. Closing this stops the job."""
        progress = {"done": 0, "total": 0}
        followed = True

        def work() -> str:
            return job.run(
                wanted=lambda: followed,
                progress=lambda done, total: progress.update(done=done, total=total),
            )

        task = asyncio.create_task(self.pools[job.lane].run(work))
        try:
            while not (await asyncio.wait([task], timeout=TICK_SECONDS))[0]:
                if self.closing.is_set():
                    raise Refusal(*STOPPED)
                yield progress
            yield task.result()
        finally:
            followed = False
            task.cancel()
