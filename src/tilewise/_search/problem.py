# cython: language_level=3
"""What is searched: a position, its rules, and the cost of a turn.

A strategy's cost is the sum, over its turns, of the weight of the candidates still unsolved.
With equal weights that is its total.
"""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.tilewise._kernels.dictionary import Dictionary
from cython.cimports.tilewise._search.problem import IMPOSSIBLE

NO_STRATEGY: int = IMPOSSIBLE
MOST_PRICE = 1 << 55  # Of losing every word. A beam's estimates are in sixteenths.


class Problem:
    """Find one of `secrets` in `left` turns, where `guesses` are legal for the first.

    Later turns draw on the same guesses, and on the candidates whether they are listed or not.

    With a `width`, only that many guesses are tried in each position, so costs are upper bounds.
    They are picked from all the guesses, or from about `screened` that their letters recommend.
    With a `surcharge`, turns past the limit are allowed: the first of them, which loses the game,
    costs that many times a word's weight, plus the `toll`. Setting `stopped` ends every search.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        secrets: array,
        guesses: array,
        mode: int,
        left: int,
        width: int = 0,
        surcharge: int = 0,
        toll: int = 0,
        screened: int = 0,
    ) -> None:
        weight = dictionary.weight_of(secrets)
        if weight * surcharge + len(secrets) * toll > MOST_PRICE:
            raise OverflowError("the price of losing is too high for costs to fit 60 bits")
        self.dictionary, self.secrets, self.guesses = dictionary, secrets, guesses
        self.mode, self.left = mode, left
        self.width = min(width, dictionary.guess_count)
        self.surcharge, self.toll = surcharge, toll
        self.screened = min(screened, dictionary.guess_count) if width else 0
        self.stopped = False

    def __reduce__(self) -> tuple[object, ...]:
        rules = [self.mode, self.left, self.width, self.surcharge, self.toll, self.screened]
        return Problem, (self.dictionary, self.secrets, self.guesses, *rules)

    def turn_cost(
        self, weight: cython.longlong, count: cython.int, left: cython.int
    ) -> cython.longlong:
        """Return the cost of a turn that `count` words of this total weight are unsolved for.

        It is a sum over words, and a heavier word never costs less: every bound relies on that.
        """
        cost: cython.longlong = weight
        if left <= 0 and count > 0 and not self.surcharge:
            cost = IMPOSSIBLE
        elif left == 0:
            cost = weight * self.surcharge + count * self.toll
        return cost
