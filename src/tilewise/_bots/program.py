"""A bot that is another program: one line in and one line out for each turn."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, Queue
from typing import IO, Self

from tilewise._rules import Clue
from tilewise._util.errors import TilewiseError

LONGEST_REPLY = 4096  # Bytes.
SECONDS_TO_LEAVE = 1  # Once its input has ended.


class BotFailed(TilewiseError):
    """The program hung, flooded its output or died."""


class Program:
    """Runs a shell command for the length of a `with` block, and leaves nothing of it behind."""

    def __init__(self, command: str, timeout: float) -> None:
        self._timeout = timeout
        self._process = subprocess.Popen(
            command,
            shell=True,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # So that its own children can be ended with it.
        )
        # Either pipe can block for ever, so each has a thread. None stands for a pipe's end.
        self._questions: Queue[bytes | None] = Queue()
        self._replies: Queue[bytes | None] = Queue()
        self._asked = self._answered = 0
        self._fault: str | None = None
        for work, pipe in ((self._write, self._process.stdin), (self._read, self._process.stdout)):
            threading.Thread(target=work, args=(pipe,), daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._questions.put(None)
            self._status()
        finally:
            if sys.platform == "win32":
                ending = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(ending, capture_output=True)
            else:
                with suppress(ProcessLookupError, PermissionError):  # All have ended already.
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def ask(self, clues: Sequence[Clue], turns_left: int) -> str:
        self._asked += 1
        question = {"clues": list(map(str, clues)), "turns_left": turns_left}
        self._questions.put(json.dumps(question, ensure_ascii=False).encode() + b"\n")
        try:
            reply = self._replies.get(timeout=self._timeout)
        except Empty:
            raise BotFailed(
                f"the bot gave no line in {self._timeout} seconds. It must end each reply with a "
                "new line and flush it; --timeout allows more time"
            ) from None
        if reply is None:
            raise BotFailed(self._fault or self._ending())
        return reply.decode(errors="replace").strip()

    def _ending(self) -> str:
        status = self._status()
        if status is None:
            return "the bot closed its output"
        return f"the bot ended with {'signal' if status < 0 else 'exit status'} {abs(status)}"

    def _status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(SECONDS_TO_LEAVE)
        return self._process.returncode

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # If the bot has gone, the reader tells of it.
            for question in iter(self._questions.get, None):
                pipe.write(question)

    def _read(self, pipe: IO[bytes]) -> None:
        """Stop at a line too many, since each later reply would be taken for the wrong turn's."""
        pending = b""
        with pipe:
            while not self._fault and (block := pipe.read(LONGEST_REPLY)):
                *lines, pending = (pending + block).split(b"\n")
                self._answered += len(lines)
                if self._answered > max(self._asked, 1):
                    self._fault = (
                        "the bot floods its output: it wrote more than one line for a turn. "
                        "Other text belongs on standard error"
                    )
                elif max(map(len, [*lines, pending])) > LONGEST_REPLY:
                    self._fault = f"the bot floods its output: a line passed {LONGEST_REPLY} bytes"
                elif lines:
                    self._replies.put(lines[0])
        self._replies.put(None)
