"""What a player has practised. It is a stored format, one position a line:

2026-03-02 missed normal slate shake =shape
"""

import re
from datetime import date

_LINE = re.compile(r"(?m)^\ufeff?(\d{4}-\d\d-\d\d) (missed|solved) (.+?)\s*$")


class Schedule:
    """A solved position is done with. A missed one comes back, from the next day on."""

    def __init__(self, text: str, today: date | None = None) -> None:
        self._today = (today or date.today()).isoformat()
        self._last = {key: (day, outcome) for day, outcome, key in _LINE.findall(text)}

    def __str__(self) -> str:
        return "".join(f"{day} {outcome} {key}\n" for key, (day, outcome) in self._last.items())

    def was_missed(self, key: str) -> bool:
        return key in self._last and self._last[key][1] == "missed"

    def is_due(self, key: str) -> bool:
        return key not in self._last or (self.was_missed(key) and self._last[key][0] < self._today)

    def note(self, key: str, solved: bool) -> None:
        """Only a day's first try counts."""
        if self.is_due(key):
            self._last[key] = self._today, "solved" if solved else "missed"

    def outlook(self) -> str | None:
        is_waiting = any(self.was_missed(key) and not self.is_due(key) for key in self._last)
        return "What you missed today will come back tomorrow." if is_waiting else None
