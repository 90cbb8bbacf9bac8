# cython: language_level=3
"""Many games in flat arrays, and the loop that plays one turn of each."""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.tilewise._bots.gym.arena import REFUSED
from cython.cimports.tilewise._kernels.clues import (
    AT,
    AT_LEAST,
    GREEN,
    NORMAL,
    NOT_AT,
    Constraint,
    list_constraints,
    score_word,
)
from cython.cimports.tilewise._kernels.dictionary import Dictionary, restrict
from cython.cimports.tilewise._kernels.memory import Memory


class Arena:
    """The caller fills `secrets` and `actions` with guess ids, where -1 is an illegal action."""

    def __init__(self, dictionary: Dictionary, mode: int, limit: int, count: int) -> None:
        self.dictionary, self.mode, self.limit, self.count = dictionary, mode, limit, count
        tiles = count * limit * dictionary.length
        self.secrets, self.actions = array("i", [0]) * count, array("i", [0]) * count
        self.boards, self.rewards = array("i", [0]) * (2 * tiles), array("d", [0]) * count
        self.over, self.won = array("B", [0]) * count, array("B", [0]) * count
        self.memory = memory = Memory()
        self.turns, self.rule_counts = memory.ints(count), memory.ints(count)
        self.tally = memory.ints(dictionary.letter_count)
        self.marks = memory.uchars(dictionary.length)
        self.rules = cython.cast(  # A clue adds at most two for each tile.
            cython.pointer[Constraint], memory.take(2 * tiles, cython.sizeof(Constraint))
        )

    def step(self) -> None:
        """Restart the games that are over, and play the action in each of the others."""
        game: cython.Py_ssize_t
        with cython.nogil:
            for game in range(self.count):
                if self.over.data.as_uchars[game]:
                    self.restart(game)
                else:
                    self.play(game)

    def masks(self) -> bytearray:
        """Return a byte for each game and guess: 1 if it is legal, or else 0."""
        words = cython.address(self.dictionary.guess_columns)
        size: cython.Py_ssize_t = self.dictionary.guess_count
        masks, scratch = bytearray(self.count * size), Memory()
        into, legal = cython.cast(cython.p_char, masks), scratch.uchars(words.stride)
        game: cython.Py_ssize_t
        with cython.nogil:
            for game in range(self.count):
                memset(legal, 1, size)
                for index in range(self.rule_counts[game]):
                    restrict(words, self.rules_of(game)[index], legal)
                memcpy(into + game * size, legal, size)
        return masks

    def restart(self, game: cython.Py_ssize_t) -> cython.void:
        cells: cython.size_t = 2 * self.turns[game] * self.dictionary.length
        memset(self.row(game, 0), 0, cells * cython.sizeof(cython.int))
        self.turns[game] = self.rule_counts[game] = 0
        self.over.data.as_uchars[game] = self.won.data.as_uchars[game] = False
        self.rewards.data.as_doubles[game] = 0

    def play(self, game: cython.Py_ssize_t) -> cython.void:
        length, naive, marks = self.dictionary.length, self.dictionary.naive, self.marks
        action: cython.int = self.actions.data.as_ints[game]
        row = self.row(game, self.turns[game])
        greens: cython.int = 0
        if self.is_legal(game, action):
            guess = self.dictionary.guess(action)
            secret = self.dictionary.guess(self.secrets.data.as_ints[game])
            score_word(guess, secret, length, naive, self.tally, marks)
            for place in range(length):
                row[place], row[length + place] = guess[place], marks[place] + 1
                greens += marks[place] == GREEN
            if self.mode != NORMAL:
                more = self.rules_of(game) + self.rule_counts[game]
                self.rule_counts[game] += list_constraints(
                    guess, marks, length, self.mode, naive, self.tally, more
                )
        else:
            for place in range(length):
                row[length + place] = REFUSED
        self.turns[game] += 1
        won: cython.bint = greens == length
        lost: cython.bint = not won and self.turns[game] == self.limit
        self.won.data.as_uchars[game], self.over.data.as_uchars[game] = won, won or lost
        self.rewards.data.as_doubles[game] = -2 if lost else -1

    def is_legal(self, game: cython.Py_ssize_t, guess: cython.int) -> cython.bint:
        if guess < 0:
            return False
        word = self.dictionary.guess(guess)
        for index in range(self.rule_counts[game]):
            if not allows(self.rules_of(game)[index], word, self.dictionary.length):
                return False
        return True

    def rules_of(self, game: cython.Py_ssize_t) -> cython.pointer[Constraint]:
        rules: cython.pointer[Constraint] = (
            self.rules + game * self.limit * 2 * self.dictionary.length
        )
        return rules

    def row(self, game: cython.Py_ssize_t, turn: cython.int) -> cython.p_int:
        row: cython.p_int = (
            self.boards.data.as_ints + (game * self.limit + turn) * 2 * self.dictionary.length
        )
        return row


def allows(rule: Constraint, word: cython.p_ushort, length: cython.int) -> cython.bint:
    allowed: cython.bint = False
    if rule.kind in (AT, NOT_AT):
        allowed = (word[rule.number] == rule.letter) == (rule.kind == AT)
    else:
        copies: cython.int = 0
        for place in range(length):
            copies += word[place] == rule.letter
        allowed = copies >= rule.number if rule.kind == AT_LEAST else copies <= rule.number
    return allowed
