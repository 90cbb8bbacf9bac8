# cython: language_level=3
"""The judge's games. The protocol calls the C methods, and `Judge` the Python ones."""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._judge.candidates import Candidates
from cython.cimports.tilewise._judge.engine import MISSED, SORT_COST, UNKNOWN, WON
from cython.cimports.tilewise._judge.listing import Listing
from cython.cimports.tilewise._judge.words import Words, as_bytes, quote, row_of
from cython.cimports.tilewise._kernels.clues import score_word
from cython.cimports.tilewise._kernels.memory import Memory

from tilewise._util.errors import TilewiseError


class Engine:
    """A dictionary and the game in progress, which is over when no attempts are left."""

    tally: cython.p_int

    def __init__(self, length: cython.int) -> None:
        self.words = words = Words(length)
        self.candidates = Candidates(words)
        self.all_listed, self.candidates_listed = Listing(words), Listing(words)
        self.memory = memory = Memory()
        self.secret_letters = memory.ushorts(length)
        self.guess_letters = memory.ushorts(length)
        self.feedback = memory.uchars(length)

    def find_secret(self, word: cython.p_uchar, size: cython.Py_ssize_t) -> cython.int:
        self.words.check(word, size)
        secret: cython.int = self.words.find(word)
        if secret < 0:
            raise TilewiseError(f"the secret {quote(word, size)} is not in the dictionary")
        return secret

    def begin(self, secret: cython.int, attempts: cython.longlong) -> cython.void:
        self.secret, self.attempts_left = secret, attempts
        self._spell(secret, self.secret_letters)
        self.candidates.reset()
        self.candidates_listed.clear()

    def play(self, word: cython.p_uchar, size: cython.Py_ssize_t) -> cython.int:
        """Return a guess's Outcome. For a known word, fill `feedback` with the protocol's marks."""
        self.words.check(word, size)
        if not self.attempts_left:
            raise TilewiseError(f"the guess {quote(word, size)} comes outside a game")
        guess = self.words.find(word)
        outcome: cython.int = UNKNOWN if guess < 0 else WON if guess == self.secret else MISSED
        letters, marks = self.guess_letters, self.feedback
        if outcome == WON:
            self.attempts_left = 0
            memset(marks, ord("+"), size)
        elif outcome == MISSED:
            self._spell(guess, letters)
            score_word(letters, self.secret_letters, size, False, self.tally, marks)
            self.candidates.narrow(letters, marks)
            self.attempts_left -= 1
            signs = cython.cast(cython.p_uchar, b"/|+")
            for place in range(size):
                marks[place] = signs[marks[place]]
        return outcome

    def listing(self) -> Listing:
        """Return the candidates in order. The listing is good until the next change."""
        candidates, listed = self.candidates, self.candidates_listed
        candidates.catch_up()
        if candidates.knowledge.blank:
            self.all_listed.extend(cython.NULL, self.words.count)
            return self.all_listed
        source = listed
        if not listed.seen and candidates.count > self.words.count // SORT_COST:
            source = self.all_listed
            source.extend(cython.NULL, self.words.count)
        listed.select(source, candidates.alive, candidates.count)
        listed.extend(candidates.alive, candidates.count)
        return listed

    def _spell(self, word: cython.int, letters: cython.p_ushort) -> cython.void:
        row = row_of(self.words, word)
        for place in range(self.words.length):
            letters[place] = self.words.ranks[row[place]]

    def add(self, words: list[bytes]) -> None:
        for word in words:
            self.words.check(word, len(word))
        for word in words:
            self.words.append(word)

    def start(self, secret: bytes, attempts: cython.longlong) -> None:
        self.begin(self.find_secret(cython.cast(cython.p_uchar, secret), len(secret)), attempts)

    def guess(self, word: bytes) -> str | None:
        if self.play(cython.cast(cython.p_uchar, word), len(word)) == UNKNOWN:
            return None
        feedback: bytes = as_bytes(self.feedback, len(word))
        return feedback.decode()

    def count(self) -> int:
        self.candidates.catch_up()
        count: cython.int = self.candidates.count
        return count

    def sorted_candidates(self) -> list[str]:
        listing, length = self.listing(), self.words.length
        return [
            row_of(self.words, listing.ids[index])[:length].decode("ascii")
            for index in range(listing.count)
        ]
