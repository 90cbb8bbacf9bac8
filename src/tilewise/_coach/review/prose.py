"""Numbers and lists as a coach would say them."""

from collections.abc import Sequence

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def some(count: int, noun: str) -> str:
    """Return "one word", "five words" or "2,315 words"."""
    return f"{number(count)} {noun}" + "s" * (count != 1)


def listed(items: Sequence[str]) -> str:
    """Return "f, l, m and s"."""
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def chance(share: float) -> str:
    """Return "75%" or "1 in 400", and never round a doubt away."""
    if 0 < share < 0.095:
        return f"1 in {float(f'{1 / share:.2g}'):,.0f}"
    return "over 99%" if 0.99 < share < 1 - 1e-9 else f"{share:.0%}"


def guesses_worth(average: float) -> str:
    """Say a fraction of a guess as what it comes to over several games."""
    if average >= 1.5:
        return f"about {number(round(average))} guesses"
    if average >= 0.9:
        return "about a whole guess"
    if average > 2 / 3:
        return "most of a guess"
    return f"about one guess in every {number(round(1 / average))} games"
