"""Counts and lists of words, as a sentence needs them."""

from collections.abc import Sequence

SAMPLE_SIZE = 8


def counted(number: int, noun: str) -> str:
    """Return "1 word", "2,315 words" or "3 guesses"."""
    return f"{number:,} {noun}" + ("" if number == 1 else "es" if noun.endswith("ss") else "s")


def sample(words: Sequence[str], size: int = SAMPLE_SIZE) -> str:
    """Name the first few words, and count the rest."""
    rest = len(words) - size
    return ", ".join(words[:size]) + (f" and {rest:,} more" if rest > 0 else "")


def percent(share: float, places: int = 0) -> str:
    """Format a share without ever rounding it to nothing or to all."""
    step = 10**-places
    if 0 < share * 100 < step:
        return f"<{step}%"
    if 100 - step < share * 100 < 100 - 1e-9:
        return f">{100 - step}%"
    return f"{share:.{places}%}"
