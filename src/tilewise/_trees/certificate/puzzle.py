"""A game as the checker sees it, made from the lists, the clues and the plain rules alone."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from operator import and_
from typing import TypeVar, cast

from tilewise._game.position import Position
from tilewise._rules import Clue, Constraint, constraints
from tilewise._trees.candidates import possible_secrets
from tilewise._trees.certificate.format import Claim, Family
from tilewise._trees.certificate.sweep import MOST_POSITIONS
from tilewise._trees.certificate.table import NEVER, Table
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Progress, parallel_map

MOST_PAIRS = 1 << 29  # Of a guess and a candidate. Each takes two bytes.
FILLED_AT_ONCE = 256

State = tuple[bytes, bytes]
"""A position's candidates and legal guesses. With the turns left, they decide its cost."""

Result = TypeVar("Result")
Value = TypeVar("Value")


def ids_of(state: State) -> Sequence[int]:
    return memoryview(state[0]).cast("H")


def require_small(guesses: int, candidates: int) -> None:
    if guesses * candidates > MOST_PAIRS:
        sizes = f"{guesses:,} guesses times {candidates:,} candidates"
        raise TilewiseError(f"too large for a certificate: {sizes} is over {MOST_PAIRS:,}")


class Puzzle:
    """Numbers the words, and follows guesses from state to state."""

    def __init__(self, position: Position) -> None:
        assert position.turns_left is not None
        self._position, self.turns = position, position.turns_left
        weights = possible_secrets(position)
        self.guesses = position.lexicon.guesses
        self.secrets = sorted(weights, key=weights.__getitem__, reverse=True)
        self.guess_ids = {guess: index for index, guess in enumerate(self.guesses)}
        require_small(len(self.guesses), len(self.secrets))

        self._tiles = list(map(position.spelling.split, self.guesses))
        self.secret_tiles = secrets = list(map(position.spelling.split, self.secrets))
        self._weights = list(map(weights.__getitem__, self.secrets))
        # Every floor rests on this: a guess wins for at most one candidate.
        assert len(set(map(tuple, secrets))) == len(secrets) > 0
        numbers = {tile: n for n, tile in enumerate({t for word in self._tiles for t in word})}
        self.table = Table(
            array("i", [numbers[tile] for word in self._tiles for tile in word]),
            array("i", [numbers[tile] for place in zip(*secrets, strict=True) for tile in place]),
            array("q", self._weights),
            position.scoring == "naive",
        )
        parallel_map(
            lambda first: self.table.fill(first, first + FILLED_AT_ONCE),
            range(0, len(self.guesses), FILLED_AT_ONCE),
            position.threads,
        )
        self._most_groups = cache(self.table.most_groups)
        self._traits = _traits(secrets)
        self._asked, self._obeying = lru_cache(1 << 20)(self._find_asked), cache(self._find_obeying)
        self._narrowed, self._kept = cache(self._narrow), dict[object, object]()
        legal = self._bytes((1 << len(self.guesses)) - 1)
        for guess, marks in position.clues:
            legal = self._narrowed(legal, self._asked(guess, marks))
        self.start: State = array("H", range(len(secrets))).tobytes(), legal

    def allows(self, state: State, guess: int) -> bool:
        return bool(state[1][guess // 8] >> guess % 8 & 1)

    def clue(self, guess: int, state: State) -> Clue:
        """Return the clue by which the guess leads to this state."""
        return Clue(self.guesses[guess], self.table.marks(guess, state[0]))

    def after(self, state: State, guess: int) -> Iterator[State]:
        """Yield the guess's groups, the largest first, but none so small as to cost its floor."""
        for group in sorted(self.table.groups(state[0], guess, 3), key=len, reverse=True):
            yield self.state_of(group, guess, state[1])

    def state_of(self, group: bytes, guess: int, legal: bytes) -> State:
        """Return the state of one of the guess's groups, where `legal` were the guesses before."""
        if self._position.mode != "normal":
            asked = self._asked(self.guesses[guess], self.table.marks(guess, group))
            legal = self._narrowed(legal, asked)
        return group, legal

    def late_cost(self, state: State, family: Family, turns: int) -> int:
        """Bound what the fourth and later guesses cost, from one family among the candidates."""
        word, place = self._position.spelling.split(family.word), family.place
        members = [
            secret
            for secret in ids_of(state)
            if (tiles := self.secret_tiles[secret])[:place] == word[:place]
            and tiles[place + 1 :] == word[place + 1 :]
        ]
        if len(members) < 2:
            return 0
        peeled = self._most_groups(array("H", members).tobytes(), state[1]) - 1
        # Of those still together before a turn, all but one need the next: at best the lightest.
        unsolved = range(len(members) - 2 * peeled - 1, 0, -peeled)
        if unsolved and 3 + len(unsolved) > turns:
            return NEVER
        return sum(self._weights[secret] for count in unsolved for secret in members[-count:])

    def bar(self, state: State, claim: Claim, turns: int) -> int:
        """Return the floor from which a guess meets the claim with no further claims."""
        late = self.late_cost(state, claim.family, turns) if claim.family else 0
        return NEVER if late < NEVER <= claim.bound else claim.bound - late

    def in_batches(
        self,
        work: Callable[[list[State]], Result],
        states: Iterable[State],
        progress: Progress | None = None,
    ) -> list[Result]:
        """Call `work` on lists of states that one sweep can take, on the game's threads.

        A sweep is quicker the fewer secrets its states hold between them, so like goes with like.
        """
        trait = self._traits.__getitem__
        ordered = sorted(states, key=lambda state: reduce(and_, map(trait, ids_of(state))))
        batches = [ordered[n : n + MOST_POSITIONS] for n in range(0, len(ordered), MOST_POSITIONS)]
        return parallel_map(work, batches, self._position.threads, progress)

    def _find_asked(self, guess: str, marks: str) -> frozenset[Constraint]:
        game = self._position
        asked = constraints(Clue(guess, marks), game.mode, game.scoring, game.spelling.split)
        return self._shared(frozenset(asked))

    def _find_obeying(self, constraint: Constraint) -> int:
        return int("".join("01"[constraint.allows(word)] for word in reversed(self._tiles)), 2)

    def _narrow(self, legal: bytes, asked: frozenset[Constraint]) -> bytes:
        return self._bytes(reduce(and_, map(self._obeying, asked), int.from_bytes(legal, "little")))

    def _bytes(self, bits: int) -> bytes:
        return self._shared(bits.to_bytes((len(self.guesses) + 7) // 8, "little"))

    def _shared(self, value: Value) -> Value:
        """Keep one copy of equal values: they are large, and far fewer than their uses."""
        return cast(Value, self._kept.setdefault(value, value))


def _traits(words: Sequence[Sequence[str]]) -> list[int]:
    """Give each word a bit for each of its tiles, and for its place. Rare traits get high bits."""
    traits = [[*enumerate(word), *dict.fromkeys(word)] for word in words]
    counts = Counter(trait for own in traits for trait in own)
    bits = {trait: 1 << rank for rank, (trait, _) in enumerate(counts.most_common())}
    return [sum(map(bits.__getitem__, own)) for own in traits]
