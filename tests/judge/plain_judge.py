"""The judge's plain twin, and random inputs on which to compare the two."""

import re
import string

from tilewise._judge.protocol import Protocol
from tilewise._rules import score
from tilewise._util.errors import TilewiseError

SYMBOLS = string.ascii_letters + string.digits + "-_"
NEW_GAME, PRINT = "+nuova_partita", "+stampa_filtrate"
INSERT, END_INSERT = "+inserisci_inizio", "+inserisci_fine"


class Refused(Exception):
    pass


def require(condition):
    if not condition:
        raise Refused


def feedback(guess, secret):
    return score(guess, secret).translate(str.maketrans("Gy.", "+|/"))


class PlainJudge:
    """A candidate is a word that, were it the secret, would have given the same feedback."""

    def __init__(self, data):
        self.lines = iter(data.splitlines())
        self.line = 0
        self.words, self.candidates, self.clues = set(), set(), []
        self.attempts = 0

    def next_item(self):
        for text in self.lines:
            self.line += 1
            if item := text.removeprefix(b"\xef\xbb\xbf").strip(b" \t"):
                return item.decode("latin-1")
        return ""

    def next_number(self, most):
        item = self.next_item()
        require(re.fullmatch("0*[0-9]{1,19}", item) and 1 <= int(item[-19:]) <= most)
        return int(item[-19:])

    def checked(self, word):
        require(len(word) == self.length and set(word) <= set(SYMBOLS))
        return word

    def add(self, word):
        self.words.add(self.checked(word))
        if all(feedback(guess, word) == marks for guess, marks in self.clues):
            self.candidates.add(word)

    def answers(self):
        self.length = self.next_number(100_000)
        while (item := self.next_item()) and not item.startswith("+"):
            self.add(item)
        while item:
            if item == NEW_GAME:
                self.secret = self.next_item()
                require(self.secret in self.words)
                self.attempts = self.next_number(10**18)
                self.candidates, self.clues = set(self.words), []
            elif item == INSERT:
                while (word := self.next_item()) != END_INSERT:
                    self.add(word)
            elif item == PRINT:
                yield from sorted(self.candidates)
            else:
                yield from self.guess(self.checked(item))
            item = self.next_item()

    def guess(self, word):
        require(self.attempts)
        if word not in self.words:
            return ["not_exists"]
        if word == self.secret:
            self.attempts = 0
            return ["ok"]
        marks = feedback(word, self.secret)
        self.clues.append((word, marks))
        self.candidates = {each for each in self.candidates if feedback(word, each) == marks}
        self.attempts -= 1
        return [marks, str(len(self.candidates))] + ([] if self.attempts else ["ko"])


def run_plain(data):
    """Return the output, and the line at fault or None."""
    judge, output, fault = PlainJudge(data), bytearray(), None
    try:
        for answer in judge.answers():
            output += f"{answer}\n".encode()
    except Refused:
        fault = max(judge.line, 1)
    return bytes(output), fault


def run_compiled(blocks):
    """The same as `run_plain`, from the compiled judge."""
    output, fault = bytearray(), None
    protocol = Protocol(output.extend)
    try:
        for block in blocks:
            protocol.feed(block)
        protocol.finish()
    except TilewiseError as error:
        fault = int(re.match(r"line (\d+): ", str(error))[1])
    return bytes(output), fault


def random_input(rng, length, symbols, words, games=4, varied=None):
    """Return a valid input. Words differ only in their last `varied` places, if that is given."""
    alphabet = rng.sample(SYMBOLS, symbols)
    stem = "".join(rng.choices(alphabet, k=length - (varied or length)))
    known = []

    def draw():
        return stem + "".join(rng.choices(alphabet, k=length - len(stem)))

    def grow(count):
        known.extend(draw() for _ in range(count))
        return known[len(known) - count :]

    def interlude():
        if rng.random() < 0.3:
            yield from [INSERT, *grow(rng.choice([0, 1, 5, 70, words // 3])), END_INSERT]
        if rng.random() < 0.3:
            yield PRINT

    lines = [str(length), *grow(words), *interlude()]
    for _ in range(games):
        secret, attempts = rng.choice(known), rng.randint(1, 6)
        lines += [NEW_GAME, secret, str(attempts), *interlude()]
        for _ in range(rng.randint(1, attempts)):
            guess = rng.choice(known) if rng.random() < 0.9 else draw()
            lines += [guess, *interlude()]
            if guess == secret:
                break
    return "".join(f"{line}\n" for line in lines).encode()


def damaged(rng, data):
    """Return `data` with a few random edits, some harmless and some not."""
    pieces = [b"\n", b"\r", b"\r\n", b" ", b"\t", b"\0", b"+", b"0", b"9" * 19, b"\xef\xbb\xbf"]
    pieces += [f"\n{command}\n".encode() for command in (NEW_GAME, PRINT, INSERT, END_INSERT)]
    for _ in range(rng.randint(1, 3)):
        place, other = rng.randint(0, len(data)), rng.randint(0, len(data))
        if rng.random() < 0.5:
            place = data.rfind(b"\n", 0, place) + 1
        piece = rng.choice([b"", rng.choice(pieces), rng.randbytes(1), data[other : other + 40]])
        data = data[:place] + piece + data[place + rng.choice([0, 0, 0, 1, 8, len(data)]) :]
    return data.replace(b"\n", rng.choice([b"\n", b"\n", b"\r\n", b"\r", b" \n\n"]))


def split(rng, data):
    """Cut `data` at arbitrary bytes."""
    cuts = sorted(rng.choices(range(len(data) + 1), k=rng.choice([0, 3, 300])))
    return [data[start:stop] for start, stop in zip([0, *cuts], [*cuts, len(data)], strict=True)]
