"""The WordChecker judge. Start-up is much of its running time, so it imports almost nothing."""

from _thread import allocate_lock

from tilewise._judge.engine import Engine
from tilewise._judge.spelling import MAX_ATTEMPTS, MAX_LENGTH
from tilewise._util.errors import TilewiseError, require_range

__all__ = ["Judge"]

TYPE_CHECKING = False  # Type checkers know it by name, and importing `typing` is slow.
if TYPE_CHECKING:
    from collections.abc import Iterable


class Judge:
    """The engine of `tilewise judge`: games over a dictionary that can grow at any time.

    Words are `length` case-sensitive symbols from A-Z, a-z, 0-9, `-` and `_`. A call that
    raises TilewiseError changes nothing.
    """

    def __init__(self, length: int, words: "Iterable[str]" = ()) -> None:
        require_range("length", length, 1, MAX_LENGTH)
        self._engine = Engine(length)
        self._lock = allocate_lock()  # A Python with no GIL would let two threads into the engine.
        self.add(words)

    @property
    def attempts_left(self) -> int:
        """The guesses that the game still allows; 0 once it is won or lost, and before any."""
        return self._engine.attempts_left

    def add(self, words: "Iterable[str]") -> None:
        """Add words for good, ignoring duplicates. Those that fit the clues become candidates."""
        if isinstance(words, str):
            raise TilewiseError(f"words must be a collection, such as [{words!r}], not a string")
        encoded = [_encoded(word) for word in words]
        with self._lock:
            self._engine.add(encoded)

    def start(self, secret: str, attempts: int) -> None:
        """Start a game and forget earlier clues. The secret must be in the dictionary."""
        require_range("attempts", attempts, 1, MAX_ATTEMPTS)
        with self._lock:
            self._engine.start(_encoded(secret), attempts)

    def guess(self, word: str) -> str | None:
        """Spend an attempt and return the feedback: `+` in place, `|` elsewhere, `/` absent.

        A word that is not in the dictionary costs nothing and returns None. The secret ends
        the game and leaves the candidates as they were.
        """
        with self._lock:
            return self._engine.guess(_encoded(word))

    def count(self) -> int:
        """Return how many words fit all the clues of the current or last game."""
        with self._lock:
            return self._engine.count()

    def candidates(self) -> list[str]:
        """Return the words that `count` counts, in ASCII order."""
        with self._lock:
            return self._engine.sorted_candidates()


def _encoded(word: object) -> bytes:
    if not isinstance(word, str):
        raise TilewiseError(f"a word must be a string; got {word!r}")
    return word.encode(errors="replace")
