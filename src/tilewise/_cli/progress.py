"""Progress on standard error, shown only once the work has lasted a moment."""

import sys
import time
from typing import TYPE_CHECKING, Self

from tilewise._cli import streams

if TYPE_CHECKING:
    from rich.progress import Progress

BAR_DELAY = 0.5
LOG_INTERVAL = 10.0  # Seconds between lines when standard error is not a terminal.


class Meter:
    """A progress callback, to be used in a `with` block that takes its bar down again."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._on_terminal = sys.stderr.isatty()
        self._start = time.monotonic()
        self._due = self._start + (BAR_DELAY if self._on_terminal else LOG_INTERVAL)
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def __call__(self, done: int, total: int) -> None:
        elapsed = time.monotonic() - self._start
        self.update(done, total, elapsed * (total - done) / done if done else None)

    def update(self, done: int, total: int, seconds_left: float | None, detail: str = "") -> None:
        now = time.monotonic()
        if now < self._due:
            return
        self._due = now + (0.1 if self._on_terminal else LOG_INTERVAL)
        left = "" if seconds_left is None else f"{duration(seconds_left)} left"
        text = ", ".join(filter(None, [f"{done:,}/{total:,}", detail, left]))
        if not self._on_terminal:
            streams.note(f"{self._title}: {text}")
            return
        self._bar = self._bar or self._open_bar()
        self._bar.update(self._bar.task_ids[0], completed=done, total=total, description=text)
        self._bar.start()

    def _open_bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn

        bar = Progress(
            SpinnerColumn("dots" if streams.has_unicode(sys.stderr) else "line"),
            self._title,
            BarColumn(20, complete_style="green"),
            TextColumn("{task.description}", markup=False),
            console=Console(stderr=True),
            transient=True,
        )
        bar.add_task("")
        return bar


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:,.1f} h"
