"""What has been worked out of each position, kept for any thread that asks again."""

from collections.abc import Callable
from functools import lru_cache, wraps
from hashlib import blake2b
from typing import Any, TypeVar

from tilewise._game.position import Position
from tilewise._util.recent import Recent
from tilewise._words import Lexicon

Answer = TypeVar("Answer")

MOST_KEPT = 400_000  # Answers, of about 250 bytes each.

_kept: Recent[Any] = Recent(MOST_KEPT)


def remembered(work_out: Callable[[Position], Answer]) -> Callable[[Position], Answer]:
    """Cache a function of one board's candidates and legal guesses, whatever clues led there."""

    @wraps(work_out)
    def recall(position: Position) -> Answer:
        answer: Answer = _kept.recall(_key(position, work_out.__name__), lambda: work_out(position))
        return answer

    return recall


def _key(position: Position, kind: str) -> bytes:
    """Name all that an answer depends on, in 128 bits, so that long lists take no more room."""
    rules = f"{kind} {position.mode} {position.scoring} {position.remaining}"
    digest = blake2b(_fingerprint(position.lexicon) + rules.encode(), digest_size=16)
    digest.update(position.boards[0].ids)
    if position.mode != "normal":
        digest.update(position.legal_ids())
    return digest.digest()


@lru_cache(maxsize=8)
def _fingerprint(lexicon: Lexicon) -> bytes:
    tiles = map(lexicon.spelling.split, lexicon.guesses)
    return blake2b(repr((*tiles, lexicon.secrets, lexicon.weights)).encode()).digest()
