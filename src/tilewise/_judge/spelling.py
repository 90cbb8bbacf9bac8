"""What a word may be, and how to say that one is not."""

SYMBOLS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"  # In sort order.
MAX_LENGTH = 100_000
MAX_ATTEMPTS = 10**18


def excerpt(text: bytes) -> str:
    """Quote the start of some input, harmlessly for a terminal."""
    shown = text.decode(errors="replace")
    return repr(shown[:40]) + ("..." if len(shown) > 40 else "")


def misspelling(word: bytes, length: int) -> str:
    """Say why `word` is not a word of `length` symbols."""
    for place, symbol in enumerate(word.decode(errors="replace"), 1):
        if symbol not in SYMBOLS:
            return (
                f"{excerpt(word)} has {symbol!r} at position {place}; "
                "words use only A-Z, a-z, 0-9, '-' and '_'"
            )
    return f"{excerpt(word)} has length {len(word):,}; the word length is {length:,}"
