"""What one request may ask for, and how a request is turned down."""

from tilewise._util.errors import TilewiseError

MAX_BODY_BYTES = 64 * 2**10
MAX_FILE_BYTES = 8 * 2**20
MAX_PICTURE_SIDE = 2048  # Pixels.
MAX_FILES = 8  # Uploads kept at once; the least recently used goes first.
MAX_WORDS = 60_000  # Of one length, in one game.
MAX_TURNS = 64
MAX_SUGGESTIONS = 50
MAX_SCORINGS = 4 * 10**9  # Guesses times candidates, for a request that ranks guesses.
MAX_SECONDS = 180  # For a review or an exploration.
MAX_WAITING = 64  # Requests in one lane.

STOPPED = (499, "the work was stopped")


class Refusal(Exception):
    """A request that is turned down with a 4xx status. The message is ready to show."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def status_of(error: Refusal | TilewiseError) -> int:
    return error.status if isinstance(error, Refusal) else 422
