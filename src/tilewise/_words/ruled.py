"""The lists that a rule makes: the equations of Nerdle and the primes of Primel."""

import re
from functools import cache
from itertools import compress

from tilewise._rules.spelling import DIGITS
from tilewise._words.source import WordSet

_ARITHMETIC = DIGITS + "+-*/="
TILES = {"nerdle": _ARITHMETIC, "mini-nerdle": _ARITHMETIC, "primel": DIGITS}
COMMUTING = ("nerdle", "mini-nerdle")


@cache
def made(name: str) -> WordSet:
    """Return the list that one of the names in `TILES` stands for."""
    if name == "primel":
        return WordSet("five-digit primes", _primes(5), 5, name=name)
    from tilewise._words.equations import equations

    title, length = ("Nerdle", 8) if name == "nerdle" else ("Mini Nerdle", 6)
    return WordSet(f"{title} equations", tuple(sorted(equations(length))), length, name=name)


def rearranges(guess: str, secret: str) -> bool:
    """Say whether a true equation has another's numbers, operators and result, in any order."""
    first, second = (sorted(re.findall(r"=?\d+|\D", text)) for text in (guess, secret))
    return first == second


def _primes(digits: int) -> tuple[str, ...]:
    start, end = 10 ** (digits - 1), 10**digits
    is_prime = bytearray([True]) * end
    for factor in range(2, int(end**0.5) + 1):
        if is_prime[factor]:
            is_prime[factor**2 :: factor] = bytes(len(range(factor**2, end, factor)))
    return tuple(map(str, compress(range(start, end), is_prime[start:])))
